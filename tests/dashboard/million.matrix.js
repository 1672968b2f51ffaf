import assert from "node:assert/strict";
import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder, until } from "../support/index.js";
import {
  browser,
  choose,
  detailOf,
  eventually,
  goTo,
  shows,
  showsLine,
  showsTotals,
  WITH_SAMPLE,
  withDashboard,
} from "./support.js";

const RECORDS = 1_000_000;
const BATCH = 10_000;

/** Approval records, of which only the last is defective. */
function writeLog() {
  const path = join(tempFolder(), "million.jsonl");
  const settlement = '{"kind":"human_allowed","who":{"party":"person"},"when":1767603720000}';
  const lineOf = (number) => {
    const origin = number === RECORDS ? "nowhere" : "policy";
    const gate = `{"disposition":{"kind":"allowed"},"settlement":${settlement},"origin":"${origin}"}`;
    return `{"v":1,"runId":"run","callId":"call-${number}","tool":"bash","gate":${gate}}\n`;
  };
  for (let done = 0; done < RECORDS; done += BATCH) {
    appendFileSync(path, Array.from({ length: BATCH }, (_, at) => lineOf(done + at + 1)).join(""));
  }
  return path;
}

/** The bytes in the heaps and buffers of the page and its workers. Playwright has no session for a worker. */
async function heldBytes() {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets");
  const replies = new Map();
  let requests = 0;
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const { id, result } = JSON.parse(message);
    replies.set(id, result);
  });
  const held = { page: 0, worker: 0 };
  for (const { targetId, type } of targetInfos.filter((target) => target.type in held)) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId });
    const ask = async (method) => {
      const id = ++requests;
      await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, method }) });
      await until(() => replies.has(id));
      return replies.get(id);
    };
    await ask("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await ask("Runtime.getHeapUsage");
    held[type] += usedSize + backingStorageSize;
  }
  return held;
}

/** For a few frames after a key press, the list holds the selected row in sight and undoes any other scroll. */
function wheelToTop(page, list) {
  const staysAtTop = async (it) => {
    for (let frames = 0; frames < 4; frames++) {
      await new Promise(requestAnimationFrame);
      if (it.scrollTop > 0) return false;
    }
    return true;
  };
  return until(async () => {
    await page.mouse.wheel(0, -1e7);
    return list.evaluate(staysAtTop);
  });
}

const path = writeLog();

test("a load shows its progress and can be cancelled part-way, which keeps the open log", (t) =>
  withDashboard(t, WITH_SAMPLE, async (page) => {
    await page.getByRole("link", { name: "Open", exact: true }).click();
    // From inside the page, since a fast machine might finish before a click from here arrived.
    const watch = await page.evaluateHandle(() => {
      const seen = {};
      new MutationObserver(() => {
        const position = document.querySelector("progress")?.position;
        if (!(position > 0)) return;
        seen.position = position;
        document.querySelector(".loading button").click();
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      return seen;
    });
    await choose(page, path);
    await eventually(() => watch.evaluate(({ position }) => position < 1), true);
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    await eventually(() => page.workers().length, 1);
    await goTo(page, "Records");
    await shows(page.locator(".heading"), /defects\.jsonl/);
    await showsLine(page, 2);
  }));

test("a million records can be reached and searched, and the tab doesn't hold them", (t) =>
  withDashboard(t, "", async (page) => {
    const timed = async (name, action) => {
      const start = performance.now();
      await action();
      t.diagnostic(`${name}: ${Math.round(performance.now() - start)} ms`);
    };
    await timed("audit", async () => {
      await choose(page, path);
      await showsTotals(page, [RECORDS - 1, 1, 0, 0]);
    });
    await timed("list", async () => {
      await goTo(page, "Records");
      await showsLine(page, 1);
    });

    const list = page.getByRole("listbox");
    await list.press("End");
    await showsLine(page, RECORDS);
    await shows(detailOf(page).locator("mark"), '"origin": "nowhere"');
    const isInSight = (row) => {
      const [inner, outer] = [row, row.closest(".rows")].map((it) => it.getBoundingClientRect());
      return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    };
    await eventually(() => list.getByRole("option", { name: /call-1000000/ }).evaluate(isInSight), true);
    assert.ok((await list.evaluate((it) => it.scrollHeight)) < 17e6, "Firefox can't scroll so far");
    assert.ok((await list.getByRole("option").count()) < 100);

    await page.getByRole("button", { name: "Previous rows" }).click();
    await showsLine(page, 800_001);
    await list.press("ArrowUp");
    await showsLine(page, 800_000);
    await list.hover();
    await wheelToTop(page, list);
    await list.getByText("call-700001").click();
    await showsLine(page, 700_001);

    const held = await heldBytes();
    const { size } = statSync(path);
    t.diagnostic(`bytes: ${size} in the log, ${held.page} in the page, ${held.worker} in the worker`);
    assert.ok(held.worker > RECORDS, "the worker was not measured");
    assert.ok(held.page + held.worker < size / 3);

    await timed("search", async () => {
      await page.getByRole("searchbox").fill("call-987654");
      await showsLine(page, 987_654);
    });
    await shows(page.getByRole("status"), "1 result");
    await timed("the rest of the count of calls", async () => {
      await goTo(page, "Overview");
      await shows(page.getByRole("region", { name: "Calls by outcome" }), /allowed.*1,000,000/);
    });
  }));
