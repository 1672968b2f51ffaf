// A click does what the person meant, whatever others do meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, eventually, isFirefox, shows } from "../dashboard/support.js";
import { CALL, call, PERSON } from "../support/approvals.js";
import { buttonOf, fieldOf, PHONE, paneOf, press, rowsOf, serveInbox, statusOf, visit } from "./support.js";

const TWO = { policy: () => ({ verdict: "ask", approvals: 2 }) };
const numbered = (n) => ({ ...call(`${n}`), args: { n } });
const liveButtons = (page) => paneOf(page).locator("button[aria-disabled=false]").allTextContents();

/** Puts the pointer on something, and gives a way to click there later. */
async function aimAt(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  return () => page.mouse.click(x + width / 2, y + height / 2);
}

for (const options of [{}, PHONE]) {
  test(`when a colleague approves first, nothing else comes under the pointer${options.viewport ? " on a phone" : ""}`, async (t) => {
    const { gate, urlOf } = await serveInbox(t);
    const [{ id }, other] = [await gate.park(numbered(1)), await gate.park(numbered(2))];
    const go = async (page) => {
      const place = await buttonOf(page, "Approve").boundingBox();
      const click = await aimAt(page, buttonOf(page, "Approve"));
      await gate.decide(id, { ...PERSON, approver: "bob" });
      await gate.park(numbered(3));
      await shows(statusOf(page), /bob approved it/);
      await click();
      await eventually(() => liveButtons(page), ["Revoke"]);
      assert.deepEqual(await buttonOf(page, "Approve").boundingBox(), place);
      assert.deepEqual([(await gate.get(id)).status, (await gate.get(other.id)).status], ["approved", "pending"]);
    };
    await visit(urlOf("ann"), go, options);
  });
}

/** Clicks Approve in the instant that the pane first has this text. Gives a way to learn which buttons were live. */
async function pounceOn(page, text) {
  await page.evaluate((text) => {
    window.pounced = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".call")?.textContent.includes(text)) return;
        observer.disconnect();
        const buttons = [...document.querySelectorAll(".buttons > button")];
        const live = buttons.filter((it) => it.ariaDisabled === "false").map((it) => it.textContent);
        buttons[0].click();
        resolve(live);
      }).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
  }, text);
  return () => page.evaluate(() => window.pounced);
}

test("an ask that arrives can't be decided at once, but one that the person picks can", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t);
  await visit(urlOf("ann"), async (page) => {
    await page.getByText("Nothing is waiting").waitFor();
    const liveOnArrival = await pounceOn(page, "Argumentsn1");
    await gate.park(numbered(1));
    assert.deepEqual(await liveOnArrival(), []);
    const place = await buttonOf(page, "Approve").boundingBox();
    await eventually(() => liveButtons(page), ["Approve", "Refuse", "Edit", "Allow for the run"]);
    assert.deepEqual(await buttonOf(page, "Approve").boundingBox(), place);
    await gate.park(numbered(2));
    await pounceOn(page, "Argumentsn2");
    await rowsOf(page).nth(1).click();
    await shows(statusOf(page), /ann approved it/);
  });
  assert.deepEqual(
    records.map(({ callId }) => callId),
    ["2"],
  );
});

test("when an edit is withdrawn, the version that takes its place can't be approved at once", async (t) => {
  const { gate, urlOf } = await serveInbox(t, TWO);
  const { id } = await gate.park(CALL);
  await visit(urlOf("bob"), async (page) => {
    await buttonOf(page, "Approve").waitFor();
    await gate.decide(id, { ...PERSON, approver: "ann", args: { path: "b.txt" } });
    await shows(statusOf(page), /Choose which version/);
    await eventually(() => liveButtons(page), ["Refuse", "Edit"]);
    const liveOnChange = await pounceOn(page, "It has 1 of 2");
    await gate.decide(id, { ...PERSON, approver: "ann" });
    assert.deepEqual(await liveOnChange(), []);
    await eventually(() => liveButtons(page), ["Approve", "Refuse", "Edit"]);
    assert.equal((await gate.get(id)).status, "pending");
  });
});

