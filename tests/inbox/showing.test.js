// What the page shows of a call's arguments, and what an edit of them runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows, showsAll } from "../dashboard/support.js";
import { CALL, call, PERSON } from "../support/approvals.js";
import { buttonOf, fieldOf, PHONE, paneOf, press, rowsOf, serveInbox, statusOf, typeOver, visit } from "./support.js";

const lines = (count, end = "\n") =>
  Array.from(
    { length: count },
    (_, at) => `const value${at + 1} = "a line that is long enough to pass any cut";${end}`,
  ).join("");

test("a change on line 111 is shown by line and word, and the fold around it opens", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  await gate.park({ ...CALL, tool: "write_file", args: { content: lines(120), path: "a.js" } });
  await visit(urlOf("ann"), async (page) => {
    await shows(paneOf(page), /patha\.js.*The file's text.*120 lines.*value120 = /);
    await press(page, "Edit");
    await typeOver(fieldOf(page, "content"), "value111", "changed");
    await showsAll(paneOf(page).locator("del b, ins b"), ["value111", "changed"]);
    await press(page, "Approve the edit");
    await shows(statusOf(page), /approved an edit/);
    assert.equal(await paneOf(page).locator("ins").getAttribute("data-number"), "111");
    const diff = paneOf(page).getByRole("figure").first();
    assert.doesNotMatch(await diff.textContent(), /value50 /);
    await press(page, "Show 107 unchanged lines");
    await shows(diff, /value50 .*Show 6 unchanged lines/);
  });
  assert.deepEqual(records[0].approvedArgs, { content: lines(120).replace("value111", "changed"), path: "a.js" });
});

test("an edit changes no byte that wasn't typed over, at any depth", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  const texts = {
    crlf: "one\r\nOLD\r\nthree\r\n",
    mixed: "one\nOLD\r\nthree\nfour\r\nfive",
    loneReturn: "one\rOLD\r",
    noFinalNewline: "\none\n\tOLD  ",
    hidden: "\ufeffone\u202e\u00a0\u{e0041}\0\nOLD\n\n",
    spelt: "«U+202E» \\u202e OLD",
  };
  const nested = (it) => ({ a: [{ b: { c: { d: { e: { f: it } } } } }], "a.b": texts, none: {}, list: [] });
  await gate.park({ ...CALL, args: nested(texts) });
  await visit(urlOf("ann"), async (page) => {
    await press(page, "Edit");
    for (const name of Object.keys(texts)) await typeOver(fieldOf(page, `a[0].b.c.d.e.f.${name}`), "OLD", "NEW");
    for (const name of ["crlf", "mixed"]) await typeOver(fieldOf(page, `a[0].b.c.d.e.f.${name}`), "NEW", "NEW\nMORE");
    await page.reload();
    for (const button of ["Edit as JSON", "Edit as fields", "Approve the edit"]) await press(page, button);
    await shows(statusOf(page), /approved an edit/);
  });
  const typedIn = (name) => (["crlf", "mixed"].includes(name) ? "NEW\r\nMORE" : "NEW");
  const edited = Object.entries(texts).map(([name, text]) => [name, text.replace("OLD", typedIn(name))]);
  assert.deepEqual(records[0].approvedArgs, nested(Object.fromEntries(edited)));
});

const PATCH = "*** Begin Patch\n*** Update File: a.js\n@@\n keep\n-let a = 1\n+let a = 2\n*** End Patch\n";
const [OLD, NEW] = ["keep\nlet a = 1\n", "keep\nlet a = 2\n"];

