// A stand-in for GitHub on loopback. Its REST routes, and the shapes of what it takes and gives, are those of GitHub's
// published description. It also serves the repository over HTTP, to those with the token.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import Ajv from "ajv";

export const TOKEN = "ghs_standin0123456789";
export const REPOSITORY = "acme/shop";
const BOT = { login: "github-actions[bot]", type: "Bot" };

/** An answer may leave a member out, but has none that the description lacks. */
function closed(_, schema) {
  // Ajv refuses `nullable` where no type is named.
  if (schema?.nullable === true && !schema.type) return { ...schema, nullable: undefined };
  if (schema?.type !== "object" || !schema.properties) return schema;
  return { ...schema, required: [], additionalProperties: false };
}

const DESCRIPTION = new URL("description/node_modules/@octokit/openapi/generated/api.github.com.json", import.meta.url);
const { paths, components } = JSON.parse(readFileSync(DESCRIPTION, "utf8"), closed);
const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false });
ajv.addSchema({ components }, "github");
const compiled = new Map();

function assertFits(content, value) {
  const schema = JSON.stringify(content["application/json"].schema).replaceAll('"#/', '"github#/');
  if (!compiled.has(schema)) compiled.set(schema, ajv.compile(JSON.parse(schema)));
  const fits = compiled.get(schema);
  assert.ok(fits(value), JSON.stringify(fits.errors));
}

const inComponents = (it) => it.$ref?.split("/").reduce((holder, key) => holder[key], { "#": { components } }) ?? it;

const OPERATIONS = {
  "pulls/get": (hub) => ({ ...hub.pull, labels: [] }),
  "pulls/list-reviews": (hub) => hub.reviews,
  "issues/list-events": (hub) => hub.events,
  "issues/list-comments": (hub) => hub.comments.map(({ editor, ...it }) => it),
  "issues/create-comment": (hub, _, { body }) => hub.comment(BOT, body),
  "issues/update-comment": (hub, { comment_id }, { body }) => {
    const { editor, ...comment } = Object.assign(hub.comments[comment_id], { body, editor: BOT });
    return comment;
  },
  "repos/get-collaborator-permission-level": (hub, { username }) => ({ permission: hub.access[username] ?? "read" }),
  "repos/list-pull-requests-associated-with-commit": (hub) => [{ ...hub.pull, labels: [] }],
  "actions/list-workflow-runs-for-repo": (hub, { head_sha, event }) => ({
    workflow_runs: hub.runs.filter((it) => it.head_sha === head_sha && (!event || it.event === event)).reverse(),
  }),
  "actions/re-run-workflow": (hub, { run_id }) => hub.rerun.push(Number(run_id)) && {},
};

