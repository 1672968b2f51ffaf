import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { after, describe, test } from "node:test";
import { CALL, summary, watchedGate } from "../support/approvals.js";
import { connect, DATABASES } from "../support/databases.js";

for (const [name, start] of Object.entries(DATABASES)) {
  describe(name, async () => {
    const { address, stop } = await start();
    const { store, close } = connect(address);
    after(async () => {
      await close();
      await stop();
    });

    test("8 processes that race over 1,000 parked calls settle each once, run none twice, and keep a budget", async () => {
      const { gate } = watchedGate({ store: store("race") });
      for (let index = 0; index < 1000; index++) {
        await gate.park(
          { ...CALL, callId: `${index}`, args: { index } },
          { expiresAt: Math.max(0, index + (index % 4) - 1) },
        );
      }
      const racers = Array.from({ length: 8 }, (_, racer) =>
        fork(`${import.meta.dirname}/racer.js`, [address, `${racer}`], { execArgv: [] }),
      );
      const hearAll = () => Promise.all(racers.map(async (racer) => (await once(racer, "message"))[0]));
      await hearAll();
      for (const racer of racers) racer.send("go");
      const reports = await hearAll();

      const minted = reports.flatMap(({ records }) => records).sort((a, b) => a.callId - b.callId);
      assert.equal(minted.length, 1000);
      for (const { answers } of reports) assert.deepEqual(answers, minted);
      const allowed = minted.filter((record) => summary(record) === "allowed human_allowed");
      const ran = reports.flatMap((report) => report.ran.map(({ index }) => index)).sort((a, b) => a - b);
      assert.deepEqual(
        ran,
        allowed.map(({ callId }) => Number(callId)),
      );
      assert.equal(new Set(minted.map(summary)).size, 3);
      assert.ok(reports.filter(({ records }) => records.length > 0).length > 1);
      assert.deepEqual(
        [reports.reduce((sum, { paid }) => sum + paid, 0), reports.flatMap(({ failures }) => failures)],
        [50, []],
      );
    });
  });
}