test("each agent's commands, edits and patches have their own form, beside every other argument", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  const diff = ["1", "2"];
  const cases = [
    ["Bash", { command: 'echo "a"\nrm b' }, /Command command2 linesecho "a"rm b/, []],
    ["run_shell_command", { command: "ls -l" }, /Command commandls -l/, []],
    ["shell", { command: ["bash", "-lc", "echo 'a'"] }, /Script for bash -lc commandecho 'a'/, []],
    ["shell", { command: ["rm", "a b", ""] }, /rm 'a b' ''/, []],
    ["shell", { command: ["apply_patch", PATCH] }, /Update File: a\.js/, diff],
    ["apply_patch", { command: PATCH }, /Patch command.*Update File: a\.js/, diff],
    ["apply_patch", { input: PATCH }, /Update File: a\.js/, diff],
    ["Bash", { command: `apply_patch <<'END'\n${PATCH}END\n` }, /End PatchEND/, diff],
    ["Bash", { command: `apply_patch <<'END'\nEND\n${PATCH}END\n` }, /-let a = 1\+let a = 2/, []],
    ["Bash", { command: PATCH }, /Command command.*-let a = 1/, []],
    ["Write", { file_path: "a.patch", content: PATCH }, /-let a = 1\+let a = 2/, []],
    ["Edit", { file_path: "a.js", old_string: OLD, new_string: NEW, replace_all: true }, /a\.jsreplace_alltrue/, diff],
    ["MultiEdit", { edits: [{ old_string: OLD, new_string: NEW, replace_all: true }] }, /replace_alltrue/, diff],
    ["edit", { path: "a.js", old_str: OLD, new_str: NEW }, /Replacement/, diff],
    ["edit_file", { path: "a.js", edits: [{ oldText: OLD, newText: NEW }], dryRun: false }, /dryRunfalse/, diff],
    ["Edit", { old_string: "a\n", new_string: "a" }, /no newline at the end/, []],
    ["Edit", { old_string: "a\r\n", new_string: "a\n" }, /a\\u000da/, ["\\u000d"]],
    ["Edit", { old_string: "a", new_string: 7 }, /old_stringanew_string7/, []],
    ["Write", { file_path: "a.js", content: "a\r\nb\u202e\r\n" }, /2 lines · CRLF line endsab\\u202e/, []],
    ["create", { path: "a.js", file_text: "" }, /The file's text file_text0 lines/, []],
  ];
  for (const [at, [tool, args]] of cases.entries()) await gate.park({ ...call(`${at}`), tool, args: { ...args, at } });
  await visit(urlOf("ann"), async (page) => {
    for (const [at, [, , expected, changedWords]] of cases.entries()) {
      await shows(paneOf(page), new RegExp(`at${at}\\D`));
      await shows(paneOf(page), expected);
      await showsAll(paneOf(page).locator("del b, ins b"), changedWords);
      await page.getByRole("listbox").press("ArrowDown");
    }
  });
});

test("arguments of any shape can be edited, and a file of 20,000 lines too", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  const cases = [
    ["one\nOLD\n", "arguments"],
    [["a", "OLD"], "[1]"],
    [JSON.parse('{"__proto__":{"":"OLD"},"constructor":1}'), '__proto__[""]'],
    [{ path: "a", content: `${lines(20_000, "\r\n")}OLD\n` }, "content"],
  ];
  for (const [at, [args]] of cases.entries()) await gate.park({ ...call(`${at}`), tool: `tool${at}`, args });
  await visit(urlOf("ann"), async (page) => {
    for (const [at, [, field]] of cases.entries()) {
      await shows(paneOf(page).getByRole("heading", { level: 2 }), `tool${at}`);
      await press(page, "Edit");
      await typeOver(fieldOf(page, field), "OLD", "N");
      await showsAll(paneOf(page).locator("del b, ins b"), ["OLD", "N"]);
      await press(page, "Approve the edit");
      await shows(statusOf(page), /approved an edit/);
      await page.keyboard.press("ArrowDown");
    }
  });
  assert.deepEqual(
    records.map(({ approvedArgs }) => JSON.stringify(approvedArgs)),
    cases.map(([args]) => JSON.stringify(args).replace("OLD", "N")),
  );
});

test("whatever is cut says so, and opens", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  const long = "word ".repeat(3000);
  const args = {
    file: lines(600),
    list: Array.from({ length: 101 }, (_, at) => `item${at}`),
    old_str: `${long}safe`,
    new_str: `${long}catch`,
  };
  await gate.park({ ...CALL, args });
  await visit(urlOf("ann"), async (page) => {
    await shows(rowsOf(page), /…/);
    await showsAll(paneOf(page).locator("del b, ins b"), ["safe", "catch"]);
    assert.equal(await buttonOf(page, "Show 14,760 unchanged characters").count(), 2);
    assert.doesNotMatch(await paneOf(page).textContent(), /value600|item100/);
    for (const button of ["Show 100 more lines", "Show 1 more member"]) await press(page, button);
    await shows(paneOf(page), /value600.*item100/);
  });
});

test("an edit that doesn't fit the schema can't be approved, until it does", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  const properties = { cents: { type: "integer", maximum: 100 }, to: { type: "string" } };
  const inputSchema = { type: "object", properties, required: ["to"], additionalProperties: false };
  await gate.park({ ...CALL, args: { cents: 5, to: "al" }, context: { inputSchema } });
  await visit(urlOf("ann"), async (page) => {
    const refuses = async (name, typed, why) => {
      await fieldOf(page, name).fill(typed);
      await shows(statusOf(page), why);
      assert.equal(await buttonOf(page, "Approve the edit").getAttribute("aria-disabled"), "true");
    };
    await press(page, "Edit");
    await refuses("cents", "five", /^cents must be a number/);
    await refuses("cents", "101", "The edit doesn't fit the tool's schema. cents: 101 is greater than 100.");
    await press(page, "Edit as JSON");
    await refuses("JSON", "{", /isn't JSON yet/);
    await refuses("JSON", '{"too":"al"}', /to: The tool needs this argument.*too: The tool takes no such argument/);
    await fieldOf(page, "JSON").fill('{"to":"bo"}');
    await showsAll(paneOf(page).locator("del, ins"), ["5", "al", "bo"]);
    await press(page, "Approve the edit");
    await shows(statusOf(page), /approved an edit/);
    assert.doesNotMatch(await paneOf(page).textContent(), /inputSchema/);
  });
  assert.deepEqual(records[0].approvedArgs, { to: "bo" });
});

