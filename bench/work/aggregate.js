import assert from "node:assert/strict";
import { aggregateMissionResults } from "gatewright";
import { missionResults } from "../data.js";
import { race, row } from "../measure.js";
import { aggregateByLoop } from "../peers.js";

const results = missionResults(100_000);
const counts = (aggregate) => ({ ...aggregate(results), results: undefined });
assert.partialDeepStrictEqual(counts(aggregateMissionResults), counts(aggregateByLoop));

const times = await race([() => aggregateMissionResults(results), () => aggregateByLoop(results)], 51);
row("aggregate 100,000 results", "a plain loop and copy", times);
