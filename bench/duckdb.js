// The peer for files: node bench/duckdb.js FILE prints how many records there are, and how many are defective.
// It has the rules of peers.js, but for the types of members, which read_json converts rather than checks.

import { DuckDBInstance } from "@duckdb/node-api";
import * as words from "gatewright";

const list = (all) => `[${all.map((word) => `'${word}'`)}]`;
const among = (value, all) => `list_contains(${list(all)}, ${value})`;
const optional = (value, rule) => `(${value} IS NULL OR ${rule})`;
const absentOr = (value, all) => optional(value, among(value, all));
const keysOf = (table) => Object.keys(table).filter((key) => table[key]);
const known = (classes) =>
  `len(list_filter(${classes}, lambda it: NOT coalesce(${among("it", words.ASK_CLASSES)}, false))) = 0`;

const DISPOSITION = `STRUCT(kind TEXT, deniedBy TEXT, cause TEXT, mode TEXT, askClass TEXT, classes TEXT[],
  classifier STRUCT(modelRequested TEXT, modelUsed TEXT, fallback STRUCT("from" TEXT, "to" TEXT, cause TEXT)),
  released STRUCT(mode TEXT, askClass TEXT, classes TEXT[], origin TEXT, mandate TEXT, reason TEXT))`;
const SETTLEMENT = `STRUCT(kind TEXT, "when" DOUBLE, note TEXT, who STRUCT(party TEXT, approver TEXT, "window" TEXT))`;
const REFUSED = among("s.kind", keysOf(words.SETTLEMENT_IS_REFUSAL));

const PARTY = `CASE
  WHEN s.kind IN ('human_allowed', 'human_refused') THEN s.who.party = 'person' AND s.who.window IS NULL
  WHEN s.note IS NOT NULL THEN false
  WHEN s.kind IN ('policy_allowed', 'policy_refused') THEN s.who.party = 'policy' AND s.who.window IS NULL
  WHEN s.kind = 'park_sla_expired' THEN s.who.party = 'host' AND s.who.window IS NULL
  WHEN s.who.approver IS NOT NULL THEN false
  WHEN s.kind = 'denial_limit_window_expired' THEN s.who.party = 'engine' AND s.who.window = 'denial_limit'
  WHEN s.kind <> 'approval_window_expired' THEN s.who.party = 'none' AND s.who.window IS NULL
  WHEN s.who.party = 'host' THEN s.who.window IS NULL
  ELSE s.who.party = 'engine' AND s.who.window = 'approval_factory' END`;

const RULES = [
  `CASE d.kind WHEN 'allowed' THEN d.deniedBy IS NULL WHEN 'denied' THEN ${among("d.deniedBy", words.DENIED_BY_VALUES)} END`,
  "(s IS NULL) = (o IS NULL)",
  absentOr("o", words.ASK_ORIGINS),
  `CASE WHEN s IS NULL THEN d.deniedBy IS DISTINCT FROM 'ask_resolution'
    ELSE ${among("s.kind", words.SETTLEMENT_KINDS)} AND s.when >= 0 AND s.note IS DISTINCT FROM '' AND ${PARTY}
      AND if(d.kind = 'allowed', NOT ${REFUSED}, ${REFUSED} OR ${among("d.deniedBy", keysOf(words.DENIED_BY_MAY_VETO))}) END`,
  optional(
    "d.cause",
    `${among("d.cause", words.CLASSIFIER_DENY_CAUSES)} AND ${among("d.deniedBy", keysOf(words.DENIED_BY_MAY_CARRY_CAUSE))}`,
  ),
  optional("d.classifier", "d.classifier.modelRequested <> '' AND d.classifier.modelUsed <> ''"),
  optional(
    "f",
    `f.from <> '' AND f.to = d.classifier.modelUsed AND ${among("f.cause", words.AUTO_MODE_FALLBACK_CAUSES)}`,
  ),
  optional(
    "r",
    `d.kind = 'allowed' AND s IS NULL AND r.mode = 'bypassPermissions' AND ${among("r.askClass", words.RELEASABLE_ASK_CLASSES)}
      AND ${known("r.classes")} AND ${absentOr("r.origin", words.ASK_ORIGINS)} AND r.mandate IS DISTINCT FROM ''
      AND r.askClass = list_filter(${list(words.ASK_CLASSES)}, lambda it: list_contains(r.classes, it))[1]
      AND ${optional("r.reason", `${among("r.reason", words.MODE_RELEASE_REASONS)} AND list_contains(r.classes, r.reason)`)}`,
  ),
  `CASE WHEN d.deniedBy = 'mode' THEN d.mode IN ('bypassPermissions', 'dontAsk') AND ${among("d.askClass", words.ASK_CLASSES)}
      AND len(d.classes) > 0 AND ${known("d.classes")}
    ELSE d.mode IS NULL AND d.askClass IS NULL AND d.classes IS NULL END`,
];

const QUERY = `
  SELECT count(*)::INT, count(*) FILTER (WHERE (${RULES.map((rule) => `(${rule})`).join(" AND ")}) IS NOT TRUE)::INT
  FROM (SELECT gate.disposition AS d, gate.settlement AS s, gate.origin AS o,
      gate.disposition.released AS r, gate.disposition.classifier.fallback AS f
    FROM read_json($1, format = 'newline_delimited', ignore_errors = true,
      columns = { gate: 'STRUCT(disposition ${DISPOSITION}, settlement ${SETTLEMENT}, origin TEXT)' }))`;

const settings = { autoinstall_known_extensions: "false", autoload_known_extensions: "false" };
const connection = await (await DuckDBInstance.create(":memory:", settings)).connect();
const [[records, defective]] = (await connection.runAndReadAll(QUERY, [process.argv[2]])).getRows();
console.log(JSON.stringify({ records, defective }));