test("rows stay under the pointer as asks come and go", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  const ids = [];
  for (const n of [1, 2, 3]) ids.push((await gate.park(numbered(n))).id);
  await visit(urlOf("ann"), async (page) => {
    const click = await aimAt(page, rowsOf(page).nth(2));
    await gate.decide(ids[1], { ...PERSON, approver: "bob" });
    await gate.park(numbered(4));
    await shows(page.getByRole("listbox"), /n: 1Waiting.*n: 2Closed.*n: 3Waiting.*n: 4Waiting/);
    await click();
    await shows(paneOf(page), /Argumentsn3/);
    await page.mouse.move(0, 0);
    await eventually(() => rowsOf(page).count(), 3);
  });
});

// Firefox's driver can't stand in for a touch screen.
if (!isFirefox) {
  test("on a touch screen, the history says that it has new calls, and shows them when asked", async (t) => {
    const { gate, urlOf } = await serveInbox(t);
    await gate.park(numbered(1));
    const go = async (page) => {
      await shows(rowsOf(page), /n: 1/);
      await gate.park(numbered(2));
      await buttonOf(page, "Show 1 new call").tap();
      await shows(page.getByRole("listbox"), /n: 2.*n: 1/);
      await shows(paneOf(page), /Argumentsn1/);
    };
    await visit(`${urlOf("ann")}#history`, go, { ...PHONE, isMobile: true, hasTouch: true });
  });
}

test("after a decision, an arrow key reaches the next ask", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  for (const n of [1, 2]) await gate.park(numbered(n));
  await visit(urlOf("ann"), async (page) => {
    await buttonOf(page, "Approve").click({ trial: true });
    await buttonOf(page, "Approve").press("Enter");
    await shows(statusOf(page), /ann approved it/);
    await page.keyboard.press("ArrowDown");
    await shows(paneOf(page), /Argumentsn2/);
  });
});

test("the second approver sees the first one's edit and note, and approves that edit", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t, TWO);
  await gate.park(CALL);
  await visit(urlOf("ann"), async (page) => {
    await press(page, "Edit");
    await fieldOf(page, "path").fill("b.txt");
    await fieldOf(page, "Note").fill("a is still needed");
    await press(page, "Approve the edit");
    await shows(statusOf(page), "It is waiting for 1 more approval of the edit.");
  });
  await visit(urlOf("bob"), async (page) => {
    await shows(paneOf(page), /The original has 0 of 2.*The edit by ann has 1 of 2.*ann: a is still needed.*b\.txt/);
    await assertAccessible(page, "two versions");
    await press(page, "Approve the edit");
    await shows(paneOf(page), /ann: a is still needed.*ann and bob approved an edit/);
  });
  assert.deepEqual(records[0].approvedArgs, { path: "b.txt" });
});

test("a refusal keeps the first approver's name and note in sight", async (t) => {
  const { gate, urlOf } = await serveInbox(t, TWO);
  const { id } = await gate.park(CALL);
  await gate.decide(id, { ...PERSON, approver: "ann", note: "fine by me" });
  await visit(urlOf("bob"), async (page) => {
    await press(page, "Refuse");
    await shows(paneOf(page), /Unused approvalsann.*ann: fine by me.*bob refused it/);
  });
});

