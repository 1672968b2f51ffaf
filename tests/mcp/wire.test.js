// JSON as it crosses the proxy, to a command and to a URL alike.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PERSON } from "../support/approvals.js";
import { until } from "../support/index.js";
import { serveToy } from "./remote.js";
import { newStore, proxy, startText, TOY } from "./support.js";

const NUMBERS = '{"2":1234567890123456789,"1":[1.0,-0,1E400,0.10000000000000000001,1e-400],"s":"\\u00e9"}';

const SERVERS = {
  "a command": async () => ({ flags: ["--", ...TOY], written: (errors) => errors.split("megabyte").length - 1 }),
  "a URL that answers in JSON": (t) => serveToy(t),
  "a URL that answers in events": (t) => serveToy(t, { streams: true }),
};

for (const [name, serve] of Object.entries(SERVERS)) {
  describe(name, () => {
    async function start(t, ...flags) {
      const [store, server] = [newStore(), await serve(t)];
      return { store, server, ...(await startText(t, proxy(store, "--wait", "0", ...flags, ...server.flags))) };
    }

    test("a call and its result pass as they were written", async (t) => {
      const { call, store } = await start(t, "--allow", "*");
      assert.ok((await call(NUMBERS)).endsWith(`"echo":${NUMBERS}}}`));
      assert.match(store.approvals("export").stdout, /1E400,0.10000000000000000001,1e-400.*1234567890123456789/);
    });

    test("an approval is for one 64-bit id, and not for those that round to the same", async (t) => {
      const { call, store } = await start(t);
      await call('{"id":1234567890123456789}');
      assert.match(store.approvals("list").stdout, /\{"id":1234567890123456789\}/);
      const ask = await store.nextAsk();
      await store.gate().decide(ask.id, { ...PERSON, args: { ...ask.args, more: true } });
      for (const id of ["1234567890123456788", "1234567890123456800", '"1234567890123456789"']) {
        assert.match(await call(`{"id":${id}}`), /awaits approval/);
      }
      assert.match(await call('{"id":1234567890123456789}'), /"echo":\{"id":1234567890123456789,"more":true\}/);
    });

    test("a key that is repeated reaches the server once, with the value that the gate saw", async (t) => {
      const { exchange } = await start(t, "--allow", "query");
      const params = '{"name":"delete_file","n\\u0061me":"query","arguments":{"a":1,"a":2}}';
      const reply = await exchange(`{"jsonrpc":"2.0","id":"x","method":"tools/call","params":${params}}`);
      assert.match(reply, /^(?!.*delete_file).*"echo":\{"a":2\}/);
    });

    test("a batch, a 64-bit id and a malformed line each get an answer", async (t) => {
      const { exchange } = await start(t, "--allow", "query", "--deny", "delete_file");
      const message = (id, name) =>
        `{"jsonrpc":"2.0","id":${id},"method":"${name ? "tools/call" : "ping"}","params":{"name":"${name}"}}`;
      assert.match(await exchange(message("9007199254740993")), /"id":9007199254740993,"result"/);
      assert.match(await exchange(message("9007199254740993", "query")), /"id":9007199254740993,.*"ran /);
      const batch = [
        message(7),
        message(8, "query"),
        message(9, "delete_file"),
        '{"jsonrpc":"2.0","method":"told"}',
        5,
      ];
      const replies = JSON.parse(await exchange(`[${batch}]`));
      assert.deepEqual(replies.map(({ id, error, result }) => [id, error?.code ?? result.isError]).sort(), [
        [null, -32600],
        [7, undefined],
        [8, false],
        [9, true],
      ]);
      for (const [line, code] of [
        ["{", -32700],
        ["[]", -32600],
        ['{"id":1,"method":"ping"}', -32600],
      ]) {
        assert.equal(JSON.parse(await exchange(line)).error.code, code);
      }
    });

    test("a client that stalls, but goes on calling, holds large results back", async (t) => {
      const { child, server, errors, next, store } = await start(t, "--allow", "*");
      child.stdout.pause();
      const params = { name: "query", arguments: { length: 30e6 } };
      for (const id of ["a", "b", "c", "d"]) {
        child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`);
        await until(async () => (await store.statuses())[0] === "succeeded");
      }
      await sleep(1500);
      assert.ok(server.written(errors()) <= 2);
      child.stdout.resume();
      for (const _ of "abcd") assert.ok((await next()).length > 30e6);
    });

    if (name.includes("JSON")) return;
    test("a client that stalls holds the server back, and then gets all", async (t) => {
      const { child, call, next, server, errors } = await start(t, "--allow", "*");
      child.stdout.pause();
      const first = call('{"megabytes":300}', "flood");
      await until(() => server.written(errors()) > 0);
      let written = 0;
      while (written < server.written(errors())) {
        written = server.written(errors());
        await sleep(500);
      }
      assert.ok(written < 100, `it wrote ${written} MB`);
      child.stdout.resume();
      await first;
      for (let count = 1; count < 300; count++) assert.ok((await next()).length > 1e6);
      assert.match(await next(), /"ran /);
    });
  });
}

test("the proxy exits when a client that has stalled closes its pipe", async (t) => {
  const { child, errors } = await startText(t, proxy(newStore(), "--allow", "*", "--", ...TOY));
  child.stdout.pause();
  child.stdin.write(
    '{"jsonrpc":"2.0","id":9,"method":"tools/call","params":{"name":"flood","arguments":{"megabytes":99}}}\n',
  );
  await until(() => errors().split("megabyte").length > 4);
  child.stdin.end();
  await until(() => child.exitCode === 0);
});

test("a server's last message counts though it has no newline", async (t) => {
  const server = `process.stdin.once("data", () => process.stdout.write('{"jsonrpc":"2.0","id":1,"result":{}}', process.exit))`;
  const { hello } = await startText(t, proxy(newStore(), "--", process.execPath, "-e", server));
  assert.equal(hello, '{"jsonrpc":"2.0","id":1,"result":{}}');
});