const ROUTES = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, it]) => it.operationId in OPERATIONS)
    .map(([method, it]) => ({ ...it, method, pattern: new RegExp(`^${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) })),
);

export class GitHub {
  clockMs = Date.parse("2026-01-01T00:00:00Z");
  pull = { number: 7, title: "Change it", user: { login: "author", type: "User" }, head: { sha: "" } };
  access = { author: "write", maintainer: "write", owner: "admin" };
  comments = [];
  reviews = [];
  events = [];
  runs = [];
  rerun = [];
  /** As a fork's token is. */
  isReadOnly = false;
  isDown = false;

  /** `folder` holds the repository that it serves. */
  static async serve(t, folder) {
    const hub = new GitHub();
    const faults = [];
    const server = createServer(async (request, response) => {
      try {
        const [status, body, headers] = hub.#answer(request, await buffer(request), folder);
        response.writeHead(status, { date: new Date(hub.clockMs).toUTCString(), ...headers }).end(body);
      } catch (error) {
        faults.push(error);
        response.writeHead(500).end();
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
      server.close().closeAllConnections();
      assert.deepEqual(faults, []);
    });
    return Object.assign(hub, { url: `http://127.0.0.1:${server.address().port}` });
  }

  /** The time of something that happens a minute after all else. */
  tick() {
    this.clockMs += 60_000;
    return new Date(this.clockMs).toISOString();
  }

  comment(user, body) {
    const id = this.comments.length;
    this.comments.push({ id, node_id: String(id), user, body });
    return this.comments[id];
  }

  label(login, event = "labeled", type = "User") {
    this.events.push({ event, actor: { login, type }, label: { name: "gatewright-accept" }, created_at: this.tick() });
  }

  review(login, state = "APPROVED") {
    this.reviews.push({
      user: { login, type: "User" },
      state,
      commit_id: this.pull.head.sha,
      submitted_at: this.tick(),
    });
  }

  rename(login, to) {
    this.events.push({
      event: "renamed",
      actor: { login },
      rename: { from: this.pull.title, to },
      created_at: this.tick(),
    });
    this.pull.title = to;
  }

  #git({ method, headers }, url, input, folder) {
    if (headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`) return [403];
    const env = {
      ...{ PATH: process.env.PATH, GIT_PROJECT_ROOT: folder, GIT_HTTP_EXPORT_ALL: "1", REQUEST_METHOD: method },
      ...{ PATH_INFO: url.pathname.replace(`/${REPOSITORY}`, "/.git"), QUERY_STRING: url.search.slice(1) },
      ...{ CONTENT_TYPE: headers["content-type"], HTTP_CONTENT_ENCODING: headers["content-encoding"] },
      GIT_PROTOCOL: headers["git-protocol"],
    };
    const { stdout } = spawnSync("git", ["http-backend"], { env, input });
    const type = /Content-Type: (.*)/.exec(stdout)[1];
    return [200, stdout.subarray(stdout.indexOf("\r\n\r\n") + 4), { "content-type": type }];
  }

  #graphql({ variables }) {
    const person = (it) => (it ? { login: it.login.replace("[bot]", "") } : null);
    const nodes = variables.ids
      .map((id) => this.comments[id])
      .map((it) => ({ author: person(it.user), editor: person(it.editor) }));
    return [200, JSON.stringify({ data: { viewer: { login: BOT.login }, nodes } })];
  }

  #answer(request, input, folder) {
    const url = new URL(request.url, this.url);
    if (url.pathname.startsWith(`/${REPOSITORY}/`)) return this.#git(request, url, input, folder);
    if (this.isDown) return [503];
    // The GitHub CLI sends its token only to hosts that it knows.
    if (!/GitHub CLI/.test(request.headers["user-agent"]))
      assert.equal(request.headers.authorization, `Bearer ${TOKEN}`);
    const body = input.length > 0 ? JSON.parse(input) : undefined;
    if (url.pathname === "/graphql") return this.#graphql(body);
    const route = ROUTES.find((it) => it.method === request.method.toLowerCase() && it.pattern.test(url.pathname));
    assert.ok(route, `${request.method} ${url.pathname}`);
    if (this.isReadOnly && route.method !== "get")
      return [403, '{ "message": "Resource not accessible by integration" }'];
    const names = route.parameters.map((it) => inComponents(it).name);
    for (const name of url.searchParams.keys()) assert.ok(names.includes(name), name);
    if (body) assertFits(route.requestBody.content, body);
    const {
      page = 1,
      per_page = 30,
      ...given
    } = { ...route.pattern.exec(url.pathname).groups, ...Object.fromEntries(url.searchParams) };
    assert.equal(`${given.owner}/${given.repo}`, REPOSITORY);
    const whole = OPERATIONS[route.operationId](this, given, body);
    const value = Array.isArray(whole) ? whole.slice((page - 1) * per_page, page * per_page) : whole;
    const [status, { content }] = Object.entries(route.responses)[0];
    assertFits(content, value);
    return [Number(status), JSON.stringify(value), { "content-type": "application/json" }];
  }
}
