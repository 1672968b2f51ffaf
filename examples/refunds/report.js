// node report.js: the last day's calls, newest first.

import { gate } from "./gate.js";

const since = Date.now() - 24 * 3_600_000;
let cursor;
do {
  const page = await gate.history({ since, cursor });
  for (const { status, runId, record, ask } of page.items) {
    const { args, rule, approvedBy = [] } = record ?? ask;
    console.log(status, runId, `$${args.amount}`, rule, ...approvedBy.map(({ approver }) => approver));
  }
  cursor = page.cursor;
} while (cursor);