for (const options of [PHONE, {}]) {
  test(`Approve is in sight beside a long file, ${options.viewport ? "on a phone" : "on a desktop"}`, async (t) => {
    const { gate, urlOf } = await serveInbox(t);
    for (const id of ["1", "2", "3", "4", "5"])
      await gate.park({ ...call(id), args: { path: "a", content: lines(120) } });
    const go = async (page) => {
      await shows(paneOf(page), /value120/);
      const { y, height } = await buttonOf(page, "Approve").boundingBox();
      assert.ok(y > 0 && y + height <= page.viewportSize().height, `it is at ${y}`);
      const cue = () =>
        paneOf(page)
          .locator(".decide")
          .evaluate((it) => getComputedStyle(it, "::before").content);
      await eventually(cue, /go on below/);
      await paneOf(page)
        .getByText("Called", { exact: true })
        .evaluate((it) => it.scrollIntoView());
      await eventually(cue, "none");
    };
    await visit(urlOf("ann"), go, options);
  });
}

test("each real line of a command or patch has a mark, which a wrapped one lacks", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  const cases = [
    ["Bash", `echo cleaning${" ".repeat(200)}touch x`, ["$"]],
    ["Bash", "echo cleaning\ntouch x", ["1", "2"]],
    ["apply_patch", PATCH, ["·", "·", "·", "·", "−", "+", "·"]],
  ];
  for (const [at, [tool, command]] of cases.entries()) await gate.park({ ...call(`${at}`), tool, args: { command } });
  const markOf = (line) => getComputedStyle(line, "::before").content.replace("attr(data-number)", line.dataset.number);
  await visit(urlOf("ann"), async (page) => {
    const shown = paneOf(page).locator(".line");
    for (const [, , expected] of cases) {
      await eventually(() => shown.count(), expected.length);
      const marks = await Promise.all((await shown.all()).map((line) => line.evaluate(markOf)));
      assert.deepEqual(
        marks.map((it) => it.replace(/[" ]/g, "")),
        expected,
      );
      await page.getByRole("listbox").press("ArrowDown");
    }
  });
});

test("a box that held null takes plain text or JSON", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  const inputSchema = { properties: { memo: { type: ["string", "null"] }, count: { type: ["integer", "null"] } } };
  await gate.park({ ...CALL, args: { memo: null, count: null }, context: { inputSchema } });
  await visit(urlOf("ann"), async (page) => {
    await press(page, "Edit");
    await fieldOf(page, "memo").fill('"hel');
    await shows(statusOf(page), /^memo must be/);
    await fieldOf(page, "memo").fill("hello");
    await fieldOf(page, "count").fill("seven");
    await shows(statusOf(page), /count: Its type must be "integer" or "null", not "string"/);
    await fieldOf(page, "count").fill("7");
    await press(page, "Approve the edit");
    await shows(statusOf(page), /approved an edit/);
  });
  assert.deepEqual(records[0].approvedArgs, { memo: "hello", count: 7 });
});

test("each label fits its button on a phone", async (t) => {
  const policy = ({ callId }) => (callId === "two" ? { verdict: "ask", approvals: 2 } : { verdict: "ask" });
  const { gate, urlOf } = await serveInbox(t, { policy });
  const [two, one] = [await gate.park(call("two")), await gate.park(call("one"))];
  await gate.decide(two.id, { ...PERSON, approver: "bob", args: { path: "b.txt" } });
  function overflows(button) {
    const range = document.createRange();
    range.selectNodeContents(button);
    const [text, box] = [range.getBoundingClientRect(), button.getBoundingClientRect()];
    return text.width > box.width - 2 || text.height > box.height - 2;
  }
  await visit(urlOf("ann"), async (page) => {
    const assertFit = async (...labels) => {
      for (const width of [390, 360]) {
        await page.setViewportSize({ width, height: 844 });
        for (const label of labels) assert.equal(await buttonOf(page, label).evaluate(overflows), false, label);
      }
    };
    await page.getByRole("radio", { name: /The original/ }).check();
    await assertFit("Approve the original", "Refuse");
    await page.goto(`${urlOf("ann")}#ask=${one.id}`);
    await buttonOf(page, "Allow for the run").waitFor();
    await press(page, "Edit");
    await fieldOf(page, "path").fill("c.txt");
    await assertFit("Approve the edit", "Discard the edit", "Allow for the run");
  });
});
