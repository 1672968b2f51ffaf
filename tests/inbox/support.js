import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInboxHandler } from "gatewright/inbox";
import { withPage } from "../dashboard/support.js";
import { watchedGate } from "../support/approvals.js";
import { CLI } from "../support/cli.js";
import { tempFolder } from "../support/index.js";

export const PHONE = { viewport: { width: 390, height: 844 } };
export const OFFLINE = { expectedError: /Failed to load resource/ };

export const paneOf = (page) => page.getByRole("region", { name: "Selected call" });
export const statusOf = (page) => paneOf(page).getByRole("status");
export const rowsOf = (page) => page.getByRole("listbox").getByRole("option");
export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });
export const fieldOf = (page, name) => page.getByRole("textbox", { name, exact: true });
export const press = (page, name) => buttonOf(page, name).click();
export const visit = (url, go, options) => withPage(url, go, { posts: true, ...options });

/** Types over one stretch of a box, as a person would, and leaves the rest alone. */
export async function typeOver(box, old, typed) {
  await box.evaluate((it, old) => {
    it.focus();
    it.setSelectionRange(it.value.indexOf(old), it.value.indexOf(old) + old.length);
  }, old);
  await box.page().keyboard.type(typed);
}

/** `gatewright inbox` as Ann, until the test ends. */
export async function startInbox(t, { db, home = tempFolder() }, ...flags) {
  const env = { PATH: process.env.PATH, HOME: home };
  const child = spawn(process.execPath, [CLI, "inbox", "--db", db, "--as", "ann", ...flags], { env });
  const exited = once(child, "exit");
  t.after(() => child.kill());
  const [said] = await Promise.race([once(child.stdout, "data"), exited]);
  return { url: /http:\S+/.exec(said)[0], stop: (signal) => child.kill(signal) && exited };
}

/** A gate's inbox under a path of a host whose sign-in is the query's `as`. It drops each request while `state.isDown`, and fails each while `state.isFailing`. */
export async function serveInbox(t, options) {
  const [watched, state] = [watchedGate({ keepArgs: true, ...options }), { isDown: false }];
  const handle = createInboxHandler({
    gate: watched.gate,
    authenticate({ url }) {
      const query = new URL(url).searchParams;
      return { approver: query.get("as"), groups: query.getAll("group") };
    },
  });
  const server = createServer(async (from, to) => {
    if (state.isDown) return to.destroy();
    if (state.isFailing) return to.writeHead(500).end('{ "message": "the store is locked" }');
    const { method, headers } = from;
    const response = await handle(
      new Request(`http://${headers.host}${from.url}`, {
        method,
        headers,
        duplex: "half",
        body: method === "POST" ? from : undefined,
      }),
    );
    to.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { ...watched, state, urlOf: (name) => `http://127.0.0.1:${server.address().port}/admin/inbox?as=${name}` };
}