test("an edit that comes while the ask is open must be chosen or passed over, and a split is explained", async (t) => {
  const { gate, urlOf, records } = await serveInbox(t, TWO);
  const { id } = await gate.park(CALL);
  await visit(urlOf("bob"), async (page) => {
    await buttonOf(page, "Approve").waitFor();
    await gate.decide(id, { ...PERSON, approver: "ann", args: { path: "b.txt" } });
    await shows(statusOf(page), /Choose which version/);
    await eventually(() => liveButtons(page), ["Refuse", "Edit"]);
    await page.getByRole("radio", { name: /The original/ }).check();
    await press(page, "Approve the original");
    await shows(paneOf(page), /original has 1 of 2 approvals: bob.*ann has 1 of 2 approvals: ann.*don't add up/);
    await page.getByRole("radio", { name: /The edit by ann/ }).check();
    await press(page, "Approve the edit");
    await shows(statusOf(page), /ann and bob approved an edit/);
  });
  assert.deepEqual(records[0].approvedArgs, { path: "b.txt" });
});

test("an edit that comes while the person is making their own is shown, and must be passed over", async (t) => {
  const { gate, urlOf } = await serveInbox(t, TWO);
  const { id } = await gate.park(CALL);
  await visit(urlOf("bob"), async (page) => {
    await press(page, "Edit");
    await fieldOf(page, "path").fill("c.txt");
    await gate.decide(id, { ...PERSON, approver: "ann", args: { path: "other" } });
    await shows(statusOf(page), /while you were making yours/);
    await shows(page.getByRole("group"), /The edit by ann.*other.*Your edit/);
    await eventually(() => liveButtons(page), ["Edit as JSON", "Refuse", "Discard the edit"]);
    await page.getByRole("radio", { name: /Your edit/ }).check();
    await press(page, "Approve my edit");
    await shows(statusOf(page), /don't add up/);
    await shows(rowsOf(page), /an edit approved so far by ann; an edit approved so far by bob/);
  });
  assert.deepEqual((await gate.get(id)).ask.approvedBy.at(-1).args, { path: "c.txt" });
});

test("approving again keeps the note, unless there is a new one or the arguments differ", async (t) => {
  const { gate, urlOf } = await serveInbox(t, TWO);
  const { id } = await gate.park(CALL);
  const vote = async () => (await gate.get(id)).ask.approvedBy[0];
  await gate.decide(id, { ...PERSON, approver: "ann", note: "checked" });
  const { when } = await vote();
  await visit(urlOf("ann"), async (page) => {
    await press(page, "Approve again");
    await eventually(async () => (await vote()).when > when, true);
  });
  assert.equal((await vote()).note, "checked");
  await gate.decide(id, { ...PERSON, approver: "ann", note: "checked twice" });
  assert.equal((await vote()).note, "checked twice");
  await gate.decide(id, { ...PERSON, approver: "ann", args: { path: "b.txt" } });
  assert.equal((await vote()).note, undefined);
});

test("a call that an earlier approval allowed links to that approval", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  await gate.decide((await gate.park(CALL)).id, { ...PERSON, approver: "ann", remember: "run" });
  await gate.park(call("later"));
  await visit(`${urlOf("bob")}#history`, async (page) => {
    await shows(rowsOf(page).last(), /approved for the run by ann/);
    await page.getByRole("searchbox").fill("earlier approval");
    await eventually(() => rowsOf(page).count(), 1);
    await page.getByRole("link", { name: /the approval of/ }).click();
    await shows(statusOf(page), /ann approved it, and its tool for the run/);
  });
});

test("a row keeps both ends of a long path", async (t) => {
  const { gate, urlOf } = await serveInbox(t);
  await gate.park({ ...CALL, args: { path: "/srv/projects/shop/services/api/config/prod.env" } });
  await visit(urlOf("ann"), (page) => shows(rowsOf(page), /\/srv\/…\/config\/prod\.env/), PHONE);
});

test("only the buttons that would count are live, and the page says why", async (t) => {
  const policy = () => ({ verdict: "ask", approvals: 2, approvers: ["group:ops && group:eu", "cy"] });
  const { gate, urlOf } = await serveInbox(t, { policy });
  await gate.park({ ...CALL, requester: "cy" });
  for (const [who, live, why] of [
    ["ann&group=ops", [], /^Only group:ops && group:eu or cy may decide/],
    ["ann&group=ops&group=eu", ["Approve", "Refuse", "Edit"], /^It is waiting/],
    ["cy", ["Refuse"], /your own/],
  ]) {
    await visit(urlOf(who), async (page) => {
      await shows(statusOf(page), why);
      await eventually(() => liveButtons(page), live);
    });
  }
});
