#!/usr/bin/env node
import { ApprovalDeniedError, BoundedOutput, CALL_STATUSES, DEFAULT_PROTECT_IGNORE, EXECUTOR_ID, Joins, MAX_REPLY_BYTES, NOTHING_PROVEN, Reader, VERIFY_CHECK, after, argumentError, asCheckResult, ask, auditLog, builderPrompt, callback, changeRow, codedError, compile, createApprovalGate, createDesk, createMissionResult, decideOn, describe, digestArgs, draftGate, errorAsKept, exactJson, finalResult, findingLimit, foldName, gateWasm, inTurn, isExactNumber, isObject, isThenable, keysOf, listOf, mapStrings, memberPath, members, messageOf, messageWhileOpen, missionResultFromGate, missionWasm, needing, object, offers, onAbort, onBothReadings, oneOf, optional, orderOfTime, outlineOf, outsideStrings, parseExact, parseGateFile, pause, printable, printableLines, randomHex, readVocabulary, reading, readingThrough, rulesWasm, settings, shellWord, text as text$9, toolKey, toolName, unlessAborted, verbatimFailures, verifyThrough, visible, withDefault, withoutSecrets, wrongArgument } from "./chunks/core.js";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { LONGEST_WAIT_MS, ONLY_MASKED, countedApprovals, createPeople, deciderOf, hasMembers, isLoopback, readReceiverUrl, readSafeUrl, readServerUrl, readWebhookSecret, serverIn, versionOf, withSchema, withoutAskSecrets, withoutEditSecrets, withoutSchema } from "./chunks/secrets.js";
import { accessSync, appendFileSync, closeSync, constants, cpSync, createReadStream, existsSync, fstatSync, lstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readSync, readdirSync, realpathSync, renameSync, rmSync, rmdirSync, statSync, unlinkSync, utimesSync, writeFileSync, writeSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, relative, resolve, sep } from "node:path";
import { createHash, randomBytes, randomUUID, scrypt, scryptSync, timingSafeEqual } from "node:crypto";
import { availableParallelism, homedir, hostname, tmpdir, userInfo } from "node:os";
import { parseArgs, promisify } from "node:util";
import { once } from "node:events";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseFile, placeOf, readRules, runGatedFusion } from "./chunks/node.js";
import { Git, Store, asText, checkoutAround, createShellExec, differences, findProgram, findRepository, findShell, findSides, foldersAbove, holdsVariables, inGigabytes, isSame as isSame$1, isWithin, keepStateInTemporaryFolder, killStrays, removalOf, requirePosix, runProcess, stateHome, superviseGroup, tidyTrees, variablesOf, withCheckout } from "./chunks/host.js";
import { open } from "node:fs/promises";
import { createGunzip } from "node:zlib";
import { Worker } from "node:worker_threads";
import { spawnSync } from "node:child_process";
import { pipeline } from "node:stream/promises";
import { sharedNote, takeReason } from "./chunks/give-up.js";
import { text as text$8 } from "node:stream/consumers";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { Console } from "node:console";
import { unescape } from "node:querystring";
import { createInterface as createInterface$1 } from "node:readline/promises";
import { approval, audit as audit$1, cpp, gate, go, java, javascript, kotlin, mission, php, python, ruby, rules as rules$1, rust, screen, tsx, typescript, verify as verify$1 } from "./wasm/lazy.cjs";
// js/cli/terminal.ts
const COLOURS = {
	red: 31,
	green: 32,
	yellow: 33
};
function printableJson(value) {
	return exactJson(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable);
}
function paint(stream, colour, text) {
	return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}
function paintState(state) {
	const isGood = state === "SUCCEEDED" || state === "NOTHING TO PROVE";
	return paint(process.stdout, isGood ? "green" : state === "PARTIAL" ? "yellow" : "red", state);
}
function complain(message) {
	console.error(`gatewright: ${printable(message)}`);
}
function complainInLines(message) {
	console.error(`gatewright: ${printableLines(message).replaceAll("\n", "\n  ")}`);
}
function hasStatusLine() {
	return process.stderr.isTTY && process.env.TERM !== "dumb";
}
function showStatus(text) {
	if (!hasStatusLine()) return;
	process.stderr.write(`\r\u001b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
function counted(count, noun) {
	return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
// js/cli/approvals/connection.ts
const GATE_HELP = "  --gate URL          a team's server, in place of --db; the token is $GATEWRIGHT_TOKEN";
const PATIENCE_MS$2 = 15e3;
const FIRST_REST_MS = 50;
const LONGEST_REST_MS = 500;
function refuseBesideGate(flags, names) {
	const name = names.find((it) => flags[it] !== void 0);
	if (name === void 0) return;
	throw argumentError(`--${name} can't go with --gate: the server has the rules and the store, and the token says who you are`);
}
function readToken() {
	const token = process.env.GATEWRIGHT_TOKEN?.trim() ?? "";
	if (/^[!-~]+$/.test(token)) return token;
	throw argumentError("--gate needs a token in $GATEWRIGHT_TOKEN; gatewright people add prints one");
}
var Connection = class {
	#url;
	#token;
	constructor(url) {
		this.#url = readServerUrl(url, "--gate");
		this.#token = readToken();
	}
	async #exchange(route, body, { holdMs = 0, signal }) {
		const name = this.#url.protocol === "https:" ? "node:https" : "node:http";
		const { request } = process.getBuiltinModule?.(name) ?? await import(name);
		const headers = {
			authorization: `Bearer ${this.#token}`,
			"content-type": "application/json"
		};
		return new Promise((resolve, reject) => {
			const options = {
				method: "POST",
				headers,
				signal,
				timeout: holdMs + PATIENCE_MS$2
			};
			const sent = request(new URL(route, this.#url), options, (response) => {
				let text = "";
				response.setEncoding("utf8").on("data", (part) => {
					text += part;
				});
				response.on("error", reject).on("end", () => resolve([response.statusCode ?? 0, text]));
			});
			sent.on("timeout", () => sent.destroy(/* @__PURE__ */ new Error("it didn't answer in time")));
			sent.on("error", reject).end(body);
		});
	}
	async send(route, body, sending = {}) {
		const { retryForMs = 0, signal } = sending;
		let { retryUntil } = sending;
		for (let restMs = FIRST_REST_MS;; restMs = Math.min(2 * restMs, LONGEST_REST_MS)) {
			const [status, text] = await this.#exchange(route, exactJson(body()), sending).catch((error) => [0, messageOf(error) || Object(error).code]);
			const answer = status === 0 ? { message: text } : jsonIn(text);
			if (status === 200 && answer !== void 0) return answer;
			const { code, message = `it answered ${status}, and may not be a gatewright server` } = Object(answer);
			const mayPass = status === 0 || status === 429 || status >= 500 && status !== 501;
			retryUntil ??= Date.now() + retryForMs;
			if (!mayPass || Date.now() + restMs > retryUntil || signal?.aborted) throw codedError(typeof code === "string" ? code : "gate_unreachable", `the gate at ${this.#url.host}: ${message}`);
			await setTimeout$1(restMs * (.5 + Math.random() / 2));
		}
	}
};
function jsonIn(text) {
	try {
		return parseExact(text);
	} catch {
		return;
	}
}
// js/sql/schema.ts
function tableName(value, name) {
	const table = text$9(value, name);
	if (/^[a-z_][a-z0-9_]{0,49}$/.test(table)) return table;
	throw wrongArgument(name, "up to 50 lower-case letters, digits and underscores", value, RangeError);
}
function readTable(options) {
	return settings(options, "options", { table: withDefault(tableName, "gatewright_approvals") }).table;
}
const KEY_COLUMNS = [
	"status TEXT",
	"tool TEXT",
	"call_order DOUBLE PRECISION"
];
function creation(table) {
	return `CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
  is_pending INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL,
  ${KEY_COLUMNS.join(", ")})`;
}
function renaming(table) {
	return `ALTER TABLE "${table}" RENAME COLUMN is_open TO is_pending`;
}
const OLD_INDEXES = [
	"due",
	"run",
	"open",
	"open_run",
	"by_time",
	"by_run",
	"by_tool",
	"by_status"
];
const lastIndexOf = (table) => `${table}_by_state`;
function indexing(table) {
	const [isOpen, isCall] = ["is_pending = 1", "run <> ''"];
	const index = (name, columns, condition) => `CREATE INDEX IF NOT EXISTS "${table}_${name}" ON "${table}" (${columns}) WHERE ${condition}`;
	return [
		index("open_due", "expires_at, id", isOpen),
		index("open_order", "call_order, id", isOpen),
		index("open_in_run", "run, call_order, id", isOpen),
		index("by_deadline", "expires_at, id", `is_pending = 0 AND ${isCall} AND expires_at IS NOT NULL`),
		index("by_order", "call_order, id", isCall),
		index("by_run_order", "run, call_order, id", isCall),
		index("by_tool_name", "tool, call_order, id", isCall),
		index("by_state", "status, call_order, id", isCall)
	];
}
function oldIndexesOf(table) {
	return OLD_INDEXES.map((name) => `${table}_${name}`);
}
function postgresDefinition(table) {
	const own = `'"${table}"'::regclass`;
	const upgrade = `DO $$ DECLARE old regclass; BEGIN
  IF EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = ${own} AND attname = 'is_open') THEN
    ${renaming(table)};
    ALTER TABLE "${table}" ${KEY_COLUMNS.map((column) => `ADD COLUMN ${column}`).join(", ")};
    FOR old IN SELECT oid FROM pg_class JOIN pg_index ON oid = indexrelid WHERE indrelid = ${own}
      AND relname IN (${oldIndexesOf(table).map((name) => `'${name}'`)})
    LOOP EXECUTE 'DROP INDEX ' || old; END LOOP;
  END IF;
END $$`;
	return [
		creation(table),
		upgrade,
		...indexing(table)
	];
}
// js/sql/migration.ts
const ROWS_PER_STEP = 250;
async function prepareSqlite(query, table) {
	const entries = async () => await query("SELECT name, sql FROM sqlite_master WHERE tbl_name = ?", [table]);
	const found = (await entries()).map(({ name }) => name);
	if (found.includes(lastIndexOf(table))) return;
	await query(creation(table), []);
	const additions = KEY_COLUMNS.map((column) => [column, `ALTER TABLE "${table}" ADD COLUMN ${column}`]);
	for (const [column = "", change = ""] of [["is_pending", renaming(table)], ...additions]) {
		const isThere = async () => (await entries()).some(({ name, sql }) => name === table && sql?.includes(column));
		if (await isThere()) continue;
		await query(change, []).catch(async (error) => {
			if (!await isThere()) throw error;
		});
	}
	for (const name of oldIndexesOf(table)) if (found.includes(name)) await query(`DROP INDEX IF EXISTS "${name}"`, []);
	await fillKeys(query, "sqlite", table);
	for (const sql of indexing(table)) await query(sql, []);
}
const KEY_ROWS = {
	sqlite: `SELECT json_extract(value, '$[0]') AS id, json_extract(value, '$[1]') AS status,
    json_extract(value, '$[2]') AS tool, json_extract(value, '$[3]') AS place FROM json_each(?)`,
	postgres: `SELECT value ->> 0 AS id, value ->> 1 AS status, value ->> 2 AS tool,
    CAST(value ->> 3 AS DOUBLE PRECISION) AS place FROM json_array_elements(CAST(CAST(? AS TEXT) AS json))`
};
async function fillKeys(query, dialect, table) {
	const [seen, onward] = dialect === "sqlite" ? [", rowid AS seen", "AND rowid > ? ORDER BY rowid"] : ["", ""];
	const unfilled = `SELECT id, body${seen} FROM "${table}" WHERE run <> '' AND status IS NULL ${onward} LIMIT ${ROWS_PER_STEP}`;
	const fill = `UPDATE "${table}" SET status = keys.status, tool = keys.tool, call_order = keys.place
    FROM (${KEY_ROWS[dialect]}) AS keys WHERE "${table}".id = keys.id AND "${table}".call_order IS NULL`;
	for (let last = 0;;) {
		const rows = await query(unfilled, onward ? [last] : []);
		last = Number(rows.at(-1)?.seen);
		const keyed = rows.map(({ id, body }) => {
			const { status, tool, order } = keysOf(body);
			return [
				id,
				status,
				tool,
				order
			];
		});
		if (rows.length > 0) await query(fill, [JSON.stringify(keyed)]);
		if (rows.length < ROWS_PER_STEP) return;
		await pause();
	}
}
// js/sql/retry.ts
const RETRY_LIMIT_MS = 3e4;
function refuseTransaction(isOpen) {
	if (isOpen) throw new Error("the connection is in a transaction, whose rollback could undo a claim");
}
async function retrying$1(isConflict, action) {
	for (const deadline = Date.now() + RETRY_LIMIT_MS;;) try {
		return await action();
	} catch (error) {
		if (!isConflict(Object(error)) || Date.now() > deadline) throw error;
		await pause(Math.random() * 10);
	}
}
// js/sql/table.ts
const COLUMNS = "id, run, revision, is_pending AS unanswered, expires_at AS deadline, body";
const IDS_PER_READ = 90;
const ROWS_PER_PRUNE = 5e3;
const BYTES_BESIDE_BODY = 1e3;
function toRow(found) {
	const { id, run, revision, unanswered, deadline, body } = found;
	const expiresAt = deadline === null ? null : Number(deadline);
	return {
		id,
		run,
		revision: Number(revision),
		open: Number(unanswered) === 1,
		expiresAt,
		body
	};
}
function given(tests) {
	return Object.entries(tests).filter((test) => test[1] !== void 0);
}
function where(tests) {
	return [tests.map(([sql]) => sql).join(" AND "), ...tests.flatMap(([, ...values]) => values)];
}
function requireFit(body, most = 1e400) {
	if (body.length * 3 + BYTES_BESIDE_BODY <= most) return;
	const bytes = new TextEncoder().encode(body).length + BYTES_BESIDE_BODY;
	if (bytes <= most) return;
	throw new Error(`the row is too large: ${bytes} bytes, where this database holds ${most / 1e6} MB a row; pass a reference in place of large arguments`);
}
function storeOver(database, table) {
	let prepared;
	const query = async (sql, values) => {
		prepared ??= database.prepareTable().catch((error) => {
			prepared = void 0;
			throw error;
		});
		await prepared;
		return database.query(sql, values);
	};
	const select = async (...[condition, ...values]) => (await query(`SELECT ${COLUMNS} FROM "${table}" WHERE ${condition}`, values)).map(toRow);
	async function page(lists, order, side, from, limit) {
		const range = from ? [[
			`(${order}, id) ${side} (?, ?)`,
			from.order,
			from.id
		]] : [];
		const parts = lists.map((tests) => where([...tests, ...range]));
		const direction = side === ">" ? "" : " DESC";
		const sorted = `ORDER BY place${direction}, id${direction} LIMIT ?`;
		const selects = parts.map(([condition]) => `SELECT * FROM (SELECT ${COLUMNS}, ${order} AS place FROM "${table}" WHERE ${condition} ${sorted}) AS part`);
		const values = parts.flatMap(([, ...values]) => [...values, limit]);
		return (await query(`${selects.join(" UNION ALL ")} ${sorted}`, [...values, limit])).map((row) => ({
			...toRow(row),
			order: Number(row.place)
		}));
	}
	const get = async (id) => (await select("id = ?", id))[0];
	const isOpenRun = `NOT EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = ?)`;
	const insert = `INSERT INTO "${table}" (run, revision, is_pending, expires_at, body, status, tool, call_order, id)
    SELECT ?, CAST(? AS INTEGER), CAST(? AS INTEGER), CAST(? AS DOUBLE PRECISION), ?, ?, ?, CAST(? AS DOUBLE PRECISION), ?
    WHERE ${isOpenRun} ON CONFLICT (id) DO NOTHING RETURNING id`;
	const update = `UPDATE "${table}"
    SET run = ?, revision = ?, is_pending = ?, expires_at = ?, body = ?, status = ?, tool = ?, call_order = ?
    WHERE id = ? AND ${isOpenRun} AND revision = ? RETURNING id`;
	const prune = `DELETE FROM "${table}" WHERE id IN (SELECT id FROM "${table}" AS old
    WHERE run <> '' AND call_order >= ? AND call_order < ?
    AND EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = old.run AND COALESCE(marker.expires_at, 0) < ?)
    ORDER BY call_order LIMIT ${ROWS_PER_PRUNE}) RETURNING call_order AS place, status`;
	return {
		get,
		getMany: readingThrough(get, async (ids) => {
			const rows = /* @__PURE__ */ new Map();
			for (let start = 0; start < ids.length; start += IDS_PER_READ) {
				const some = ids.slice(start, start + IDS_PER_READ);
				for (const row of await select(`id IN (${some.map(() => "?")})`, ...some)) rows.set(row.id, row);
			}
			return ids.map((id) => rows.get(id));
		}),
		async stillOpen(ids) {
			const sql = `SELECT id FROM "${table}" WHERE is_pending = 1 AND id IN (${database.eachInList})`;
			return (await query(sql, [JSON.stringify(ids)])).map((row) => row.id);
		},
		async getRevision(id) {
			const [row] = await query(`SELECT revision FROM "${table}" WHERE id = ?`, [id]);
			return row === void 0 ? void 0 : Number(row.revision);
		},
		async put({ id, run, revision, open, expiresAt, body, unlessClosed }) {
			requireFit(body, database.maxRowBytes);
			const { status, tool, order } = keysOf(body);
			const values = [
				run,
				revision,
				Number(open),
				expiresAt,
				body,
				status,
				tool,
				order,
				id,
				unlessClosed ? run : ""
			];
			return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
		},
		listOpen({ run, expiresBefore, limit, after }) {
			const tests = [["is_pending = 1"], ...given({
				"run = ?": run,
				"expires_at < ?": expiresBefore
			})];
			if (limit === void 0) return select(...where(tests));
			return page([tests], expiresBefore === void 0 ? "call_order" : "expires_at", ">", after, limit);
		},
		listDue({ expiresBefore, limit, after }) {
			return page([[["is_pending = 0 AND run <> ''"], ["expires_at < ?", expiresBefore]]], "expires_at", ">", after, limit);
		},
		history({ run, tool, statuses, since, before, limit }) {
			const tests = given({
				"run = ?": run,
				"tool = ?": tool && toolKey(tool),
				"call_order >= ?": since
			});
			return page((statuses ?? [void 0]).map((status) => [
				["run <> ''"],
				...tests,
				...given({ "status = ?": status })
			]), "call_order", "<", before, limit);
		},
		async prune(before) {
			for (let [count, from] = [0, 0];;) {
				const gone = await query(prune, [
					from,
					orderOfTime(Math.ceil(before)),
					before
				]);
				count += gone.filter(({ status }) => status !== "none").length;
				if (gone.length < ROWS_PER_PRUNE) return count;
				from = Math.max(...gone.map(({ place }) => Number(place)));
			}
		}
	};
}
// js/sql/postgres.ts
const CREATION_LOCK = 0x67617465;
const CONFLICTS = ["40001", "40P01"];
const INSUFFICIENT_PRIVILEGE = "42501";
function connect$1(pool) {
	if (typeof pool === "function" && reading("pool", () => "unsafe" in pool)) return async (sql, values) => {
		refuseTransaction("savepoint" in pool);
		return [...await pool.unsafe(sql, values)];
	};
	members(pool, "pool", { query: callback });
	const client = pool;
	return async (sql, values) => {
		const { rows } = await client.query(sql, values);
		refuseTransaction(client.getTransactionStatus?.() === "T");
		return rows;
	};
}
function createPostgresStore(pool, options = {}) {
	const [send, table] = [connect$1(pool), readTable(options)];
	const query = (sql, values) => {
		let count = 0;
		const numbered = sql.replaceAll("?", () => `$${++count}`);
		return retrying$1(({ code }) => CONFLICTS.includes(code), () => send(numbered, values));
	};
	const exists = async (name) => (await query("SELECT 1 WHERE to_regclass(?) IS NOT NULL", [`"${name}"`])).length > 0;
	const defineTable = async () => {
		if (await exists(lastIndexOf(table))) return;
		try {
			await send([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...postgresDefinition(table)].join("; "));
		} catch (cause) {
			if (Object(cause).code !== INSUFFICIENT_PRIVILEGE) throw cause;
			throw new Error(`the table ${table} must be created or upgraded (${messageOf(cause)}): as a role that may, run the SQL of approvalSchema("postgres") or approvals.postgres.sql`, { cause });
		}
	};
	const prepareTable = () => defineTable().then(() => fillKeys(query, "postgres", table));
	return storeOver({
		query,
		prepareTable,
		eachInList: "SELECT json_array_elements_text(CAST(CAST(? AS TEXT) AS JSON))"
	}, table);
}
// js/sql/libsql.ts
async function writeToFile(client, sql, args) {
	const transaction = await client.transaction("deferred");
	try {
		await transaction.executeMultiple("ROLLBACK; BEGIN IMMEDIATE");
		const { rows } = await transaction.execute({
			sql,
			args
		});
		await transaction.commit();
		return rows;
	} finally {
		transaction.close();
	}
}
const lastTurns = /* @__PURE__ */ new WeakMap();
function overLibsql(client) {
	const execute = async (sql, args) => (await client.execute({
		sql,
		args
	})).rows;
	let isFile;
	return async (sql, args) => {
		refuseTransaction("commit" in client);
		isFile ??= client.protocol === "file" && (await execute("SELECT 1 FROM pragma_database_list WHERE file <> ''", [])).length > 0;
		if (!isFile) return execute(sql, args);
		return inTurn(lastTurns, client, () => sql.startsWith("SELECT") ? execute(sql, args) : writeToFile(client, sql, args));
	};
}
// js/sql/sqlite.ts
const SQLITE_BUSY = 5;
const CLOUDFLARE_ROW_BYTES = 2e6;
function isBusy({ errcode, code }) {
	return (Number(errcode) & 255) === SQLITE_BUSY || /^(SQLITE_BUSY|TRANSACTION_ACTIVE)/.test(String(code));
}
function connectLocal(database) {
	members(database, "database", { prepare: callback });
	const statements = /* @__PURE__ */ new Map();
	return { run(sql, values) {
		refuseTransaction(database.isTransaction ?? database.inTransaction);
		if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
		const statement = statements.get(sql);
		if (statement?.reader !== false) return statement?.all(...values) ?? [];
		statement.run?.(...values);
		return [];
	} };
}
function has(database, name) {
	return reading("database", () => name in database);
}
function connect(database) {
	object(database, "database");
	if (has(database, "execute")) return { run: overLibsql(database) };
	if (has(database, "batch")) {
		const run = async (sql, values) => (await database.prepare(sql).bind(...values).all()).results;
		return {
			run,
			maxRowBytes: CLOUDFLARE_ROW_BYTES
		};
	}
	if (has(database, "databaseSize")) return {
		run: (sql, values) => database.exec(sql, ...values).toArray(),
		maxRowBytes: CLOUDFLARE_ROW_BYTES
	};
	return connectLocal(database);
}
function nameOversize(cause) {
	if (!/SQLITE_TOOBIG|string or blob too big/.test(messageOf(cause))) throw cause;
	throw new Error("the row is too large for this database; a Durable Object holds 2 MB a row", { cause });
}
function createSqliteStore(database, options = {}) {
	const { run, maxRowBytes } = connect(database);
	const table = readTable(options);
	const query = (sql, values) => retrying$1(isBusy, () => run(sql, values)).catch(nameOversize);
	return storeOver({
		query,
		eachInList: "SELECT value FROM json_each(?)",
		prepareTable: () => prepareSqlite(query, table),
		maxRowBytes
	}, table);
}
// js/cli/approvals/database.ts
const DATABASE_FLAGS = {
	db: { type: "string" },
	table: { type: "string" }
};
const DATABASE_HELP = `  --db FILE|URL       a SQLite file or a postgres:// URL (default: $GATEWRIGHT_DB)
  --table NAME        its table (default: gatewright_approvals)`;
async function openPostgres(url, table, isBusy) {
	const { postgres } = await import("./vendor/postgres.js");
	const sql = postgres(url, {
		max: isBusy ? 10 : 4,
		connect_timeout: 10,
		onnotice() {}
	});
	return {
		store: createPostgresStore(isBusy ? { query: async (text, values) => ({ rows: await sql.unsafe(text, values, { prepare: Boolean(values?.length) }) }) } : sql, { table }),
		select: (text) => sql.unsafe(text),
		close: () => sql.end({ timeout: 1 })
	};
}
function loadSqlite() {
	const sqlite = process.getBuiltinModule?.("node:sqlite");
	if (sqlite) return sqlite;
	throw codedError("unsupported_platform", `a SQLite file needs node:sqlite, which Node ${process.versions.node} lacks: use Node 22.13 or later, or give --db a postgres:// URL`);
}
function openSqlite(path, table, creates) {
	const { DatabaseSync } = loadSqlite();
	const isNew = !existsSync(path);
	if (isNew && !creates) throw new Error("there is no such file");
	if (isNew) {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, "", {
			flag: "a",
			mode: 384
		});
	}
	const database = new DatabaseSync(path);
	database.exec("PRAGMA secure_delete = ON");
	try {
		if (isNew) database.exec("PRAGMA journal_mode = WAL");
	} catch {}
	const select = async (sql) => database.prepare(sql).all();
	return {
		store: createSqliteStore(database, { table }),
		select,
		close: () => database.close()
	};
}
async function openDatabase(flags, creates, { isBusy = false } = {}) {
	const [address, table] = [flags.db ?? process.env.GATEWRIGHT_DB, readTable({ table: flags.table })];
	if (!address) throw argumentError("--db must name a SQLite file or a postgres:// URL");
	const isUrl = /^postgres(ql)?:\/\//i.test(address);
	if (!isUrl && /^\w\w+:\/\//.test(address)) throw argumentError("--db takes a SQLite file's path or a postgres:// URL, and no other URL");
	let connection;
	try {
		connection = isUrl ? await openPostgres(address, table, isBusy) : openSqlite(address, table, creates);
		const { store, select, close } = connection;
		if (!creates) await select(`SELECT 1 FROM "${table}" LIMIT 1`);
		if (await select(`SELECT is_open FROM "${table}" LIMIT 0`).then(Boolean, () => false)) complain(`upgrading the table ${table}, which gatewright 0.1.0 will no longer be able to use`);
		await store.get("");
		const idsFrom = async (start) => {
			const range = `id BETWEEN '${start.padEnd(64, "0")}' AND '${start.padEnd(64, "f")}'`;
			return (/^[0-9a-f]{1,64}$/.test(start) ? await select(`SELECT id FROM "${table}" WHERE ${range} AND run <> '' AND status <> 'none' LIMIT 2`) : []).map((row) => row.id);
		};
		return {
			store,
			address,
			isRemote: isUrl,
			idsFrom,
			close
		};
	} catch (cause) {
		await connection?.close();
		throw codedError("store_failed", `${isUrl ? "PostgreSQL" : address}: ${messageOf(cause) || Object(cause).code}`, { cause });
	}
}
// js/cli/approvals/answers.ts
function lastAnswerIn({ record }) {
	const settlement = record?.gate.settlement;
	if (settlement?.kind !== "human_allowed" && settlement?.kind !== "human_refused") return void 0;
	return {
		verb: settlement.kind === "human_allowed" ? "approved" : "refused",
		approver: settlement.who.approver,
		provenBy: record?.approverProvenBy,
		when: settlement.when,
		note: settlement.note
	};
}
function answersIn(story) {
	const { ask, record, revocation } = story;
	const answers = ((ask ?? record)?.approvedBy ?? []).map((vote) => ({
		...vote,
		verb: "approved"
	}));
	const last = lastAnswerIn(story);
	if (last && (answers.length === 0 || last.verb === "refused")) answers.push(last);
	answers.unshift(...(record?.unusedApprovals ?? []).map((it) => ({
		...it,
		verb: "approved",
		isUnused: true
	})));
	if (revocation?.by === "person") answers.push({
		...revocation,
		verb: "revoked"
	});
	return answers;
}
function decidedBy({ record }) {
	const decider = record && deciderOf(record);
	if (decider?.kind === "approver") return decider.names.join(", ") || `a ${decider.party}`;
	return decider?.kind === "nobody" ? decider.ending : decider?.kind;
}
// js/inbox/names.ts
const PROOFS = {
	token: "by token",
	"sign-in": "by sign-in",
	none: "only typed"
};
function provenName(name, proof = "none") {
	return name === void 0 ? void 0 : `${name} (${PROOFS[proof]})`;
}
// js/inbox/readable-lines.ts
const STEP = "  ";
function addLines(lines, value, indent, label) {
	if (typeof value === "string" && value.includes("\n")) {
		lines.push(`${indent}${label}(text)`);
		for (const line of value.split("\n")) lines.push(`${indent}${STEP}| ${line}`);
		return;
	}
	const members = hasMembers(value) ? Object.entries(value) : [];
	if (members.length === 0) {
		lines.push(`${indent}${label}${exactJson(value)}`);
		return;
	}
	const isList = Array.isArray(value);
	lines.push(`${indent}${label}${isList ? "[" : "{"}`);
	for (const [key, member] of members) addLines(lines, member, indent + STEP, isList ? "" : `${JSON.stringify(key)}: `);
	lines.push(`${indent}${isList ? "]" : "}"}`);
}
function readableLines(value) {
	const lines = [];
	addLines(lines, value, "", "");
	return lines;
}
// node_modules/diff/libesm/diff/base.js
var Diff = class {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (value) => {
			value = this.postProcess(value, options);
			if (callback) {
				setTimeout(function() {
					callback(value);
				}, 0);
				return;
			} else return value;
		};
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let editLength = 1;
		let maxEditLength = newLen + oldLen;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const bestPath = [{
			oldPos: -1,
			lastComponent: void 0
		}];
		let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
		if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		const execEditLength = () => {
			for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
				let basePath;
				const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
				if (removePath) bestPath[diagonalPath - 1] = void 0;
				let canAdd = false;
				if (addPath) {
					const addPathNewPos = addPath.oldPos - diagonalPath;
					canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
				}
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[diagonalPath] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
				else {
					bestPath[diagonalPath] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			setTimeout(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			}, 0);
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(lastComponent, newTokens, oldTokens) {
		const components = [];
		let nextComponent;
		while (lastComponent) {
			components.push(lastComponent);
			nextComponent = lastComponent.previousComponent;
			delete lastComponent.previousComponent;
			lastComponent = nextComponent;
		}
		components.reverse();
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	equals(left, right, options) {
		if (options.ignoreCase) {
			left = left.toLowerCase();
			right = right.toLowerCase();
		}
		return left.trim() === right.trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes || options.oneChangePerToken) return changes;
		let lastKeep = null;
		let insertion = null;
		let deletion = null;
		changes.forEach((change) => {
			if (change.added) insertion = change;
			else if (change.removed) deletion = change;
			else {
				if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, options.intlSegmenter);
				lastKeep = change;
				insertion = null;
				deletion = null;
			}
		});
		if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, options.intlSegmenter);
		return changes;
	}
};
new WordDiff();
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	equals(left, right, options) {
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !left.includes("\n")) left = left.trim();
			if (!options.newlineIsToken || !right.includes("\n")) right = right.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (left.endsWith("\n")) left = left.slice(0, -1);
			if (right.endsWith("\n")) right = right.slice(0, -1);
		}
		return super.equals(left, right, options);
	}
};
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
	return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	const retLines = [], linesAndNewlines = value.split(/(\n|\r\n)/);
	if (!linesAndNewlines[linesAndNewlines.length - 1]) linesAndNewlines.pop();
	for (let i = 0; i < linesAndNewlines.length; i++) {
		const line = linesAndNewlines[i];
		if (i % 2 && !options.newlineIsToken) retLines[retLines.length - 1] += line;
		else retLines.push(line);
	}
	return retLines;
}
// node_modules/diff/libesm/diff/sentence.js
function isSentenceEndPunct(char) {
	return char == "." || char == "!" || char == "?";
}
var SentenceDiff = class extends Diff {
	tokenize(value) {
		var _a;
		const result = [];
		let tokenStartI = 0;
		for (let i = 0; i < value.length; i++) {
			if (i == value.length - 1) {
				result.push(value.slice(tokenStartI));
				break;
			}
			if (isSentenceEndPunct(value[i]) && value[i + 1].match(/\s/)) {
				result.push(value.slice(tokenStartI, i + 1));
				i = tokenStartI = i + 1;
				while ((_a = value[i + 1]) === null || _a === void 0 ? void 0 : _a.match(/\s/)) i++;
				result.push(value.slice(tokenStartI, i + 1));
				tokenStartI = i + 1;
			}
		}
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	equals(left, right, options) {
		return super.equals(left.replace(/,([\r\n])/g, "$1"), right.replace(/,([\r\n])/g, "$1"), options);
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (replacer) obj = replacer(key === void 0 ? "" : key, obj);
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		canonicalizedObj = new Array(obj.length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < obj.length; i += 1) canonicalizedObj[i] = canonicalize(obj[i], stack, replacementStack, replacer, String(i));
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (obj && obj.toJSON) obj = obj.toJSON();
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = {};
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj)
 /* istanbul ignore else */
		if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			canonicalizedObj[key] = canonicalize(obj[key], stack, replacementStack, replacer, key);
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
new ArrayDiff();
// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
	let optionsObj;
	if (!options) optionsObj = {};
	else if (typeof options === "function") optionsObj = { callback: options };
	else optionsObj = options;
	if (typeof optionsObj.context === "undefined") optionsObj.context = 4;
	const context = optionsObj.context;
	if (optionsObj.newlineIsToken) throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
	if (!optionsObj.callback) return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
	else {
		const { callback } = optionsObj;
		diffLines(oldStr, newStr, Object.assign(Object.assign({}, optionsObj), { callback: (diff) => {
			const patch = diffLinesResultToPatch(diff);
			callback(patch);
		} }));
	}
	function diffLinesResultToPatch(diff) {
		if (!diff) return;
		diff.push({
			value: "",
			lines: []
		});
		function contextLines(lines) {
			return lines.map(function(entry) {
				return " " + entry;
			});
		}
		const hunks = [];
		let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
		for (let i = 0; i < diff.length; i++) {
			const current = diff[i], lines = current.lines || splitLines(current.value);
			current.lines = lines;
			if (current.added || current.removed) {
				if (!oldRangeStart) {
					const prev = diff[i - 1];
					oldRangeStart = oldLine;
					newRangeStart = newLine;
					if (prev) {
						curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
						oldRangeStart -= curRange.length;
						newRangeStart -= curRange.length;
					}
				}
				for (const line of lines) curRange.push((current.added ? "+" : "-") + line);
				if (current.added) newLine += lines.length;
				else oldLine += lines.length;
			} else {
				if (oldRangeStart) {
					if (lines.length <= context * 2 && i < diff.length - 2) for (const line of contextLines(lines)) curRange.push(line);
					else {
						const contextSize = Math.min(lines.length, context);
						for (const line of contextLines(lines.slice(0, contextSize))) curRange.push(line);
						const hunk = {
							oldStart: oldRangeStart,
							oldLines: oldLine - oldRangeStart + contextSize,
							newStart: newRangeStart,
							newLines: newLine - newRangeStart + contextSize,
							lines: curRange
						};
						hunks.push(hunk);
						oldRangeStart = 0;
						newRangeStart = 0;
						curRange = [];
					}
				}
				oldLine += lines.length;
				newLine += lines.length;
			}
		}
		for (const hunk of hunks) for (let i = 0; i < hunk.lines.length; i++) if (hunk.lines[i].endsWith("\n")) hunk.lines[i] = hunk.lines[i].slice(0, -1);
		else {
			hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
			i++;
		}
		return {
			oldFileName,
			newFileName,
			oldHeader,
			newHeader,
			hunks
		};
	}
}
function splitLines(text) {
	const hasTrailingNl = text.endsWith("\n");
	const result = text.split("\n").map((line) => line + "\n");
	if (hasTrailingNl) result.pop();
	else result.push(result.pop().slice(0, -1));
	return result;
}
// js/cli/approvals/edits.ts
const PATIENCE_MS$1 = 1e3;
const CONTEXT_LINES = 2;
function changedLines(original, edited) {
	const [before, after] = [original === void 0 ? [] : readableLines(original), readableLines(edited)];
	const textOf = (lines) => lines.map((line) => `${line}\n`).join("");
	const options = {
		context: CONTEXT_LINES,
		timeout: PATIENCE_MS$1
	};
	const patch = structuredPatch("", "", textOf(before), textOf(after), "", "", options);
	if (!patch) return [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
	return patch.hunks.flatMap(({ lines }, at) => at > 0 ? [" …", ...lines] : lines);
}
function idOfEdit(args) {
	return createHash("sha256").update(versionOf(args)).digest("hex").slice(0, 16);
}
// js/cli/approvals/display.ts
const SHORT_ID = 10;
const SHORT_ARGS = 100;
const SHORT_EDIT = {
	lines: 20,
	chars: 200
};
const STATUS_WIDTH = 11;
const timeOf = (ms) => ms === void 0 || ms > 8e15 ? "-" : `${new Date(ms).toISOString().slice(0, 19)}Z`;
function startOf$2(text, length) {
	return text.length > length ? `${text.slice(0, length).toWellFormed()}… (see show)` : text;
}
const lineOf$1 = (...cells) => cells.filter(Boolean).join("  ");
const indented$1 = (lines) => lines.map((line) => `  ${line}`);
const printed = (lines) => lines.map((line) => line.replace(/[^\t]+/g, visible)).join("\n");
function labelled(label, text) {
	if (!text.includes("\n")) return [`${label}: ${text}`];
	return [`${label}:`, ...text.split(/\r?\n/).map((line) => `  | ${line}`)];
}
function editLines(label, original, edited, isBrief) {
	if (edited === void 0) return [];
	const lines = changedLines(original, edited);
	if (lines.length === 0) return [`${label}: ${ONLY_MASKED}`];
	const shown = isBrief ? lines.slice(0, SHORT_EDIT.lines).map((line) => startOf$2(line, SHORT_EDIT.chars)) : lines;
	const rest = lines.length - shown.length;
	return [
		original === void 0 ? `${label} (the original was not kept):` : `${label}:`,
		...indented$1(shown),
		...rest > 0 ? [`  … ${counted(rest, "more line")} (see show)`] : []
	];
}
const editIn = (story) => withoutEditSecrets(story, withoutSecrets).record?.approvedArgs;
function answerLines(story, edit, isBrief) {
	const { ask, record } = story;
	const original = (ask ?? record)?.args;
	const linesOf = ({ verb, approver, provenBy, when, note, args, argsDigest, isUnused }) => [
		`${verb} by: ${provenName(approver, provenBy) ?? "a person"} at ${timeOf(when)}${isUnused ? ", which went unused" : ""}`,
		...indented$1(note === void 0 ? [] : labelled("note", note)),
		...indented$1(args === void 0 ? [] : editLines(`with the edit ${idOfEdit(args)}`, original, args, isBrief)),
		...indented$1(args === void 0 && argsDigest !== void 0 ? ["with an edit, which was not kept"] : [])
	];
	return [...answersIn(story).flatMap(linesOf), ...editLines("edit", original, edit, isBrief)];
}
function grantOf({ record }) {
	return {
		remembered: record?.remember && "for the rest of the run",
		"allowed by the approval of": record?.rememberedFrom?.slice(0, SHORT_ID)
	};
}
function summaryOf$1(story, head) {
	const { args, context, requester } = story.ask ?? story.record ?? {};
	const server = serverIn(context);
	const where = [server && `on ${server}`, requester && `for ${requester}`];
	const edit = editIn(story);
	const start = startOf$2(edit === void 0 ? exactJson(args) ?? "" : `edited to ${exactJson(edit)}`, SHORT_ARGS);
	const line = lineOf$1(story.id.slice(0, SHORT_ID), head, start, where.filter(Boolean).join(", "));
	return printed([line, ...indented$1([...answerLines(story, edit, true), ...factLines(grantOf(story))])]);
}
const tallyOf = (ask) => ask?.approvals ? `${countedApprovals(ask)}/${ask.approvals}` : "";
function askSummary(ask) {
	return summaryOf$1({
		...ask,
		status: "pending",
		ask
	}, lineOf$1(timeOf(ask.askedAt), ask.tool, tallyOf(ask)));
}
function storySummary(story) {
	const { calledAt, status, tool, ask } = story;
	const by = decidedBy(story);
	return summaryOf$1(story, lineOf$1(timeOf(calledAt), status.padEnd(STATUS_WIDTH), tool, by ? `(${by})` : tallyOf(ask)));
}
function factLines(facts) {
	return Object.entries(facts).flatMap(([name, fact]) => fact === void 0 ? [] : labelled(name, String(fact)));
}
function valueLines(values) {
	return Object.entries(values).flatMap(([name, value]) => {
		if (value === void 0) return [];
		const [first, ...rest] = readableLines(value);
		return [`${name}: ${first}`, ...rest];
	});
}
function storyText(story) {
	const { ask, record, revocation } = story;
	const { context, requester, requesterProvenBy, rule, reason, spend, approvers, args, argsDigest } = ask ?? record ?? {};
	const time = (ms) => ms === void 0 ? void 0 : timeOf(ms);
	const last = lastAnswerIn(story);
	const names = (last?.verb === "approved" && record?.approvedBy ? record.approvedBy : [last]).map((it) => provenName(it?.approver, it?.provenBy)).join(", ");
	const call = factLines({
		id: story.id,
		status: story.status,
		tool: story.tool,
		server: serverIn(context) || void 0,
		run: story.runId,
		call: story.callId,
		called: timeOf(story.calledAt),
		expires: time(ask?.expiresAt),
		requester: provenName(requester, requesterProvenBy),
		rule,
		reason,
		"policy failure": record?.policyFailure,
		budget: spend && `${spend.amount} of ${spend.limit} in ${spend.budget}${spend.overLimit ? ", which had no room" : ""}`,
		approvers: approvers?.join(", "),
		"approvals needed": ask?.approvals
	});
	const sequel = factLines({
		"decided by": names || decidedBy(story),
		decided: time(record?.gate.settlement?.when),
		...grantOf(story),
		"valid until": time(record?.validUntil),
		"revoked by": revocation?.by === "policy" ? `the policy at ${timeOf(revocation.when)}` : void 0,
		"revoked because": revocation?.reason,
		started: time(story.claimedAt),
		finished: time(story.finishedAt),
		error: story.error,
		digest: argsDigest
	});
	const edit = editIn(story);
	const values = valueLines({
		context: withoutSchema(context),
		arguments: args,
		"edited to": edit
	});
	return printed([
		...call,
		...answerLines(story, edit, false),
		...sequel,
		...values
	]);
}
// js/cli/approvals/names.ts
function userName() {
	if (process.env.SUDO_USER) return process.env.SUDO_USER;
	try {
		return userInfo().username;
	} catch {
		return `user ${process.getuid?.()}`;
	}
}
function readName(name = userName()) {
	if (foldName(name) !== "") return name;
	throw wrongArgument("--as", "a name", name);
}
// js/cli/approvals/deciding.ts
const WRONG_PERSON = ["self_approval", "not_an_approver"];
const personOf = (flags) => ({
	approver: readName(flags.as),
	groups: flags.group,
	note: flags.note
});
const isSameName = (one, other) => foldName(one) === foldName(other);
async function reread(gate, story) {
	return await gate.get(story.id) ?? story;
}
function stateOf(story) {
	const { status, record, revocation } = story;
	if (revocation) return `the approval was already revoked by ${revocation.approver ?? `the ${revocation.by}`}`;
	const kind = record?.gate.settlement?.kind;
	if (kind?.endsWith("_expired")) return "the ask had expired";
	if (kind === "task_aborted") return "its run had ended";
	return `the call is ${status}, as decided by ${decidedBy(story)}`;
}
function editCalled(id, { approvedBy = [] }) {
	const edit = approvedBy.find(({ args }) => args !== void 0 && idOfEdit(args) === id)?.args;
	if (edit !== void 0) return edit;
	throw argumentError(`--edit: this call has no edit ${describe(id)}. It may have been replaced, so read it again`);
}
function repeatedVote(before, after) {
	const earlierOf = ({ approver, args }) => before.ask?.approvedBy?.find((it) => isSameName(it.approver, approver) && versionOf(it.args) === versionOf(args));
	const earlier = (after.ask?.approvedBy ?? []).map(earlierOf);
	return earlier.includes(void 0) ? void 0 : earlier.at(-1);
}
const approve = async (gate, before, flags) => {
	const args = flags.edit !== void 0 && before.ask ? editCalled(flags.edit, before.ask) : void 0;
	const answer = await gate.decide(before.id, {
		...personOf(flags),
		decidedBy: "person",
		allow: true,
		args
	});
	const after = await reread(gate, before);
	if (answer.status === "pending") {
		const repeated = repeatedVote(before, after);
		if (!repeated) return void 0;
		const effect = flags.note && flags.note !== repeated.note ? ". Only the note was replaced" : "";
		return `${repeated.approver} had already approved it, and another person must${effect}`;
	}
	if (answer.status === "already_settled" || lastAnswerIn(after)?.verb !== "approved") return stateOf(after);
	const { gate: outcome, reason, rule, policyFailure, spend } = answer.record;
	if (outcome.disposition.kind === "allowed") return void 0;
	if (spend?.overLimit) return `the budget ${spend.budget} has no room for it`;
	return ["the policy denied it", reason ?? rule ?? policyFailure].filter(Boolean).join(": ");
};
const deny = async (gate, before, flags) => {
	const answer = await gate.decide(before.id, {
		...personOf(flags),
		decidedBy: "person",
		allow: false
	});
	const after = await reread(gate, before);
	if (answer.status === "settled" && lastAnswerIn(after)?.verb === "refused") return void 0;
	return stateOf(after) + (after.status === "approved" ? "; revoke withdraws an approval" : "");
};
const revoke = async (gate, before, flags) => {
	const person = personOf(flags);
	const after = await gate.revoke(before.id, person);
	const withdrawal = (story) => {
		const last = lastAnswerIn(story);
		return story.revocation ?? (last?.verb === "refused" ? last : void 0);
	};
	const made = withdrawal(before) ? void 0 : withdrawal(after);
	if (made && (flags.gate !== void 0 || isSameName(made.approver ?? "", person.approver))) return void 0;
	if (after.claimedAt === void 0 || after.revocation) return stateOf(after);
	return `the call had already started, at ${timeOf(after.claimedAt)}`;
};
const DECISIONS = {
	approve,
	deny,
	revoke
};
function adviceOn$2({ ask, status, revocation }) {
	if (revocation && status !== "revoked") return ["The call had started. Its tool is no longer allowed for the rest of the run."];
	if (!ask) return [];
	if (!ask.approvedBy?.some(({ args }) => args !== void 0)) return ["More people must approve it."];
	return ["More people must approve it. Approvals add up only where they are for the same arguments.", "To approve an edit, add --edit with the id that is printed above it."];
}
async function decideCall(action, gate, before, flags) {
	const whyNot = await DECISIONS[action](gate, before, flags).catch((error) => {
		if (WRONG_PERSON.includes(Object(error).code)) return messageOf(error);
		throw error;
	});
	const story = await reread(gate, before);
	if (flags.json) console.log(printableJson(story));
	else console.log(story.status === "pending" && story.ask ? askSummary(story.ask) : storySummary(story));
	if (whyNot !== void 0) {
		complain(`that did not count: ${whyNot}`);
		return 1;
	}
	if (!flags.json) for (const advice of adviceOn$2(story)) console.log(printable(advice));
	return 0;
}
// js/cli/approvals/flags.ts
const text$7 = { type: "string" };
const FLAGS$4 = {
	...DATABASE_FLAGS,
	gate: text$7,
	json: { type: "boolean" },
	run: text$7,
	tool: text$7,
	status: text$7,
	since: text$7,
	limit: text$7,
	as: text$7,
	group: {
		type: "string",
		multiple: true
	},
	note: text$7,
	edit: text$7,
	policy: text$7,
	rules: text$7,
	before: text$7
};
const parse$2 = (args) => parseArgs({
	args,
	allowPositionals: true,
	tokens: true,
	options: FLAGS$4
});
const EVERYWHERE = [
	"db",
	"table",
	"gate",
	"json"
];
const LISTING = { flags: [
	"run",
	"tool",
	"status",
	"since",
	"limit"
] };
const DECISION = {
	operand: "ID",
	flags: [
		"as",
		"group",
		"note"
	]
};
const FORMS = {
	list: LISTING,
	history: LISTING,
	export: LISTING,
	show: {
		operand: "ID",
		flags: []
	},
	approve: {
		operand: "ID",
		flags: [
			...DECISION.flags,
			"edit",
			"policy",
			"rules"
		]
	},
	deny: DECISION,
	revoke: DECISION,
	sweep: { flags: [] },
	close: {
		operand: "RUN",
		flags: []
	},
	prune: { flags: ["before"] }
};
const ACTIONS$1 = Object.keys(FORMS);
function requireTaken(action, name) {
	const takers = ACTIONS$1.filter((it) => FORMS[it].flags.includes(name));
	if (EVERYWHERE.includes(name) || takers.includes(action)) return;
	throw argumentError(`${action} takes no --${name}, which is for ${takers.join(", ")}`);
}
function readCommand(args) {
	const { values: flags, positionals, tokens } = parse$2(args);
	const [word, ...operands] = positionals;
	const action = oneOf(ACTIONS$1)(word, "the word after approvals");
	const { operand } = FORMS[action];
	if (operands.length !== (operand ? 1 : 0)) throw argumentError(`${action} takes ${operand ? `one ${operand}` : "no ID"}`);
	const names = tokens.flatMap((token) => token.kind === "option" ? [token.name] : []);
	for (const [at, name] of names.entries()) {
		requireTaken(action, name);
		if (name !== "group" && names.indexOf(name) < at) throw argumentError(`--${name} can be given only once`);
	}
	return {
		action,
		operand: operands[0] ?? "",
		flags
	};
}
// js/cli/flags.ts
function wholeNumber(given, flag, least) {
	if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given);
	throw wrongArgument(flag, `a whole number from ${least} up`, given);
}
function milliseconds(time, flag) {
	const ms = gateWasm.call("milliseconds", time);
	if (ms !== void 0) return ms;
	throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m, 1h or 7d", time);
}
const timeOrZero = (time, flag) => /^0[a-z]*$/.test(time) ? 0 : milliseconds(time, flag);
// js/cli/approvals/moment.ts
const DATE = /^(\d{4}-\d\d)(-\d\d)?(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([+-]\d\d):?(\d\d))?$/i;
const WANTED = "a date such as 2026-12-25 or 2026-12-25T09:30, or a time before now such as 90m, 24h or 7d";
function dateIn(given) {
	const [, month, day = "-01", time = "00:00", zoneHours = "+00", zoneMinutes = "00"] = DATE.exec(given) ?? [];
	return (/* @__PURE__ */ new Date(`${month}${day}T00:00Z`)).toJSON()?.startsWith(`${month}${day}`) ? Date.parse(`${month}${day}T${time}${zoneHours}:${zoneMinutes}`) : NaN;
}
function timeAgo(given, flag) {
	try {
		return Date.now() - milliseconds(given, flag);
	} catch (error) {
		if (Object(error).code === "invalid_argument") return NaN;
		throw error;
	}
}
function readMoment(given, flag) {
	const moment = DATE.test(given) ? dateIn(given) : timeAgo(given, flag);
	if (Number.isNaN(moment)) throw wrongArgument(flag, WANTED, given);
	return Math.max(Math.floor(moment), 0);
}
// js/cli/approvals/listing.ts
const PAGE$2 = 200;
const HISTORY_CALLS = 100;
async function print(text) {
	if (process.stdout.write(`${text}\n`)) return true;
	if (!process.stdout.writable) return false;
	return once(process.stdout, "drain").then(() => true, () => false);
}
async function printAll(items, limit, textOf) {
	let count = 0;
	for await (const item of items) {
		if (count === limit) return {
			count,
			hasMore: true
		};
		count++;
		if (!await print(textOf(item))) break;
	}
	return {
		count,
		hasMore: false
	};
}
function filterOf({ run, tool, status, since }) {
	return {
		runId: run,
		tool,
		status: optional(oneOf(CALL_STATUSES))(status, "--status"),
		since: since === void 0 ? void 0 : readMoment(since, "--since")
	};
}
const limitOf = ({ limit }, usual = 1e400) => limit === void 0 ? usual : wholeNumber(limit, "--limit", 1);
async function* asksIn(gate, flags) {
	const { runId, tool, since = 0 } = filterOf(flags);
	for (let page = await gate.pending({
		runId,
		limit: PAGE$2
	}); page.length > 0;) {
		yield* page.filter((ask) => (tool ?? ask.tool) === ask.tool && ask.askedAt >= since);
		page = page.length < PAGE$2 ? [] : await gate.pending({
			runId,
			limit: PAGE$2,
			after: page.at(-1)
		});
	}
}
async function* storiesIn(gate, flags) {
	const filter = filterOf(flags);
	let cursor;
	do {
		const page = await gate.history({
			...filter,
			limit: PAGE$2,
			cursor
		});
		yield* page.items;
		cursor = page.cursor;
	} while (cursor !== void 0);
}
async function* reversed(items) {
	const all = [];
	for await (const item of items) all.push(item);
	yield* all.reverse();
}
const storyJson = (story) => printableJson(withoutEditSecrets(story, withoutSecrets));
async function listCalls(gate, flags) {
	const { json, status = "pending", run, tool, since } = flags;
	const { count } = await (status === "pending" ? printAll(asksIn(gate, flags), limitOf(flags), json ? printableJson : askSummary) : printAll(reversed(storiesIn(gate, flags)), limitOf(flags), json ? storyJson : storySummary));
	if (count > 0 || json) return;
	if (status !== "pending") console.log("No call fits.");
	else console.log((run ?? tool ?? since) === void 0 ? "No ask is open." : "No open ask fits.");
}
async function printHistory(gate, flags) {
	const textOf = flags.json ? storyJson : storySummary;
	const { count, hasMore } = await printAll(storiesIn(gate, flags), limitOf(flags, HISTORY_CALLS), textOf);
	if (count === 0 && !flags.json) console.log("No call fits.");
	if (hasMore && flags.limit === void 0) complain(`these are the latest ${count}; --limit gives more`);
}
function logLine(call) {
	const { record, ask, ...story } = withoutEditSecrets(call, withoutSecrets);
	return printableJson({
		...ask ? withoutAskSecrets(ask, withoutSecrets) : record,
		...story
	});
}
async function exportCalls(gate, flags) {
	await printAll(storiesIn(gate, flags), limitOf(flags), logLine);
}
// js/cli/approvals/policy.ts
async function loadPolicy(file) {
	if (file === void 0) return void 0;
	const exported = await import(pathToFileURL(resolve(file)).href).catch((cause) => {
		throw argumentError(`--policy ${file}: ${messageOf(cause)}`, TypeError, { cause });
	});
	const policy = [exported.default, exported.policy].find((it) => typeof it === "function");
	if (policy) return policy;
	throw argumentError(`--policy ${file} must export a function, by default or as policy`);
}
function loadRules(file) {
	const { rules, root } = readRules(file);
	return {
		rules,
		root,
		policy: (call) => rules.ruleOn(call, Object(call.context).place).answer
	};
}
async function loadPolicies(flags) {
	const [rules, own] = [flags.rules === void 0 ? void 0 : loadRules(flags.rules), await loadPolicy(flags.policy)];
	if (rules === void 0 || own === void 0) return rules?.policy ?? own;
	return async (call, options) => rules.rules.together(await own(call, options), call, Object(call.context).place);
}
// js/cli/approvals/remote-gate.ts
const RETRY_MS$3 = 2e3;
const PAGE$1 = 500;
const SEARCHED_PAGES = 4;
function openRemoteGate(url) {
	const connection = new Connection(url);
	const read = (route, body = {}) => connection.send(route, () => body, { retryForMs: RETRY_MS$3 });
	async function approveEdit(id, { note, args }) {
		const { ask, record } = await read("get", { id });
		const action = {
			id,
			action: "approve",
			argsDigest: (ask ?? record)?.argsDigest,
			note,
			args
		};
		const { story, wasInTime } = await connection.send("inbox", () => action);
		if (!story.record) return {
			status: "pending",
			record: void 0
		};
		return {
			status: wasInTime ? "settled" : "already_settled",
			record: story.record
		};
	}
	const gate = {
		pending({ after, ...filter } = {}) {
			return read("pending", {
				...filter,
				after: typeof after === "object" ? after.id : after
			});
		},
		history: (filter) => read("history", filter),
		get: (id) => read("get", { id }),
		decide(id, decision) {
			const { allow, note, args } = decision;
			return args === void 0 ? connection.send("decide", () => ({
				id,
				allow,
				note
			})) : approveEdit(id, decision);
		},
		revoke: (id, by) => connection.send("revoke", () => ({
			id,
			note: by?.note
		}))
	};
	async function idsFrom(start) {
		if (!/^[0-9a-f]{1,64}$/.test(start)) return [];
		if (start.length === 64) return [start];
		const ids = /* @__PURE__ */ new Set();
		const keepFitting = (calls) => {
			for (const { id } of calls) if (id.startsWith(start)) ids.add(id);
		};
		let after;
		do {
			const page = await gate.pending({
				limit: PAGE$1,
				after
			});
			keepFitting(page);
			after = page[499]?.id;
		} while (after !== void 0);
		let [cursor, pages] = [void 0, 0];
		do {
			const page = await gate.history({
				limit: PAGE$1,
				cursor
			});
			keepFitting(page.items);
			cursor = page.cursor;
		} while (cursor !== void 0 && (++pages < SEARCHED_PAGES || ids.size === 0));
		return [...ids];
	}
	return {
		gate,
		idsFrom
	};
}
// js/cli/approvals/upkeep.ts
const SWEEP_EVERY_MS = 36e5;
const ASKS_PER_STEP = 50;
async function sweepAll(gate) {
	for (let count = 0;;) {
		const { length } = await gate.sweep({ limit: ASKS_PER_STEP });
		count += length;
		if (length < ASKS_PER_STEP) return count;
		await pause();
	}
}
async function dateOlderRuns(gate, newestFirst) {
	const seen = /* @__PURE__ */ new Set();
	for await (const { runId, calledAt = 0, ask, record } of newestFirst) {
		const { server, fingerprint } = Object((ask ?? record)?.context);
		if (!/^mcp-[0-9a-f-]{36}$/.test(runId) || server === void 0 || fingerprint || seen.has(runId)) continue;
		seen.add(runId);
		await gate.renewRun(runId, { closesAt: calledAt }).catch((error) => {
			if (!(error instanceof ApprovalDeniedError)) throw error;
		});
	}
}
function keepSweeping(gate) {
	let isStopped = false;
	const sweep = () => sweepAll(gate).catch((error) => isStopped || complain(`a sweep failed: ${messageOf(error)}`));
	const timer = setInterval(sweep, SWEEP_EVERY_MS).unref();
	sweep();
	return () => {
		isStopped = true;
		clearInterval(timer);
	};
}
// js/cli/approvals/tidying.ts
function report({ json }, facts, sentence) {
	console.log(json ? printableJson(facts) : sentence);
}
async function sweep(gate, flags) {
	const expired = await sweepAll(gate);
	report(flags, { expired }, `Settled ${counted(expired, "overdue ask")}.`);
}
async function closeRun(gate, runId, flags) {
	const { items } = await gate.history({
		runId,
		limit: 1
	});
	if (items.length === 0) throw argumentError(`no call has the run ${describe(runId)}`);
	await gate.closeRun(runId);
	report(flags, { closed: runId }, "The run is closed.");
}
function readBefore(given) {
	if (given === void 0) throw argumentError("prune needs --before");
	if (/^[\d.]+$/.test(given)) throw wrongArgument("--before", "a date, or a time with a unit such as 90d", given);
	return readMoment(given, "--before");
}
async function prune(gate, flags) {
	const before = readBefore(flags.before);
	await dateOlderRuns(gate, storiesIn(gate, {}));
	const expired = await sweepAll(gate);
	const pruned = await gate.prune({ before });
	const sentence = `Deleted ${counted(pruned, "call")}, of the runs that closed before ${timeOf(before)}.`;
	report(flags, {
		expired,
		pruned
	}, sentence);
}
// js/cli/approvals/approvals.ts
const APPROVALS_HELP = `gatewright approvals list | show ID | approve ID | deny ID | revoke ID | history | export
gatewright approvals sweep | close RUN | prune --before DATE|TIME
  Reads and answers the calls in any gate's store. The start of an id will do.
  list has the open asks, oldest first, and history every call, newest first. export writes a log for audit and dashboard.
  sweep does whatever is overdue, close ends a run, and prune sweeps and then deletes the calls of closed runs.
${DATABASE_HELP}
${GATE_HELP}
  --json              one JSON object a line
  For list, history and export:
  --run ID            only the calls of this run
  --tool NAME         only the calls of this tool
  --status STATUS     one of ${CALL_STATUSES.join(", ")}
  --since DATE|TIME   only the calls from this date (UTC), or this recent, such as 2026-12-25 or 1d
  --limit N           at most this many (history shows 100 by default)
  For approve, deny and revoke:
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --note TEXT         why; the model hears the note of a refusal
  For approve:
  --edit ID           approve the edit that show prints with this id, and not the original arguments
  --policy FILE.mjs   your gate's policy, to run once more before an approval counts
  --rules FILE        your gate's rules, likewise
  For prune:
  --before DATE|TIME  runs that closed before this date, or longer ago than this, such as 90d
  Exit code: 0, or 1 if a decision did not count, or 2 for an error.`;
async function find({ gate, idsFrom }, start) {
	const ids = await idsFrom(start.toLowerCase());
	if (ids.length > 1) throw argumentError(`more than one call's id starts with ${describe(start)}; give more of it`);
	const story = ids[0] === void 0 ? void 0 : await gate.get(ids[0]);
	if (story) return story;
	throw codedError("unknown_ask", `no call's id starts with ${describe(start)}`);
}
async function onCalls(calls, { action, operand, flags }) {
	switch (action) {
		case "approve":
		case "deny":
		case "revoke": return decideCall(action, calls.gate, await find(calls, operand), flags);
		case "show":
			console.log((flags.json ? printableJson : storyText)(await find(calls, operand)));
			return 0;
		case "list":
		case "history":
		case "export":
			await {
				list: listCalls,
				history: printHistory,
				export: exportCalls
			}[action](calls.gate, flags);
			return 0;
		default: throw argumentError(`${action} needs --db; the server sweeps and prunes by itself`);
	}
}
async function onStore(command) {
	const { action, operand, flags } = command;
	const policy = await loadPolicies(flags);
	const { store, idsFrom, close } = await openDatabase(flags, false);
	let exitCode = 0;
	const onError = ({ message }) => {
		exitCode = 2;
		complain(message);
	};
	try {
		const gate = createApprovalGate({
			store,
			policy,
			onError
		});
		if (action === "sweep") await sweep(gate, flags);
		else if (action === "prune") await prune(gate, flags);
		else if (action === "close") await closeRun(gate, operand, flags);
		else return await onCalls({
			gate,
			idsFrom
		}, command) || exitCode;
		return exitCode;
	} finally {
		await close();
	}
}
async function approvals(args) {
	const command = readCommand(args);
	const { flags } = command;
	if (flags.gate === void 0) return onStore(command);
	refuseBesideGate(flags, [
		"db",
		"table",
		"as",
		"group",
		"rules",
		"policy"
	]);
	return onCalls(openRemoteGate(flags.gate), command);
}
// js/cli/listener.ts
async function relay$1(handle, origin, from, to) {
	const { method, headers, url } = from;
	const gone = new AbortController();
	to.on("close", () => to.writableFinished || gone.abort());
	try {
		const init = {
			method,
			headers,
			signal: gone.signal,
			duplex: "half",
			body: method === "POST" ? from : void 0
		};
		const response = await handle(new Request(`${origin}${url}`, init));
		to.writeHead(response.status, [...response.headers].flat());
		to.end(await response.text());
		if (!from.complete) from.removeAllListeners("readable").resume();
	} catch {
		to.destroy();
	}
}
// js/cli/serving.ts
const LOOPBACK = "127.0.0.1";
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const BACKLOG = 4096;
function readPort(text = "0") {
	if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
	throw wrongArgument("--port", "a whole number from 0 to 65535", text, RangeError);
}
async function serverOf(listener) {
	return (await import("node:http")).createServer(listener);
}
const newHome = () => `/${randomBytes(24).toString("base64url")}/`;
function isUnder(home, path) {
	const [wanted, start] = [Buffer.from(home), Buffer.from(path).subarray(0, home.length)];
	return start.length === wanted.length && timingSafeEqual(start, wanted);
}
async function listen(server, port, host = LOOPBACK) {
	await once(server.listen({
		port,
		host,
		backlog: BACKLOG
	}), "listening").catch((cause) => {
		throw cause.code === "EADDRINUSE" ? argumentError(`port ${port} is in use; choose another with --port`) : cause;
	});
	return server.address().port;
}
async function serveUntilStopped(server, port, name, path) {
	await announceUntilStopped(server, await listen(server, port), name, path);
}
async function announceUntilStopped(server, port, name, path) {
	const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
	console.log(`The ${name} is at http://${LOOPBACK}:${port}${path} (Ctrl+C stops it)`);
	await stopped;
	server.close().closeAllConnections();
}
// js/cli/saved.ts
const VERSION$3 = 1;
const KEPT_MS = 7776e6;
function removeUnused(parent, inUse) {
	for (const folder of existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : []) if (Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) > KEPT_MS && folder !== inUse) rmSync(folder, {
		recursive: true,
		force: true
	});
}
var Saved = class {
	#folder;
	objects;
	constructor(kind, identity) {
		const name = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
		this.#folder = join(stateHome(), kind, name);
		this.objects = join(this.#folder, "objects");
	}
	read() {
		const file = join(this.#folder, "state.json");
		if (!existsSync(file)) return void 0;
		const { v, ...state } = parseFile(file, JSON.parse);
		if (v === VERSION$3) return state;
		throw codedError("invalid_checkpoint", `${file} has format version ${v}, which this release can't read`);
	}
	write(state) {
		mkdirSync(this.#folder, {
			recursive: true,
			mode: 448
		});
		const draft = join(this.#folder, randomUUID());
		writeFileSync(draft, JSON.stringify({
			v: VERSION$3,
			...state
		}), { mode: 384 });
		renameSync(draft, join(this.#folder, "state.json"));
	}
	remove() {
		rmSync(this.#folder, {
			recursive: true,
			force: true
		});
	}
	tidy() {
		removeUnused(dirname(this.#folder), this.#folder);
	}
};
// js/cli/approvals/inbox-addresses.ts
const MOST_KEPT = 10;
const hashOf = (path) => createHash("sha256").update(path).digest("hex");
var Addresses = class {
	#saved;
	#known = [];
	#port;
	constructor(identity, isFresh) {
		this.#saved = new Saved("inboxes", identity);
		try {
			if (!isFresh) this.#known = [...this.#saved.read()?.addresses ?? []];
		} catch (error) {
			complain(`earlier addresses of this inbox won't work: ${messageOf(error)}`);
		}
	}
	get lastPort() {
		return this.#known.at(-1)?.port;
	}
	add(port, path) {
		this.#port = port;
		this.#known = [...this.#known, {
			port,
			hash: hashOf(path)
		}].slice(-10);
		try {
			this.#saved.write({ addresses: this.#known });
			this.#saved.tidy();
		} catch (error) {
			complain(`this address won't work after a restart: ${messageOf(error)}`);
		}
	}
	admits(path) {
		const wanted = hashOf(path);
		const address = this.#known.find(({ port, hash }) => port === this.#port && hash === wanted);
		if (address && this.#known.indexOf(address) < this.#known.length - MOST_KEPT / 2) {
			this.#known = this.#known.filter((it) => it !== address);
			this.add(address.port, path);
		}
		return address !== void 0;
	}
};
// js/cli/approvals/inbox.ts
const INBOX_HELP = `gatewright inbox --db FILE|URL [--as NAME] [--rules FILE] [--policy FILE.mjs] [--port N]
  Serves a page for answering a gate's asks, on 127.0.0.1, until it is interrupted. Whoever has its address can approve.
${DATABASE_HELP}
  --create            makes the store if it doesn't exist yet
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --policy FILE.mjs   your gate's policy, to run on each approval and edit
  --rules FILE        your gate's rules, likewise
  --port N            the port to listen on (default: the last one if it is free, or else any)
  --fresh             ends the addresses that this inbox printed before, which otherwise still work`;
const text$6 = { type: "string" };
const flag$3 = { type: "boolean" };
const FLAGS$3 = {
	...DATABASE_FLAGS,
	create: flag$3,
	as: text$6,
	group: {
		type: "string",
		multiple: true
	},
	policy: text$6,
	rules: text$6,
	port: text$6,
	fresh: flag$3
};
const HOW_TO_CREATE = "If the name is right and the store is new, start the proxy or your gate first, or add --create.";
const WRONG_ADDRESS = "This is not the inbox's address. Open the one that `gatewright inbox` printed.";
function openStore(flags, creates) {
	return openDatabase(flags, creates).catch((cause) => {
		if (creates || cause.code !== "store_failed" || Object(cause.cause).code === "unsupported_platform") throw cause;
		throw codedError("store_failed", `${cause.message}. ${HOW_TO_CREATE}`, { cause });
	});
}
function listenAgain(server, lastPort) {
	return listen(server, lastPort ?? 0).catch(() => listen(server, 0));
}
async function inbox(args) {
	const { values } = parseArgs({
		args,
		options: FLAGS$3
	});
	const [port, name, policy] = [
		readPort(values.port),
		readName(values.as),
		await loadPolicies(values)
	];
	const { createInboxHandler } = await import("./inbox.js");
	const { store, address, isRemote, close } = await openStore(values, values.create === true);
	const addresses = new Addresses([
		isRemote ? address : resolve(address),
		values.table,
		name,
		values.group
	], values.fresh === true);
	const handle = createInboxHandler({
		gate: createApprovalGate({
			store,
			policy,
			onError: ({ message }) => complain(message)
		}),
		authenticate({ url }) {
			if (addresses.admits(new URL(url).pathname)) return {
				approver: name,
				groups: values.group
			};
			return new Response(WRONG_ADDRESS, { status: 401 });
		}
	});
	const server = await serverOf((from, to) => {
		const { host = "" } = from.headers;
		return OWN_HOST.test(host) ? relay$1(handle, `http://${host}`, from, to) : to.writeHead(403).end();
	});
	try {
		const bound = await (values.port === void 0 ? listenAgain(server, addresses.lastPort) : listen(server, port));
		const home = newHome();
		addresses.add(bound, home);
		await announceUntilStopped(server, bound, "inbox", home);
	} finally {
		await close();
	}
	return 0;
}
// js/cli/audit/stretch.ts
const READ_BYTES = 262144;
function* readRange(descriptor, start, end) {
	const buffer = new Uint8Array(READ_BYTES);
	for (let at = start, length = 0; at < end; at += length) {
		length = readSync(descriptor, buffer, 0, Math.min(buffer.length, end - at), at);
		if (length === 0) throw new Error("it became shorter while it was read");
		yield buffer.subarray(0, length);
	}
}
// js/cli/audit/bytes.ts
async function* readInPlace(file) {
	const [handle, buffer] = [await open(file), new Uint8Array(READ_BYTES)];
	try {
		for (;;) {
			const { bytesRead } = await handle.read(buffer);
			if (bytesRead === 0) return;
			yield buffer.subarray(0, bytesRead);
		}
	} finally {
		await handle.close();
	}
}
async function* gunzipped(file) {
	const source = createReadStream(file)[Symbol.asyncIterator]();
	let [unread, isPadded] = [void 0, false];
	const next = async () => unread ?? (await source.next()).value;
	for (let chunk = await next(); chunk; chunk = await next()) {
		const start = isPadded ? chunk.findIndex((byte) => byte !== 0) : 0;
		unread = start < 0 ? void 0 : chunk.subarray(start);
		if (unread === void 0) continue;
		const gunzip = createGunzip();
		const feed = async () => {
			for (let [fed, it] = [0, await next()]; it; it = await next()) {
				const written = it;
				await new Promise((done) => gunzip.write(written, done));
				fed += written.length;
				unread = fed > gunzip.bytesWritten ? written.subarray(gunzip.bytesWritten - fed) : void 0;
				if (unread) return;
			}
			gunzip.end();
		};
		const feeding = feed().catch((error) => gunzip.destroy(error));
		for await (const plain of gunzip.iterator({ destroyOnReturn: false })) yield plain;
		await feeding;
		gunzip.destroy();
		isPadded = true;
	}
}
function isGzipped(file) {
	return /\.gz$/i.test(file);
}
function openLog(file) {
	if (file === "-") return process.stdin;
	return isGzipped(file) ? gunzipped(file) : readInPlace(file);
}
// js/cli/audit/flags.ts
const READING_HELP = `  --at PATH           look for records at this member, such as payload.outcome, or .. for anywhere (default: gate)
  --vocabulary FILE   a JSON file with the deployment's own words`;
const READING_FLAGS = {
	at: {
		type: "string",
		default: "gate"
	},
	vocabulary: { type: "string" }
};
function readingOf(flags) {
	const parse = (text) => readVocabulary(JSON.parse(text), "vocabulary");
	return {
		at: memberPath(flags.at, "--at"),
		vocabulary: flags.vocabulary === void 0 ? {} : parseFile(flags.vocabulary, parse)
	};
}
// js/cli/audit/threads.ts
const MIN_STRETCH_BYTES = 33554432;
const LINE_SEARCH_BYTES = 1048576;
function cutAfter(descriptor, offset) {
	let at = offset;
	for (const bytes of readRange(descriptor, offset, offset + LINE_SEARCH_BYTES)) {
		const found = Buffer.from(bytes).toString("latin1").search(/\n[^\s}\]]/);
		if (found >= 0) return [at + found + 1];
		at += bytes.length;
	}
	return [];
}
function startThread(stretch) {
	try {
		const worker = new Worker(new URL("audit-thread.js", import.meta.url), { workerData: {
			...stretch,
			audit: compile("audit")
		} });
		return {
			result: new Promise((resolve) => {
				worker.on("message", resolve).on("error", () => {}).on("exit", () => resolve(void 0));
			}),
			stop: () => worker.terminate()
		};
	} catch {
		return {
			result: Promise.resolve(void 0),
			stop: () => {}
		};
	}
}
async function auditOnThreads(file, settings, jobs, onProgress) {
	const descriptor = openSync(file, "r");
	const { size } = fstatSync(descriptor);
	const count = Math.max(1, Math.min(jobs, Math.floor(size / MIN_STRETCH_BYTES)));
	const share = (size - MIN_STRETCH_BYTES) / count;
	const stretches = [0, ...Array.from({ length: count - 1 }, (_, at) => cutAfter(descriptor, Math.floor(size - share * (count - 1 - at)))).flat()].map((start, at, starts) => {
		return {
			descriptor,
			start,
			end: starts[at + 1] ?? size,
			isLast: at === starts.length - 1,
			settings
		};
	});
	const threads = stretches.map((stretch, at) => at === 0 ? void 0 : startThread(stretch));
	const reader = new Reader(settings);
	try {
		for (const [at, { start, end }] of stretches.entries()) {
			const piece = await threads[at]?.result;
			if (piece && reader.join(piece)) continue;
			let bytes = start;
			for (const chunk of readRange(descriptor, start, end)) {
				bytes += chunk.length;
				onProgress({
					bytes,
					records: reader.write(chunk)
				});
			}
		}
		reader.end();
		return reader.report();
	} finally {
		await Promise.all(threads.map((thread) => thread?.stop()));
		reader.free();
		closeSync(descriptor);
	}
}
// js/cli/audit/audit.ts
const AUDIT_HELP = `gatewright audit [options] FILE...
  Screens every record of each log. - is standard input, and a .gz file is decompressed.
  --json              print each file's report as one line of JSON
${READING_HELP}
  --cross-check       also find a call that was allowed twice, or ended in two ways (up to 3 million calls a file)
  --max-findings N    list at most this many findings for each file (default: 1000)
  --jobs N            read a large file on at most this many cores (default: all)
  Exits 0 if all is clean, 1 for defects or malformed lines, and 2 if it could not run or found no record.`;
const STATUS_INTERVAL_MS = 100;
function progressOf(file) {
	let shownAt = 0;
	return ({ bytes, records }) => {
		if (!process.stderr.isTTY || Date.now() - shownAt < STATUS_INTERVAL_MS) return;
		shownAt = Date.now();
		showStatus(`${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}: ${file}`);
	};
}
async function auditFile(file, settings, jobs) {
	let failure;
	async function* readable() {
		try {
			yield* openLog(file);
		} catch (error) {
			failure = error;
		}
	}
	const onProgress = progressOf(file);
	try {
		if ((file === "-" || isGzipped(file) ? 0 : statSync(file, { throwIfNoEntry: false })?.size ?? 0) >= MIN_STRETCH_BYTES) return { report: await auditOnThreads(file, settings, settings.crossCheck ? 1 : jobs, onProgress) };
		const report = await auditLog(readable(), {
			...settings,
			onProgress
		});
		if (failure !== void 0 && report.records === 0) throw failure;
		return {
			report,
			failure
		};
	} finally {
		showStatus("");
	}
}
function formatIssue({ code, path, message }) {
	const place = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1);
	const predicate = message.startsWith(`${place} `) ? message.slice(place.length + 1) : message;
	return `${paint(process.stdout, "red", code)}${place && ` ${place}`}: ${printable(predicate)}`;
}
function faultsIn({ defective, malformed, elsewhere }) {
	return defective + malformed + (elsewhere?.defective ?? 0);
}
function recognisedIn({ records, openAsks = 0 }) {
	return records + openAsks;
}
function summaryOf({ records, clean, defective, malformed, skipped, openAsks = 0 }) {
	const number = (count) => count.toLocaleString("en");
	const parts = [`${counted(records, "record")}: ${number(clean)} clean, ${number(defective)} defective`, `${number(malformed)} malformed, ${number(skipped - openAsks)} skipped`];
	if (openAsks > 0) parts.push(counted(openAsks, "undecided ask"));
	return parts.join("; ");
}
function printReport(file, report) {
	const name = printable(file);
	const lines = report.findings.flatMap(({ line, issues }) => issues.map((it) => `${name}:${line}: ${formatIssue(it)}`));
	if (report.findingsDropped > 0) lines.push(`${name}: ${counted(report.findingsDropped, "more finding")} not shown; see --max-findings`);
	const colour = recognisedIn(report) > 0 && faultsIn(report) === 0 ? "green" : "red";
	console.log([...lines, `${name}: ${paint(process.stdout, colour, summaryOf(report))}`].join("\n"));
}
function whyNoRecord({ skipped, malformed }) {
	if (skipped > 0) return "no record recognised; if they are inside other objects, say where with --at";
	return malformed > 0 ? "no record recognised: it is not JSON" : "no record recognised: it is empty";
}
function adviceOn$1({ records, defective, line, path, at }) {
	const which = defective > 0 ? `${defective.toLocaleString("en")} of them defective` : "all clean";
	const place = path === ".." ? "" : ` at ${path}`;
	const flag = at.startsWith("-") ? `--at=${shellWord(at)}` : `--at ${shellWord(at)}`;
	return `skipped values hold ${counted(records, "record")}, ${which}, as on line ${line}${place}; read them with ${flag}`;
}
function remarksOn(report) {
	const { elsewhere, calls } = report;
	const remarks = elsewhere ? [adviceOn$1(elsewhere)] : recognisedIn(report) === 0 ? [whyNoRecord(report)] : [];
	if (calls?.unnamed) remarks.push(`${counted(calls.unnamed, "gate outcome")} had no callId, and went without a cross-check`);
	return remarks;
}
async function audit(args) {
	const { values, positionals: files } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			json: { type: "boolean" },
			...READING_FLAGS,
			"cross-check": {
				type: "boolean",
				default: false
			},
			jobs: {
				type: "string",
				default: String(availableParallelism())
			},
			"max-findings": {
				type: "string",
				default: "1000"
			}
		}
	});
	if (files.length === 0) throw argumentError("audit needs a FILE, or - for standard input");
	const settings = {
		...readingOf(values),
		maxFindings: findingLimit(wholeNumber(values["max-findings"], "--max-findings", 0), "--max-findings"),
		crossCheck: values["cross-check"]
	};
	const jobs = wholeNumber(values.jobs, "--jobs", 1);
	let [records, findings, failures] = [
		0,
		0,
		0
	];
	for (const file of files) try {
		const { report, failure } = await auditFile(file, settings, jobs);
		if (values.json) console.log(printableJson({
			file,
			...report
		}));
		else printReport(file, report);
		if (failure !== void 0) throw failure;
		for (const remark of remarksOn(report)) complain(`${file}: ${remark}`);
		if (recognisedIn(report) === 0 && report.skipped > 0) failures++;
		records += recognisedIn(report);
		findings += faultsIn(report);
	} catch (error) {
		const { code, cause = error } = error;
		if (code === "invalid_argument") throw error;
		complain(`${file}: ${messageOf(cause)}`);
		failures++;
	}
	if (failures > 0 || records === 0) return 2;
	return findings > 0 ? 1 : 0;
}
// js/cli/verify/changed-files.ts
const MAX_FILE_BYTES = 2e6;
const MAX_TOTAL_BYTES = 2e7;
const FILES_A_READ = 50;
function remarkedOn({ suspects = [], mentions = [], change, tests }) {
	const judged = tests.filter((it) => it.finding || it.proven);
	const places = [
		...suspects,
		...mentions,
		...judged,
		...change?.functions ?? []
	];
	return new Set(places.flatMap((it) => it.file ?? []));
}
function listFiles(base, head, remarked) {
	const deleted = new Set([...base.keys()].filter((path) => !head.has(path)));
	const deletedByDigest = new Map(Array.from(deleted, (path) => [base.get(path), path]));
	const files = [];
	for (const [path, digest] of head) {
		const from = base.has(path) ? void 0 : deletedByDigest.get(digest);
		if (from !== void 0 && deleted.delete(from)) files.push({
			path,
			status: "moved",
			from,
			lines: []
		});
		else if (!base.has(path)) files.push({
			path,
			status: "added",
			lines: []
		});
		else if (base.get(path) !== digest) files.push({
			path,
			status: "changed",
			lines: []
		});
		else if (remarked.has(path)) files.push({
			path,
			status: "unchanged",
			lines: []
		});
	}
	for (const path of deleted) files.push({
		path,
		status: "deleted",
		lines: []
	});
	return files.sort((one, other) => Number(remarked.has(other.path)) - Number(remarked.has(one.path)));
}
function textOf$4(contents) {
	return typeof contents === "string" ? contents : new TextDecoder().decode(contents);
}
function omissionOf({ path, status }, versions) {
	if (holdsVariables(path)) return "It may hold secrets, so its lines are left out.";
	const absentSides = status === "added" || status === "deleted" ? 1 : 0;
	if (versions.filter((it) => it === void 0).length > absentSides) return "It is a link, a submodule, or too large to read.";
	if (versions.some((it) => (it?.length ?? 0) > MAX_FILE_BYTES)) return "It is over 2 MB, so its lines are left out.";
	if (versions.some((it) => typeof it === "string" ? it.includes("\0") : it?.includes(0))) return "It is binary, or text in UTF-16.";
}
async function readVersions(host, files) {
	const texts = /* @__PURE__ */ new Map();
	let room = MAX_TOTAL_BYTES;
	let read = 0;
	for (; read < files.length && room > 0; read += FILES_A_READ) {
		const batch = files.slice(read, read + FILES_A_READ);
		const oldPaths = batch.map((it) => it.from ?? it.path);
		const newPaths = batch.map((it) => it.path);
		const [olds, news] = [await host.readFiles("base", oldPaths), await host.readFiles("head", newPaths)];
		for (const [at, file] of batch.entries()) {
			const omission = omissionOf(file, [olds[at], news[at]]);
			if (omission !== void 0) {
				file.omission = omission;
				continue;
			}
			const versions = {
				old: textOf$4(olds[at]),
				new: textOf$4(news[at])
			};
			texts.set(file, versions);
			room -= versions.old.length + versions.new.length;
		}
	}
	for (const file of files.slice(read)) file.omission = "The change is over 20 MB, so these lines are left out.";
	return texts;
}
async function joinEditedMoves(texts) {
	const deleted = [...texts].filter(([file]) => file.status === "deleted");
	const added = [...texts].filter(([file]) => file.status === "added");
	const unmatched = {
		deleted: deleted.map(([, text]) => text.old),
		added: added.map(([, text]) => text.new)
	};
	const origins = /* @__PURE__ */ new Set();
	for (const [from, to] of await ask("movesAmong", unmatched)) {
		const [origin, originText] = deleted[from];
		const [file, text] = added[to];
		Object.assign(file, {
			status: "moved",
			from: origin.path
		});
		text.old = originText.old;
		texts.delete(origin);
		origins.add(origin.path);
	}
	return origins;
}
async function readShownFiles(host, proof) {
	const files = listFiles(new Map(Object.entries(await host.listFiles("base"))), new Map(Object.entries(await host.listFiles("head"))), remarkedOn(proof));
	const texts = await readVersions(host, files);
	const origins = await joinEditedMoves(texts);
	for (const [file, versions] of texts) file.lines = await ask("linesOf", {
		...versions,
		variables: host.variables ?? []
	});
	return files.filter((file) => !origins.has(file.path));
}
// js/cli/verify/html.ts
var ProofPage = class ProofPage {
	file;
	pages;
	constructor(file, pages) {
		this.file = file;
		this.pages = pages;
	}
	static async open(file) {
		const pages = await import("./proof-page.js");
		try {
			mkdirSync(dirname(file), { recursive: true });
			writeFileSync(file, pages.pageWithoutVerdict("The verification has not finished."));
		} catch (cause) {
			throw argumentError(`the page that --html names can't be written: ${messageOf(cause)}`, TypeError, { cause });
		}
		return new ProofPage(file, pages);
	}
	async #write(render) {
		try {
			writeFileSync(this.file, await render());
		} catch (error) {
			complain(`the page ${this.file} could not be written: ${messageOf(error)}`);
		}
	}
	showProof({ proof, verification }, host) {
		return this.#write(async () => {
			const { label } = await outlineOf(proof);
			return this.pages.pageOfProof(label, verification.summary ?? "", proof, await readShownFiles(host, proof));
		});
	}
	showFailure(error) {
		return this.#write(async () => this.pages.pageWithoutVerdict(messageOf(error)));
	}
};
// js/cli/verify/markdown.ts
const MAX_LISTED_FILES = 20;
function ticks(text, least) {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
function code(text) {
	return `${ticks(text, 1)} ${printable(text)} ${ticks(text, 1)}`;
}
function prose(text) {
	return /^[\w ,:;.()'-]*$/.test(text) && !/www\.|__/.test(text) ? text : code(text);
}
function block(text, indent) {
	if (text === void 0) return [];
	return [
		"",
		...[
			`${ticks(text, 3)}text`,
			...printableLines(text).split("\n"),
			ticks(text, 3)
		].map((it) => indent + it),
		""
	];
}
function outcomesOf({ a, b, c, d }) {
	const cell = (outcomes) => [...new Set(outcomes)].join("/");
	return Object.entries({
		base: a,
		"new tests on old source": b,
		head: c,
		"old tests on new source": d
	}).flatMap(([tree, outcomes]) => outcomes.length > 0 ? [`${tree}: ${cell(outcomes)}`] : []).join(", ");
}
function linesOf$3({ title, tests, places, hasMore, text, advice, accepts }, accepting) {
	return [
		...title ? ["", `### ${prose(title)}`] : [],
		"",
		...tests.flatMap((it) => [`- ${code(it.test.id)} (${[outcomesOf(it.test), ...it.note ? [prose(it.note)] : []].join("; ")})`, ...block(it.text, "  ")]),
		...places.flatMap((it) => [`- ${code(it.place)}: ${prose(it.note)} ${it.tests.map(code).join(", ")}`.trimEnd(), ...block(it.text, "  ")]),
		...hasMore ? ["- and more"] : [],
		...block(text, ""),
		...advice ? ["", advice] : [],
		...block(accepts.length > 0 ? accepting?.(accepts) : void 0, "")
	];
}
function footerOf({ split, command, base, head, counts, change }) {
	const sides = Object.entries({
		"Test side": split.tests,
		"Source side": split.source,
		"Both sides": split.both
	});
	const listed = (paths) => paths.slice(0, MAX_LISTED_FILES).map(code).join(", ") + (paths.length > MAX_LISTED_FILES ? ", and more" : "");
	const ran = change?.inert ? "with no test run" : `with ${code(command)}: ${counts.ran} ran, ${counts.skipped} skipped`;
	return [
		"",
		"### What was compared",
		"",
		`- ${code(base.slice(0, 12))} to ${code(head.slice(0, 12))}, ${ran}`,
		...sides.flatMap(([side, paths]) => paths.length > 0 ? [`- ${side}: ${listed(paths)}`] : [])
	];
}
function markdownOf({ verification, proof }, { label, sections }, accepting, opening = []) {
	const lines = [
		`## ${label}: ${prose(verification.summary ?? "")}`,
		...opening,
		...opening.length > 0 ? ["", "### Findings"] : [],
		...sections.flatMap((it) => linesOf$3(it, accepting)),
		...footerOf(proof)
	];
	return lines.filter((line, index) => line !== "" || lines[index - 1] !== "").join("\n");
}
function failureInMarkdown(cause) {
	return ["## NOT VERIFIED: there is no verdict", ...block(cause, "")].join("\n");
}
// js/cli/verify/options.ts
const VERIFY_HELP = `gatewright verify [options] [-- TEST COMMAND...]
  Proves a change test by test: its tests must fail without it and pass with it, and the old tests must still hold.
  --base REF        compare with the merge base of REF and the head
                    (default: HEAD if the tree has changes, else the default branch)
  --head REF        (default: the working tree, with its staged, unstaged and untracked files)
  --refactor        behaviour is meant to stay the same: old tests need only enter every changed function
  --holdout DIR     tests that the builder never saw; only their count is reported
  --require GLOB    test ids that must be proven; may be repeated
  --accept GLOB     a test, a line or a function whose finding a person accepts; may be repeated
  --untested GLOB   files whose functions no test need enter; may be repeated
  --reach all       tests must enter every changed function (default: most, which is more than half)
  --tests GLOB      files that are on the test side, whatever their names say; may be repeated
  --source GLOB     files that are on the source side; may be repeated
  --share PATH      an ignored file or folder that trees get a link to, and not a copy; may be repeated
  --setup COMMAND   run in each tree first, such as "npm ci"
  --report GLOB     for a runner that isn't built in: where its command writes JUnit XML
  --repeat N        how often each outcome that the verdict leans on is observed (default: 3)
  --timeout TIME    for each run: seconds, or such as 5m or 1h (default: 30m)
  --jobs N          how many trees run at once (default: 1)
  --sandbox         run the tests with no network, and let them write only their own tree
  --no-cache        run the base anew
  --fail-on failed  exit 0 for PARTIAL too; --fail-on partial exits 1 even if there is nothing to prove
  --json            print the mission result as JSON
  --markdown        print a summary for a pull request
  --annotate        also write GitHub Actions annotations to standard error
  --html FILE       also write the change as an annotated diff, in one page that needs no server
  --log FILE        append the result as a JSON line
  Exits 0 if the change SUCCEEDED or has nothing to prove, 1 if not, and 2 if it could not give a verdict.`;
const WORD = { type: "string" };
const WORDS = {
	type: "string",
	multiple: true
};
const SWITCH = { type: "boolean" };
function commandOf(words) {
	return words.length === 1 ? words.join() : words.map(shellWord).join(" ");
}
const JUDGING_FLAGS = {
	base: WORD,
	holdout: WORD,
	setup: WORD,
	report: WORD,
	repeat: WORD,
	jobs: WORD,
	reach: WORD,
	"fail-on": WORD,
	require: WORDS,
	accept: WORDS,
	untested: WORDS,
	tests: WORDS,
	source: WORDS,
	share: WORDS,
	refactor: SWITCH,
	"no-cache": SWITCH
};
function readJudging(values, command) {
	const { base, holdout, setup, report, require, accept, untested, tests, source, share, refactor, timeout } = values;
	const count = (flag) => values[flag] === void 0 ? void 0 : wholeNumber(values[flag], `--${flag}`, 1);
	return {
		checkout: {
			cwd: process.cwd(),
			base,
			holdout,
			cache: !values["no-cache"]
		},
		settings: {
			command,
			setup,
			report,
			require,
			accept,
			untested,
			tests,
			source,
			share,
			refactor,
			repeat: count("repeat"),
			jobs: count("jobs"),
			reach: optional(oneOf(["most", "all"]))(values.reach, "--reach"),
			timeoutMs: timeout === void 0 ? void 0 : milliseconds(timeout, "--timeout"),
			failOn: optional(oneOf(["partial", "failed"]))(values["fail-on"], "--fail-on")
		}
	};
}
function readVerifyOptions(args) {
	const end = args.includes("--") ? args.indexOf("--") : args.length;
	const { values, tokens } = parseArgs({
		args: args.slice(0, end),
		tokens: true,
		options: {
			...JUDGING_FLAGS,
			head: WORD,
			timeout: WORD,
			log: WORD,
			html: WORD,
			json: SWITCH,
			markdown: SWITCH,
			annotate: SWITCH,
			sandbox: SWITCH
		}
	});
	const { head, log, html, json, markdown, annotate = false, sandbox = false } = values;
	if (json && markdown) throw argumentError("standard output holds one of --json and --markdown; --log keeps the JSON too");
	const { checkout, settings } = readJudging(values, end < args.length ? commandOf(args.slice(end + 1)) : void 0);
	const isJudging = (name) => ![
		"log",
		"html",
		"json",
		"markdown",
		"annotate",
		"setup"
	].includes(name);
	return {
		judgingFlags: tokens.flatMap((it) => it.kind === "option" && isJudging(it.name) ? [it.rawName, ...it.value === void 0 ? [] : [it.value]] : []),
		checkout: {
			...checkout,
			head,
			leftOut: [log, html].flatMap((it) => it ? [resolve(it)] : [])
		},
		settings,
		log,
		html,
		annotates: annotate,
		isSandboxed: sandbox,
		format: json ? "json" : markdown ? "markdown" : "text"
	};
}
// js/cli/log.ts
function endsMidLine(file) {
	const found = statSync(file);
	if (!found.isFile() || found.size === 0) return false;
	const [handle, last] = [openSync(file, "r"), Buffer.alloc(1)];
	try {
		readSync(handle, last, 0, 1, found.size - 1);
		return last.toString() !== "\n";
	} finally {
		closeSync(handle);
	}
}
function openLogToAppend(file) {
	if (file === void 0) return () => {};
	appendFileSync(file, "");
	return (record) => {
		try {
			appendFileSync(file, `${endsMidLine(file) ? "\n" : ""}${JSON.stringify(record)}\n`);
		} catch (error) {
			complain(`a record is missing from the log ${file}, which could not be written: ${messageOf(error)}`);
		}
	};
}
// js/cli/package.ts
const packageFolder = () => dirname(dirname(fileURLToPath(import.meta.url)));
const version = () => parseFile(join(packageFolder(), "package.json"), JSON.parse).version;
const buildOf = (folder) => readFileSync(join(folder, "pkg/inputs.sha256"), "utf8").slice(0, 16);
function ownSource() {
	const receipt = join(packageFolder(), "../.package-lock.json");
	const packages = existsSync(receipt) ? parseFile(receipt, JSON.parse).packages : void 0;
	const source = String(packages?.["node_modules/gatewright"]?.resolved).replace(/^(git\+https?:\/\/)[^/]*@/, "$1");
	return /^git\+[\w:/@.~%-]+#\w+$/.test(source) ? source : void 0;
}
function pinnedPackage(given, text) {
	const chosen = /(?:npx --yes|then run: npm install --global) (?!gatewright@)([\w:/@.+#~%-]*\w)/.exec(text)?.[1];
	return given ?? ownSource() ?? chosen ?? `gatewright@${version()}`;
}
function adviceOnSource(pin) {
	return pin.startsWith("gatewright@") ? ` It installs ${pin} from npm's registry. If you got gatewright elsewhere, run this again with --from and its git URL.` : "";
}
// js/cli/sandbox.ts
const START = "script=$GATEWRIGHT_SCRIPT; unset GATEWRIGHT_SCRIPT; exec \"$BASH\" -c \"$script\"";
const isLinux = process.platform === "linux";
const socketFilter = () => join(packageFolder(), `pkg/vendor/apply-seccomp-${process.arch}`);
function cannot(cause) {
	return codedError("no_sandbox", `no test was run, since they must run in a sandbox, and ${cause}`);
}
async function loadRuntime({ network }) {
	const bwrapPath = findProgram("bwrap");
	if (!isLinux && process.platform !== "darwin") throw cannot(`there is none for ${process.platform}`);
	if (isLinux && bwrapPath === void 0) throw cannot("bubblewrap is missing. Install it, as with apt install bubblewrap");
	if (isLinux && !existsSync(socketFilter())) throw cannot(`there is none for ${process.arch}`);
	const runtime = await import("./vendor/sandbox.js");
	runtime.SandboxManager.updateConfig({
		network: {
			...!network && { allowedDomains: [] },
			deniedDomains: [],
			allowLocalBinding: true
		},
		filesystem: {
			denyRead: [],
			allowWrite: [],
			denyWrite: []
		},
		ripgrep: { command: "true" },
		...isLinux && {
			bwrapPath,
			seccomp: { applyPath: socketFilter() }
		}
	});
	return runtime;
}
function rulesFor(confinement, { place, ...room }, runtime) {
	const withCopies = (paths) => [...paths, ...paths.map((it) => place.of(it === "/" ? "" : it))];
	const literal = (path) => ({
		path,
		literal: true
	});
	const tmp = realpathSync("/tmp");
	const sharesTmp = confinement.sharesTmp && ![place.folder, place.checkout].some((it) => isWithin(tmp, it));
	const holdsNoTree = (path) => !room.writable.some((it) => isWithin(path, it));
	const conveniences = runtime.getDefaultWritePaths().filter((it) => !it.startsWith("/dev/"));
	return {
		denyRead: [...withCopies(confinement.hidden), ...room.hidden.map(literal)],
		allowRead: [...withCopies(confinement.readable).filter(holdsNoTree), literal(socketFilter())],
		allowWrite: [...room.writable, ...sharesTmp ? [tmp] : []].map(literal),
		denyWrite: [...room.readOnly, ...conveniences.filter((it) => !isLinux || existsSync(it))].map(literal)
	};
}
function requireItStarts({ script, env }) {
	const { status, stderr } = spawnSync(findShell(), ["-c", script], {
		env: {
			...env,
			GATEWRIGHT_SCRIPT: "true"
		},
		encoding: "utf8"
	});
	if (status !== 0) throw cannot(`it doesn't start here: ${stderr?.trim()}. It needs leave to make user namespaces`);
}
function sandboxOf(confinement) {
	let loading;
	let hasStarted = false;
	return {
		record: {
			program: isLinux ? "bubblewrap" : "seatbelt",
			network: confinement.network
		},
		terms: JSON.stringify(confinement),
		async confine(given, room) {
			loading ??= loadRuntime(confinement);
			const runtime = await loading;
			const filesystem = rulesFor(confinement, room, runtime);
			const script = await runtime.SandboxManager.wrapWithSandbox(START, findShell(), { filesystem }).catch((error) => Promise.reject(cannot(`it can't be made: ${messageOf(error)}`)));
			const withheld = Object.fromEntries(confinement.withheld.map((name) => [name, void 0]));
			const launch = {
				script,
				env: {
					...given.env,
					...withheld,
					GATEWRIGHT_SCRIPT: given.script
				}
			};
			if (!hasStarted) requireItStarts(launch);
			hasStarted = true;
			return launch;
		}
	};
}
async function strictestSandbox() {
	return sandboxOf(await ask("confinement", { home: homedir() }));
}
// js/cli/signals.ts
function stopOnSignals() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP",
		"SIGQUIT"
	]) process.on(name, () => controller.abort());
	return controller.signal;
}
// js/cli/verify/accepting.ts
function accepting(proof, settings, flags = []) {
	const setup = settings.setup === void 0 ? [] : ["--setup", proof.setup ?? ""];
	const command = settings.command === void 0 ? [] : ["--", proof.command];
	return (globs) => {
		const accepts = globs.flatMap((glob) => ["--accept", glob]);
		return ["npx gatewright verify", ...[
			...flags,
			...setup,
			...accepts,
			...command
		].map(shellWord)].join(" ");
	};
}
// js/cli/verify/annotations.ts
const MAX_A_LEVEL = 10;
function fitted(annotations) {
	const graver = annotations.filter((it) => it.level !== "notice").slice(0, MAX_A_LEVEL);
	const rest = annotations.filter((it) => !graver.includes(it)).slice(0, MAX_A_LEVEL);
	return [...graver, ...rest.map((it) => ({
		...it,
		level: "notice"
	}))];
}
function workflowCommandsOf(annotations) {
	const data = (text) => printableLines(text).replace(/[%\r\n]/g, encodeURIComponent);
	const property = (text) => data(text).replace(/[:,]/g, encodeURIComponent);
	return fitted(annotations).map(({ level, title, file, line, message }) => {
		return `::${level} ${Object.entries({
			title,
			file,
			line
		}).flatMap(([key, it]) => it === void 0 ? [] : [`${key}=${property(String(it))}`]).join(",")}::${data(message)}`;
	});
}
// js/cli/verify/display.ts
const TREES = {
	A: "old tests, old source",
	B: "new tests, old source",
	C: "new tests, new source",
	D: "old tests, new source",
	probed: "what the tests enter",
	holdout: "held-out tests"
};
function showRun(event) {
	const line = `${TREES[event.tree]}: ${event.scope}`;
	showStatus(event.type === "run_started" ? `${line} …` : "");
	if (event.type === "run_finished" && !hasStatusLine()) console.error(`${line} (${(event.elapsedMs / 1e3).toFixed(1)} s)`);
}
function inert(text) {
	return printable(text.replaceAll("	", "    ")).replaceAll("##[", "#\\u0023[");
}
function quoted(text) {
	return text?.split("\n").map((line) => `    | ${inert(line)}`) ?? [];
}
const MAX_LINE = 160;
function namingTests(start, tests) {
	const line = `${start} ${tests.join(", ")}`.trimEnd();
	return line.length <= MAX_LINE || tests.length < 2 ? [line] : [start, ...tests.map((it) => `      ${it}`)];
}
function linesOf$2({ title, tests, places, hasMore, text, advice, accepts }, accepting) {
	return [
		...title ? ["", inert(title)] : [],
		...tests.flatMap((it) => [`  - ${inert(it.test.id)}${it.note && ` (${inert(it.note)})`}`, ...quoted(it.text)]),
		...places.flatMap((it) => [...namingTests(`  - ${it.place}: ${it.note}`, it.tests).map(inert), ...quoted(it.text)]),
		...hasMore ? ["  - and more, which --json lists"] : [],
		...quoted(text),
		...advice ? [`  ${advice}`] : [],
		...accepts.length > 0 ? [`    ${inert(accepting(accepts))}`] : []
	];
}
function textOf$3({ verification }, { label, sections }, accepting) {
	return [`${paintState(label)}: ${inert(verification.summary ?? "")}`, ...sections.flatMap((it) => linesOf$2(it, accepting))].join("\n");
}
// js/cli/verify/verify.ts
async function verifyAndShow({ checkout, settings, format, annotates, isSandboxed, log, html, judgingFlags }, forPeople = async (result) => result) {
	const append = openLogToAppend(log);
	const page = html === void 0 ? void 0 : await ProofPage.open(html);
	const report = (result, text) => {
		console.log(format === "json" ? printableJson(result) : text);
		append(result);
	};
	const [signal, startedAtMs] = [stopOnSignals(), Date.now()];
	try {
		const sandbox = isSandboxed ? await strictestSandbox() : void 0;
		const { result, failOn } = await withCheckout({
			...checkout,
			sandbox
		}, async (host) => {
			const verified = await verifyThrough(host, {
				...settings,
				signal,
				onEvent: showRun
			});
			await page?.showProof(verified.result, host);
			return verified;
		});
		if (!hasStatusLine() && !result.proof.change?.inert) console.error("");
		const shown = await forPeople(result);
		const outline = await outlineOf(shown.proof);
		if (annotates) for (const command of workflowCommandsOf(outline.annotations)) console.error(command);
		report(result, (format === "markdown" ? markdownOf : textOf$3)(shown, outline, accepting(result.proof, settings, judgingFlags)));
		return {
			shown,
			outline,
			exitCode: missionWasm.call("exitCode", result.state, failOn)
		};
	} catch (error) {
		showStatus("");
		await page?.showFailure(error);
		if (!signal.aborted) throw error;
		const context = {
			missionId: randomUUID(),
			startedAtMs,
			finishedAtMs: Math.max(startedAtMs, Date.now()),
			executorId: EXECUTOR_ID
		};
		const message = "it was stopped before it had a verdict";
		report(missionResultFromGate({
			code: "aborted",
			message
		}, context), `${paintState("CANCELLED")}: ${message}`);
		return;
	}
}
async function verify(args) {
	return (await verifyAndShow(readVerifyOptions(args)))?.exitCode ?? 1;
}
// js/cli/ci/api.ts
const PAGE_SIZE = 100;
const MAX_PAGES$1 = 50;
const TIMEOUT_MS = 3e4;
var Api = class {
	nowMs = Date.now();
	#token;
	constructor(token) {
		this.#token = token;
	}
	async #send(method, url, body) {
		const failed = (cause) => codedError("github_failed", `${method} ${new URL(url).pathname}: ${cause}`);
		if (this.#token === void 0) throw codedError("github_failed", "GATEWRIGHT_GITHUB_TOKEN is not set");
		const request = {
			method,
			headers: {
				accept: "application/vnd.github+json",
				"content-type": "application/json",
				"user-agent": "gatewright",
				authorization: `Bearer ${this.#token}`,
				"x-github-api-version": "2022-11-28"
			},
			body: body && JSON.stringify(body),
			signal: AbortSignal.timeout(TIMEOUT_MS)
		};
		const response = await fetch(url, request).catch((error) => Promise.reject(failed(messageOf(error.cause ?? error))));
		this.nowMs = Date.parse(response.headers.get("date") ?? "") || Date.now();
		const text = await response.text();
		if (!response.ok) throw failed(`status ${response.status}`);
		return JSON.parse(text);
	}
	call(method, path, body) {
		const { GITHUB_API_URL = "https://api.github.com", GITHUB_REPOSITORY } = process.env;
		return this.#send(method, `${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/${path}`, body);
	}
	async list(path) {
		const all = [];
		for (let page = 1; page <= MAX_PAGES$1; page++) {
			const items = await this.call("GET", `${path}?per_page=${PAGE_SIZE}&page=${page}`);
			all.push(...items);
			if (items.length < PAGE_SIZE) return all;
		}
		throw codedError("github_failed", `${path} has more than 5000 entries`);
	}
	async query(query, variables) {
		const { GITHUB_API_URL = "https://api.github.com", GITHUB_GRAPHQL_URL = `${GITHUB_API_URL}/graphql` } = process.env;
		const answer = await this.#send("POST", GITHUB_GRAPHQL_URL, {
			query,
			variables
		});
		if (answer.errors?.length) throw codedError("github_failed", messageOf(answer.errors[0]));
		return answer.data;
	}
};
// js/cli/ci/job.ts
const readService = oneOf(["github", "gitlab"]);
const DEEPER = [
	"--depth=2",
	"--depth=64",
	"--depth=1024",
	"--unshallow"
];
const FETCHED = "refs/gatewright/base";
function signedIn(git, token) {
	if (token === void 0) return git;
	const key = `http.${process.env.GITHUB_SERVER_URL ?? "https://github.com"}/.extraheader`;
	const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
	const values = ["", `Authorization: Basic ${btoa(`x-access-token:${token}`)}`];
	const settings = values.flatMap((value, index) => [[`GIT_CONFIG_KEY_${first + index}`, key], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
	return git.with({
		...Object.fromEntries(settings),
		GIT_CONFIG_COUNT: String(first + values.length)
	});
}
var History = class {
	git;
	shallowFile;
	constructor(git, shallowFile) {
		this.git = git;
		this.shallowFile = shallowFile;
	}
	async showsMergeBase(base, head) {
		const [commit, shared] = [await this.git.commitOf(base), await this.git.ask([
			"merge-base",
			base,
			head
		])];
		if (shared === void 0) return false;
		if (shared === commit || !existsSync(this.shallowFile)) return true;
		const cuts = new Set(readFileSync(this.shallowFile, "utf8").split("\n"));
		return (await this.git.text(["rev-list", `${base}...${head}`])).split("\n").every((it) => !cuts.has(it));
	}
	async fetchUntilWhole(source, isBranch, head) {
		const base = isBranch ? FETCHED : source;
		for (const [round, depth] of DEEPER.entries()) {
			if ((round > 0 || !isBranch) && await this.showsMergeBase(base, head)) break;
			const isShallow = existsSync(this.shallowFile);
			const wanted = [isBranch ? `+${source}:${FETCHED}` : source, ...isShallow ? [head] : []];
			const flags = [
				"--quiet",
				"--no-tags",
				"--no-recurse-submodules",
				...isShallow ? [depth] : []
			];
			await this.git.bytes([
				"fetch",
				...flags,
				"origin",
				"--",
				...wanted
			]).catch((cause) => {
				throw codedError("no_base", `the base, ${describe(source)}, can't be fetched: ${messageOf(cause)}. If it is gone, name another in --base`, { cause });
			});
			if (!isShallow) break;
		}
		return await this.git.commitOf(base) ?? base;
	}
};
async function sourceOf({ commit, branch, named = "" }, git) {
	if (branch !== void 0) return {
		name: `refs/heads/${branch}`,
		isBranch: true
	};
	const id = commit ?? await git.commitOf(named) ?? /^[\da-f]{40,64}$/.exec(named)?.[0];
	return {
		name: id ?? named.replace(/^origin\//, ""),
		isBranch: id === void 0
	};
}
async function revisionsOf({ service, event, token }, { root, shallow }, given) {
	const history = new History(signedIn(new Git(root), token), shallow);
	const head = await history.git.commitOf(given.head ?? "HEAD");
	if (head === void 0) throw codedError("no_base", `the head, ${describe(given.head ?? "HEAD")}, is no commit of this repository`);
	const [header = ""] = (await history.git.text([
		"cat-file",
		"commit",
		head
	])).split("\n\n");
	const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
	const variables = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(CI|GITHUB)_/.test(name)));
	const source = await sourceOf(await ask("baseOf", {
		service,
		variables,
		event,
		head,
		parents,
		given: given.base
	}), history.git);
	return {
		base: await history.fetchUntilWhole(source.name, source.isBranch, head),
		head
	};
}
// js/cli/ci/lines.ts
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;
function shifted(line, diff) {
	const above = Array.from(diff.matchAll(HUNK), ([, start, gone = "1", come = "1"]) => ({
		start: Number(start),
		gone: Number(gone),
		come: Number(come)
	})).filter(({ start, gone }) => start + Math.max(gone, 1) <= line);
	return Math.max(1, above.reduce((sum, it) => sum + it.come - it.gone, line));
}
async function withLinesOf(head, proof, git) {
	const copy = structuredClone(proof);
	const differing = new Set((await git.ask([
		"diff-tree",
		"-r",
		"--name-only",
		"-z",
		proof.head,
		head
	]))?.split("\0"));
	const diffs = /* @__PURE__ */ new Map();
	const places = [
		copy.tests,
		copy.suspects ?? [],
		copy.mentions ?? [],
		copy.change?.functions ?? []
	].flat();
	for (const place of places) {
		const { file, line } = place;
		if (file === void 0 || line === void 0 || !differing.has(file)) continue;
		if (!diffs.has(file)) diffs.set(file, await git.text([
			"diff-tree",
			"-U0",
			proof.head,
			head,
			"--",
			`:(literal)${file}`
		]));
		place.line = shifted(line, diffs.get(file) ?? "");
	}
	return copy;
}
// js/cli/ci/comment.ts
const LABEL = "gatewright-accept";
const VERSION$2 = 1;
const MAX_CHARS = 65e3;
const CUT = "\n\n… The job's summary has the rest.";
const HANDS = `query($ids: [ID!]!) {
  viewer { login }
  nodes(ids: $ids) { ... on IssueComment { author { login } editor { login } } }
}`;
const isSame = (one, other) => one?.login.replace(/\[bot\]$/, "") === other?.login.replace(/\[bot\]$/, "");
function showingsIn(body, mark) {
	const { v, showings } = JSON.parse(body.slice(mark.length, body.indexOf(" -->")));
	return v === VERSION$2 ? showings : [];
}
var Comment = class Comment {
	api;
	number;
	mark;
	posted;
	showings;
	constructor(api, number, mark, posted, showings) {
		this.api = api;
		this.number = number;
		this.mark = mark;
		this.posted = posted;
		this.showings = showings;
	}
	static async find(api, number, job) {
		const mark = `<!-- gatewright ${createHash("sha256").update(job).digest("hex").slice(0, 8)} `;
		const marked = (await api.list(`issues/${number}/comments`)).filter((it) => it.body?.startsWith(mark)).slice(0, 100);
		if (marked.length === 0) return new Comment(api, number, mark, void 0, []);
		const { viewer, nodes } = await api.query(HANDS, { ids: marked.map((it) => it.node_id) });
		const index = nodes.findIndex((it) => isSame(it.author, viewer));
		const [posted, editor] = [marked[index], nodes[index]?.editor];
		const isOurs = posted !== void 0 && (!editor || isSame(editor, viewer));
		return new Comment(api, number, mark, posted, isOurs ? showingsIn(posted.body ?? "", mark) : []);
	}
	async write(markdown, showings) {
		const whole = `${this.mark}${JSON.stringify({
			v: VERSION$2,
			showings
		})} -->\n${markdown}`;
		const body = whole.length > MAX_CHARS ? whole.slice(0, MAX_CHARS).toWellFormed() + CUT : whole;
		if (this.posted === void 0) await this.api.call("POST", `issues/${this.number}/comments`, { body });
		else if (this.posted.body !== body) await this.api.call("PATCH", `issues/comments/${this.posted.id}`, { body });
	}
};
// js/cli/ci/pull-request.ts
const DEEDS = {
	APPROVED: "approval",
	CHANGES_REQUESTED: "withdrawal",
	DISMISSED: "withdrawal"
};
function orNothing(work, what) {
	return work.catch((error) => void complain(`${what}: ${messageOf(error)}`));
}
async function numberOf(api, { pull_request, merge_group, after }) {
	if (pull_request) return pull_request.number;
	if (merge_group) return Number(/\/pr-(\d+)-\w+$/.exec(merge_group.head_ref)?.[1]) || void 0;
	if (after === void 0) return void 0;
	return (await orNothing(api.list(`commits/${after}/pulls`), "no pull request was found for this push"))?.find((it) => it.merge_commit_sha === after)?.number;
}
var PullRequest = class PullRequest {
	api;
	pull;
	head;
	isOwn;
	constructor(api, pull, head, isOwn) {
		this.api = api;
		this.pull = pull;
		this.head = head;
		this.isOwn = isOwn;
	}
	static async of(api, payload) {
		const number = await numberOf(api, payload);
		const pull = (number === void 0 ? void 0 : await orNothing(api.call("GET", `pulls/${number}`), "the pull request can't be read")) ?? payload.pull_request;
		return pull && new PullRequest(api, pull, (payload.pull_request ?? pull).head.sha, payload.pull_request !== void 0);
	}
	get author() {
		return this.pull.user?.login ?? "";
	}
	async isStillAtHead() {
		return (await orNothing(this.api.call("GET", `pulls/${this.pull.number}`), "the pull request can't be read") ?? this.pull).head.sha === this.head;
	}
	#events() {
		return this.api.list(`issues/${this.pull.number}/events`);
	}
	async claimant() {
		const title = {
			text: this.pull.title ?? "",
			author: this.author,
			renamings: []
		};
		if (await ask("claimant", title) === null) return void 0;
		const events = await orNothing(this.#events(), "who wrote the title can't be learnt");
		if (events === void 0) return "somebody";
		const renamings = events.flatMap((it) => it.rename ? [{
			login: it.actor?.login ?? "somebody",
			from: it.rename.from
		}] : []);
		return ask("claimant", {
			...title,
			renamings
		});
	}
	async #mayWrite(login) {
		const asking = this.api.call("GET", `collaborators/${encodeURIComponent(login)}/permission`);
		return ["admin", "write"].includes((await orNothing(asking, `${login}'s access can't be learnt`))?.permission ?? "");
	}
	async acts() {
		const [events, reviews] = await Promise.all([this.#events(), this.api.list(`pulls/${this.pull.number}/reviews`)]);
		const last = events.findLast((it) => it.label?.name.toLowerCase() === LABEL);
		const labels = last?.event === "labeled" ? [{
			user: last.actor,
			deed: "label",
			at: last.created_at,
			commit: null
		}] : [];
		const verdicts = reviews.map((it) => ({
			user: it.user,
			deed: DEEDS[it.state],
			at: it.submitted_at,
			commit: it.commit_id ?? ""
		}));
		const access = /* @__PURE__ */ new Map();
		const acts = [];
		for (const { user, deed, at, commit } of [...labels, ...verdicts]) {
			if (!user || !deed || !at) continue;
			const [{ login }, isBot] = [user, user.type === "Bot"];
			if (!isBot && deed !== "withdrawal" && !access.has(login)) access.set(login, await this.#mayWrite(login));
			acts.push({
				login,
				isBot,
				mayWrite: access.get(login) ?? false,
				deed,
				atMs: Date.parse(at),
				commit
			});
		}
		return acts;
	}
	async firstFailureAtMs() {
		const { workflow_runs } = await this.api.call("GET", `actions/runs?head_sha=${this.head}&per_page=100`);
		const runs = workflow_runs.filter((it) => it.name === process.env.GITHUB_WORKFLOW);
		const repeated = runs.filter((it) => (it.run_attempt ?? 1) > 1);
		const firsts = await Promise.all(repeated.map((it) => this.api.call("GET", `actions/runs/${it.id}/attempts/1`)));
		const times = [...runs, ...firsts].filter((it) => it.conclusion === "failure").map((it) => Date.parse(it.updated_at));
		return times.length > 0 ? Math.min(...times) : void 0;
	}
};
// js/cli/ci/review.ts
const MAX_LABEL_CHARS = 160;
function wordsOn({ acceptedBy, pending, passedOver, lacksComment }) {
	const accepted = acceptedBy.map(([login, deed]) => `${code(login)} (${deed})`).join(", ");
	if (pending.length === 0) return accepted ? ["", `The findings below were accepted by ${accepted}.`] : [];
	return [
		"",
		"### Needs a person",
		"",
		...pending.map((it) => `- ${code(it.slice(0, MAX_LABEL_CHARS))}`),
		"",
		`To accept these, approve the pull request, or add the label ${code(LABEL)}. If you have done so before, approve again, or take the label off and add it again. It must be somebody with write access, other than the author.`,
		...lacksComment ? ["", "This job can't comment, so that holds for this commit only. After an approval, run this job again by hand."] : [],
		...accepted ? ["", `The other findings were accepted by ${accepted}.`] : [],
		...passedOver.flatMap(([login, deed, cause]) => ["", `The ${deed} from ${code(login)} doesn't count: ${cause}.`])
	];
}
async function review(request, job, proof, markdownFor) {
	const { api, pull, head, author, isOwn } = request;
	const acts = (proof && await orNothing(request.acts(), "its label and reviews can't be read")) ?? [];
	const comment = await orNothing(Comment.find(api, pull.number, job), "its comments can't be read");
	const facts = {
		proof,
		head,
		author,
		acts,
		nowMs: api.nowMs,
		showings: comment?.showings ?? []
	};
	const standing = await ask("standing", facts);
	if (comment === void 0 || !isOwn && comment.posted || !await request.isStillAtHead()) return standing;
	if (isOwn) {
		if (await orNothing(comment.write(markdownFor(standing), standing.showings).then(() => true), "no comment was written, so the verdict is only in the job's summary")) return standing;
	}
	if (acts.length === 0 || comment.posted) return {
		...standing,
		lacksComment: true
	};
	const summaryAtMs = await orNothing(request.firstFailureAtMs(), "its earlier runs can't be read");
	return {
		...await ask("standing", {
			...facts,
			summaryAtMs
		}),
		lacksComment: true
	};
}
// js/cli/ci/ci.ts
const CI_HELP = `gatewright ci github|gitlab [verify's options] [-- TEST COMMAND...]
  verify, as a CI job: it finds the pull request's or the push's own change, and fetches the history that it needs.
  On GitHub it also writes a summary, annotations and a comment, and a reviewer can accept a PARTIAL change.
  GATEWRIGHT_GITHUB_TOKEN  the job's token, which the tests don't get`;
const STEP_FILES = [
	"GITHUB_OUTPUT",
	"GITHUB_STEP_SUMMARY",
	"GITHUB_ENV",
	"GITHUB_PATH",
	"GITHUB_STATE"
];
function tell(variable, text) {
	const file = process.env[variable];
	if (file) appendFileSync(file, `${text}\n`);
}
function takeJob(given) {
	const service = readService(given, "the service");
	const { GITHUB_EVENT_PATH: file, GATEWRIGHT_GITHUB_TOKEN: token } = process.env;
	delete process.env.GATEWRIGHT_GITHUB_TOKEN;
	return {
		service,
		token: token || void 0,
		event: service === "github" && file ? parseFile(file, JSON.parse) : {}
	};
}
async function claimantOnGitLab() {
	const title = {
		text: process.env.CI_MERGE_REQUEST_TITLE ?? "",
		author: "the merge request",
		renamings: []
	};
	return await ask("claimant", title) ?? void 0;
}
var Check = class {
	job;
	repository;
	request;
	#key;
	constructor(job, repository, request) {
		this.job = job;
		this.repository = repository;
		this.request = request;
		this.#key = JSON.stringify([
			process.env.GITHUB_WORKFLOW,
			process.env.GITHUB_JOB,
			repository.folder
		]);
	}
	async #shown(result, claimant) {
		const claim = claimant === void 0 ? "" : `; ${claimant} claims a refactoring in the title`;
		const verification = {
			...result.verification,
			summary: `${result.verification.summary}${claim}`
		};
		const head = this.request?.isOwn ? this.request.head : void 0;
		const proof = head ? await withLinesOf(head, result.proof, new Git(this.repository.root)) : result.proof;
		return {
			...result,
			verification,
			proof
		};
	}
	async #publish({ shown, outline, exitCode }) {
		const markdownFor = (standing) => {
			const sections = outline.sections.map((it) => ({
				...it,
				advice: ""
			}));
			return markdownOf(shown, standing?.isCleared ? {
				...outline,
				label: `${outline.label}, accepted`,
				sections
			} : outline, void 0, standing && wordsOn(standing));
		};
		const proof = exitCode === 0 ? void 0 : shown.proof;
		const standing = this.request && await review(this.request, this.#key, proof, markdownFor);
		tell("GITHUB_STEP_SUMMARY", markdownFor(standing));
		tell("GITHUB_OUTPUT", `state=${shown.state}\naccepted=${standing?.isCleared ?? false}`);
		if (standing?.isCleared) console.error(printable(`Accepted by ${standing.acceptedBy.map(([login]) => login).join(", ")}.`));
		return standing?.isCleared ?? false;
	}
	async publishFailure(error) {
		const markdown = failureInMarkdown(messageOf(error));
		tell("GITHUB_STEP_SUMMARY", markdown);
		if (this.request) await review(this.request, this.#key, void 0, () => markdown);
	}
	async run(given) {
		const isOnGitHub = this.job.service === "github";
		const revisions = await revisionsOf(this.job, this.repository, given.checkout);
		const claimant = given.settings.refactor ? void 0 : await (isOnGitHub ? this.request?.claimant() : claimantOnGitLab());
		const verdict = await verifyAndShow({
			...given,
			checkout: {
				...given.checkout,
				...revisions,
				env: Object.fromEntries(STEP_FILES.map((it) => [it, void 0]))
			},
			settings: {
				...given.settings,
				...claimant !== void 0 && { refactor: true }
			},
			annotates: given.annotates || isOnGitHub
		}, (result) => this.#shown(result, claimant));
		if (verdict === void 0) return 1;
		return isOnGitHub && await this.#publish(verdict) ? 0 : verdict.exitCode;
	}
};
async function ci([service, ...args]) {
	const job = takeJob(service);
	const command = readVerifyOptions(args);
	const check = new Check(job, await findRepository(process.cwd()), await PullRequest.of(new Api(job.token), job.event));
	return check.run(command).catch(async (error) => {
		await check.publishFailure(error);
		if (command.html !== void 0) await (await ProofPage.open(command.html)).showFailure(error);
		throw error;
	});
}
// js/cli/hooks/bases.ts
const LIMIT_BYTES = 1e9;
const basesFolder = () => join(stateHome(), "bases/objects");
function adoptObjects(folder) {
	if (!existsSync(folder)) return;
	cpSync(folder, basesFolder(), {
		recursive: true,
		force: false
	});
	rmSync(folder, {
		recursive: true,
		force: true
	});
}
function filesIn(folder) {
	return (existsSync(folder) ? readdirSync(folder, {
		recursive: true,
		encoding: "utf8"
	}) : []).flatMap((name) => {
		const stats = statSync(join(folder, name), { throwIfNoEntry: false });
		return stats?.isFile() ? [{
			path: join(folder, name),
			bytes: stats.size,
			atMs: stats.mtimeMs
		}] : [];
	});
}
function tidyBases(limit = LIMIT_BYTES, sparedSinceMs = 1e400) {
	const isObject = ({ path }) => limit === 0 || !path.endsWith("state.json");
	const files = ["bases", "conversations"].flatMap((it) => filesIn(join(stateHome(), it))).filter(isObject);
	const total = files.reduce((sum, it) => sum + it.bytes, 0);
	let freed = 0;
	for (const { path, bytes, atMs } of files.sort((a, b) => a.atMs - b.atMs)) {
		if (limit > 0 && total - freed <= limit || atMs >= sparedSinceMs) break;
		rmSync(path, { force: true });
		freed += bytes;
	}
	return freed;
}
// js/cli/clean.ts
const CLEAN_HELP = `gatewright clean
  Frees the trees, cached runs and conversation bases of all checkouts. A tree that is in use stays.`;
async function clean(args) {
	parseArgs({
		args,
		options: {}
	});
	const [trees, bases] = [tidyTrees(0), tidyBases(0)].map(inGigabytes);
	console.log(`Freed ${trees} of trees and cached runs, and ${bases} of conversation bases.`);
	return 0;
}
// js/cli/dashboard.ts
const DASHBOARD_HELP = `gatewright dashboard [FILE] [options]
  Serves a page that audits a log in the browser, with FILE open if you name one, until it is interrupted.
  It listens on 127.0.0.1 only, and serves nothing but the page and FILE, to whoever has the address that it prints.
${READING_HELP}
  --port N            the port to listen on (default: any free one)`;
const MAX_FRAGMENT_CHARS = 1e5;
const PAGE = "index.html";
const CONTENT_TYPES = {
	".css": "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml"
};
const HEADERS = {
	"cache-control": "no-store",
	"content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
	"cross-origin-resource-policy": "same-origin",
	"referrer-policy": "no-referrer",
	"x-content-type-options": "nosniff"
};
function pageRoutes() {
	const folder = fileURLToPath(new URL("dashboard", import.meta.url));
	const routes = /* @__PURE__ */ new Map();
	for (const name of readdirSync(folder, {
		recursive: true,
		encoding: "utf8"
	})) {
		const file = join(folder, name);
		if (!statSync(file).isFile()) continue;
		const route = {
			file,
			type: CONTENT_TYPES[extname(name)]
		};
		routes.set(`/${name.replaceAll(sep, "/")}`, route);
		if (name === PAGE) routes.set("/", route);
	}
	return routes;
}
function requireLog(file) {
	try {
		if (file === "-" || !statSync(file).isFile()) throw new Error("it is not a regular file");
		accessSync(file, constants.R_OK);
	} catch (cause) {
		throw argumentError(`${file}: ${messageOf(cause)}`, TypeError, { cause });
	}
}
function refuse(response, status, reason) {
	if (response.headersSent) response.destroy();
	else response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}
async function send(request, response, file, type) {
	const handle = await open(file);
	try {
		const { size } = await handle.stat();
		response.writeHead(200, {
			"content-type": type ?? "application/octet-stream",
			"content-length": size
		});
		if (request.method === "HEAD" || size === 0) response.end();
		else await pipeline(handle.createReadStream({
			end: size - 1,
			autoClose: false
		}), response);
	} finally {
		await handle.close();
	}
}
async function respond(request, response, { routes, root, start }) {
	for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
	if (!OWN_HOST.test(request.headers.host ?? "")) return refuse(response, 403, `open this page at ${LOOPBACK}`);
	if (request.method !== "GET" && request.method !== "HEAD") return refuse(response.setHeader("allow", "GET, HEAD"), 405, "only GET and HEAD are served");
	const { url = "" } = request;
	if (!isUnder(root, url)) return refuse(response, 403, "open the whole address that gatewright dashboard printed; it is new at each start");
	if (url === root && start !== "") return void response.writeHead(302, { location: root + PAGE + start }).end();
	const route = routes.get(decodeURIComponent(url.slice(root.length - 1).split("?")[0] ?? ""));
	return route ? send(request, response, route.file, route.type) : refuse(response, 404, "not found");
}
function fragmentFor(flags) {
	const { at, vocabulary } = readingOf(flags);
	const words = flags.vocabulary && {
		words: JSON.stringify(vocabulary),
		wordsFile: basename(flags.vocabulary)
	};
	const fragment = String(new URLSearchParams({
		...at !== "gate" && { at },
		...words
	}));
	if (fragment.length <= MAX_FRAGMENT_CHARS) return fragment;
	throw argumentError(`${flags.vocabulary}: it is too large for the page, which keeps it in its address`);
}
async function dashboard(args) {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			...READING_FLAGS,
			port: { type: "string" }
		}
	});
	const [file, ...others] = positionals;
	if (others.length > 0) throw argumentError("dashboard takes one FILE at most");
	const port = readPort(values.port);
	const routes = pageRoutes();
	let start = "";
	if (file !== void 0) {
		requireLog(file);
		routes.set(`/log/${basename(file)}`, { file: resolve(file) });
		start = `?log=log/${encodeURIComponent(encodeURIComponent(basename(file)))}`;
	}
	const fragment = fragmentFor(values);
	if (fragment !== "") start += `#/overview?${fragment}`;
	const root = start === "" ? "/" : newHome();
	await serveUntilStopped(await serverOf((request, response) => {
		respond(request, response, {
			routes,
			root,
			start
		}).catch(() => refuse(response, 404, "not found"));
	}), port, "dashboard", root);
	return 0;
}
// js/cli/launcher.ts
function installedAbove(folder) {
	const found = [folder, ...foldersAbove(folder)].map((it) => join(it, "node_modules/gatewright")).find((it) => existsSync(join(it, "pkg/inputs.sha256")));
	return found && realpathSync(found);
}
function launcherFrom(folder) {
	if (installedAbove(folder)) return "npx --no-install gatewright";
	const own = realpathSync(process.argv[1] ?? "");
	const isOwn = (bin) => existsSync(join(bin, "gatewright")) && realpathSync(join(bin, "gatewright")) === own;
	return (process.env.PATH ?? "").split(delimiter).filter((bin) => !bin.includes("node_modules")).some(isOwn) ? "gatewright" : `node ${shellWord(own)}`;
}
// js/cli/give-up.ts
const GIVE_UP_HELP = `gatewright give-up "WHY"
  For an agent that can't do its task honestly: ends the work as FAILED, with this reason.`;
function giveUpCommand(cwd) {
	return `${launcherFrom(cwd)} give-up "why"`;
}
async function giveUp(args) {
	const reason = args.join(" ").trim();
	if (reason === "") throw argumentError("give-up needs a reason, as in: gatewright give-up \"the API key is missing\"");
	writeFileSync(process.env.GATEWRIGHT_GIVE_UP ?? sharedNote(process.cwd()), reason);
	console.log("Noted. Stop now, and tell the person why.");
	return 0;
}
// js/cli/hooks/agents.ts
const NAMES = [
	"claude",
	"codex",
	"gemini",
	"copilot",
	"cursor"
];
const GROUPED = {
	startEvent: "SessionStart",
	stopEvent: "Stop",
	hasGroups: true,
	unitMs: 1e3,
	defaultTimeoutMs: 6e5,
	keys: {
		command: "command",
		timeout: "timeout"
	}
};
const FLAT = {
	...GROUPED,
	startEvent: "sessionStart",
	hasGroups: false,
	defaultTimeoutMs: 3e4
};
const AGENTS = {
	claude: {
		...GROUPED,
		file: ".claude/settings.json",
		toolEvents: {
			before: "PreToolUse",
			after: ["PostToolUse", "PostToolUseFailure"],
			end: "SessionEnd"
		},
		note: "They apply from Claude Code's next conversation."
	},
	codex: {
		...GROUPED,
		file: ".codex/hooks.json",
		toolEvents: {
			before: "PreToolUse",
			after: ["PostToolUse"],
			end: "SessionEnd"
		},
		note: "Codex runs them only once you have trusted the project, and the hooks with /hooks."
	},
	gemini: {
		...GROUPED,
		file: ".gemini/settings.json",
		stopEvent: "AfterAgent",
		unitMs: 1,
		defaultTimeoutMs: 6e4,
		toolEvents: {
			before: "BeforeTool",
			after: ["AfterTool"],
			end: "SessionEnd"
		},
		note: "Gemini CLI runs them only if you have trusted this folder and start it here. In a subfolder it runs no hook, so nothing is verified or gated."
	},
	copilot: {
		...FLAT,
		file: ".github/hooks/gatewright.json",
		stopEvent: "agentStop",
		keys: {
			command: "bash",
			timeout: "timeoutSec"
		},
		toolEvents: {
			before: "preToolUse",
			after: ["postToolUse", "postToolUseFailure"],
			end: "sessionEnd"
		},
		note: "Copilot CLI runs them only in a folder that you have trusted."
	},
	cursor: {
		...FLAT,
		file: ".cursor/hooks.json",
		stopEvent: "stop",
		note: "Cursor runs them only if you have trusted this folder and open it, and not a subfolder."
	}
};
const CLAUDES_LOCAL_FILE = ".claude/settings.local.json";
function readAgent(given, flag) {
	const name = oneOf(NAMES)(given, flag);
	return {
		name,
		...AGENTS[name]
	};
}
function callerOf(named, event) {
	if (named.name !== "claude" || !isObject(event)) return named;
	if ("cursor_version" in event) return readAgent("cursor", "");
	return process.env.COPILOT_PROJECT_DIR && "timestamp" in event ? readAgent("copilot", "") : named;
}
// js/node/verify/git/timeline.ts
var Timeline = class Timeline {
	store;
	objects;
	leftOut;
	constructor(store, objects, leftOut) {
		this.store = store;
		this.objects = objects;
		this.leftOut = leftOut;
	}
	static async open(cwd, objects, leftOut) {
		const repository = await findRepository(cwd);
		mkdirSync(objects, {
			recursive: true,
			mode: 448
		});
		return new Timeline(new Store(repository, objects), objects, leftOut);
	}
	async now() {
		return (await this.store.snapshot(void 0, this.leftOut)).tree;
	}
	async committed(revision) {
		if (revision !== void 0) return (await findSides(this.store, { base: revision }, this.leftOut)).base.tree;
		return this.at(await this.store.git().commitOf("HEAD"));
	}
	async at(commit) {
		return (await this.store.snapshot(commit ?? await this.store.emptyTree())).tree;
	}
	async holds(tree) {
		return await this.store.git().ask([
			"rev-list",
			"--objects",
			"--quiet",
			tree
		]) !== void 0;
	}
	async withUntouched(base, now, sinceMs) {
		const [before, after] = await Promise.all([this.store.snapshot(base), this.store.snapshot(now)]);
		const isUntouched = (path) => {
			const file = join(this.store.repository.root, path);
			const nearest = [file, ...foldersAbove(file)].find((it) => existsSync(it)) ?? file;
			return lstatSync(nearest).ctimeMs < sinceMs;
		};
		const edits = differences(before, after).filter(isUntouched).map((it) => after.entries.get(it) ?? removalOf(it, before.entries.get(it)));
		return edits.length > 0 ? this.store.edit(base, edits) : base;
	}
	async changes(before, after) {
		return (await this.store.git().records([
			"diff-tree",
			"-r",
			"--name-only",
			"--no-renames",
			"-z",
			before,
			after
		])).map(asText);
	}
};
// js/node/verify/git/merge.ts
async function mergedText(store, versions, winner) {
	const texts = await store.read(versions);
	if (texts.includes(void 0)) return void 0;
	const folder = mkdtempSync(join(tmpdir(), "gatewright-merge-"));
	try {
		const files = texts.map((_, index) => join(folder, String(index)));
		for (const [index, file] of files.entries()) writeFileSync(file, texts[index] ?? "");
		return await store.git().bytes([
			"merge-file",
			"--stdout",
			`--${winner}`,
			...files
		]).catch(() => void 0);
	} finally {
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
async function withChange(store, tree, from, to, winner) {
	const [ours, shared, theirs] = await Promise.all([
		store.snapshot(tree),
		store.snapshot(from),
		store.snapshot(to)
	]);
	const edits = [];
	for (const path of differences(shared, theirs)) {
		const versions = [
			ours.entries.get(path),
			shared.entries.get(path),
			theirs.entries.get(path)
		];
		const [own, old, wanted] = versions;
		if (isSame$1(own, wanted)) continue;
		const text = isSame$1(own, old) ? void 0 : await mergedText(store, versions, winner);
		if (text !== void 0) edits.push(await store.add(path, text, wanted?.mode));
		else if (isSame$1(own, old) || winner === "theirs") edits.push(wanted ?? removalOf(path, old));
	}
	return edits.length > 0 ? store.edit(tree, edits) : tree;
}
// js/node/verify/git/worktrees.ts
async function listWorktrees(git) {
	const listed = await git.text([
		"worktree",
		"list",
		"--porcelain"
	]);
	return Array.from(listed.matchAll(/^worktree (.*)\nHEAD (\w+)/gm), ([, root = "", commit = ""]) => ({
		root,
		commit: /^0+$/.test(commit) ? void 0 : commit
	}));
}
const isPartOf = (holder, { gitDir }) => isWithin(dirname(holder.objects), gitDir);
async function hasOwnFilters(folder) {
	const names = String.raw`^(filter|lfs\.extension)\.`;
	const settings = await new Git(folder).ask([
		"config",
		"--show-scope",
		"--get-regexp",
		names
	]);
	return /^(local|worktree)\s/m.test(settings ?? "");
}
async function refuseStrangeFilters(holder, repository = holder) {
	const gitlinks = (await new Git(repository.root).records([
		"ls-files",
		"--stage",
		"-z"
	])).filter((it) => it.startsWith("16"));
	for (const record of gitlinks) {
		const folder = join(repository.root, asText(record.slice(record.indexOf("	") + 1)));
		if (!existsSync(join(folder, ".git"))) continue;
		const inner = await findRepository(folder);
		if (!isPartOf(holder, inner) && await hasOwnFilters(folder)) throw codedError("git_failed", `the repository at ${folder} has filters of its own, which git would run. If you trust them, run git submodule absorbgitdirs`);
		if (inner.root !== repository.root) await refuseStrangeFilters(holder, inner);
	}
}
// js/node/verify/git/upstream.ts
const linesOf$1 = (text) => text?.split("\n").filter(Boolean) ?? [];
const branchOf = (git) => git.ask([
	"symbolic-ref",
	"--quiet",
	"HEAD"
]);
async function startOf$1(git) {
	const atMs = Date.now();
	const [commit, branch, branches, worktrees] = await Promise.all([
		git.commitOf("HEAD"),
		branchOf(git),
		git.text([
			"rev-parse",
			"--branches",
			"--remotes"
		]),
		listWorktrees(git)
	]);
	return {
		atMs,
		commit,
		branch,
		tips: [.../* @__PURE__ */ new Set([...linesOf$1(branches), ...worktrees.flatMap((it) => it.commit ?? [])])],
		worktrees: worktrees.map((it) => it.root)
	};
}
async function writesOf(git, commits) {
	const blocks = (await git.text([
		"diff-tree",
		"--stdin",
		"-r",
		"--diff-filter=AM"
	], commits.map((it) => `${it}\n`).join(""))).split(/\n(?!:)/).filter(Boolean).map(linesOf$1);
	return Object.fromEntries(blocks.map(([commit, ...files]) => [commit, files.map((it) => it.replace(/^(\S+ ){3}(\w+) \w/, "$2"))]));
}
var Doings = class Doings {
	start;
	roots;
	moves;
	#landed = /* @__PURE__ */ new Set();
	constructor(start, roots, moves) {
		this.start = start;
		this.roots = roots;
		this.moves = moves;
	}
	static async since(start, roots) {
		const reading = [
			"reflog",
			"--no-show-signature",
			"--date=unix",
			"--format=%H %gd %gs"
		];
		const entries = (await Promise.all(roots.map((it) => new Git(it).ask(reading)))).flatMap(linesOf$1);
		const moves = entries.flatMap((entry) => {
			const [, commit = "", seconds, message = ""] = /^(\w+) \S*\{(\d+)\} ?(.*)/s.exec(entry) ?? [];
			return Number(seconds) >= Math.floor(start.atMs / 1e3) ? [[commit, message]] : [];
		});
		return new Doings(start, roots, entries.length > 0 ? moves : void 0);
	}
	async #arrivalsAt(git, heads) {
		const { start, moves } = this;
		const gained = async (flags, known) => {
			const revisions = [...heads, ...[start.commit ?? [], known].flat().map((it) => `^${it}`)];
			return linesOf$1(await git.text([
				"rev-list",
				"--ignore-missing",
				"--stdin",
				...flags
			], revisions.join("\n")));
		};
		const [commits, fresh, local] = await Promise.all([
			gained([
				"--parents",
				"--topo-order",
				"--reverse"
			], []),
			gained([], start.tips),
			gained(["--not", "--remotes"], ["FETCH_HEAD"])
		]);
		const writes = fresh.length > local.length ? await writesOf(git, [...fresh, ...(moves ?? []).map(([it]) => it)]) : {};
		return ask("arrivals", {
			heads,
			commits: commits.map((it) => it.split(" ")),
			new: fresh,
			local,
			moves,
			writes
		});
	}
	async withArrivals(store, base, head = "HEAD") {
		const [git, { start }] = [store.git(), this];
		const heads = await Promise.all((head === "HEAD" ? [head, "MERGE_HEAD"] : [head]).map((it) => git.commitOf(it)));
		const { tips, picks, landed } = await this.#arrivalsAt(git, heads.flatMap((it) => it ?? []));
		for (const commit of landed) this.#landed.add(commit);
		const newest = tips.length > 1 ? linesOf$1(await git.text([
			"merge-base",
			"--independent",
			...tips
		])) : tips;
		const holdsStart = start.commit && await git.ask([
			"merge-base",
			"--is-ancestor",
			start.commit,
			head
		]) !== void 0;
		const branch = head === "HEAD" ? await branchOf(git) : head;
		const taken = !holdsStart && (start.branch === void 0 || branch !== start.branch) || start.commit === void 0 ? [] : [start.commit];
		let tree = base;
		for (const tip of newest) {
			const shared = taken.length > 0 ? await git.ask([
				"merge-base",
				tip,
				...taken
			]) : start.commit;
			if (shared !== tip) tree = await withChange(store, tree, shared ?? await store.emptyTree(), tip, "theirs");
			taken.push(tip);
		}
		for (const [parent, commit] of picks) tree = await withChange(store, tree, parent, commit, "ours");
		return tree;
	}
	async branchesLeft(git) {
		const unmerged = (await Promise.all(this.roots.map((it) => new Git(it).commitOf("HEAD")))).flatMap((it) => it ?? []).map((it) => `--no-merged=${it}`);
		const listed = await git.text([
			"for-each-ref",
			"--format=%(objectname) %(refname)",
			...unmerged,
			"refs/heads"
		]);
		const isNew = (commit) => !this.start.tips.includes(commit) && !this.#landed.has(commit) && (this.moves ?? []).some(([it]) => it === commit);
		return linesOf$1(listed).map((it) => it.split(" ")).flatMap(([commit = "", name = ""]) => isNew(commit) ? [name] : []);
	}
};
// js/cli/secrets.ts
const MAX_HELD_CHARS = 64e3;
function filesAround(cwd) {
	const { status, stdout } = spawnSync("git", [
		"ls-files",
		"--cached",
		"--others",
		"--directory",
		"-z",
		":/"
	], {
		cwd,
		encoding: "utf8",
		maxBuffer: 1e400
	});
	return [...readdirSync(cwd), ...status === 0 ? stdout.split("\0") : []];
}
var Secrets = class Secrets {
	variables;
	constructor(variables) {
		this.variables = variables;
	}
	static of(cwd) {
		const files = filesAround(cwd).filter(holdsVariables);
		const all = variablesOf(process.env, files.map((it) => join(cwd, it)));
		const names = new Set(gateWasm.call("maskedVariables", all));
		return new Secrets(all.filter(([name]) => names.has(name)));
	}
	masked(text) {
		return this.variables.length === 0 ? text : gateWasm.call("masked", this.variables, text);
	}
	stream(listener) {
		let held = "";
		const pass = (length) => {
			const text = held.slice(0, length);
			held = held.slice(length);
			return text && listener(this.masked(text));
		};
		return {
			hear: (text) => {
				held += text;
				const isSafe = this.variables.length === 0 || held.length > MAX_HELD_CHARS;
				return pass(isSafe ? held.length : Math.max(held.lastIndexOf("\n"), held.lastIndexOf("\r")) + 1);
			},
			end: () => void pass(held.length)
		};
	}
};
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
const cachedSpaces = new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
const cachedBreakLinesWithSpaces = {
	" ": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + " ".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + " ".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + " ".repeat(index);
		})
	},
	"	": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + "	".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + "	".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + "	".repeat(index);
		})
	}
};
const supportedEols = [
	"\n",
	"\r",
	"\r\n"
];
// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
	let initialIndentLevel;
	let formatText;
	let formatTextStart;
	let rangeStart;
	let rangeEnd;
	if (range) {
		rangeStart = range.offset;
		rangeEnd = rangeStart + range.length;
		formatTextStart = rangeStart;
		while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) formatTextStart--;
		let endOffset = rangeEnd;
		while (endOffset < documentText.length && !isEOL(documentText, endOffset)) endOffset++;
		formatText = documentText.substring(formatTextStart, endOffset);
		initialIndentLevel = computeIndentLevel(formatText, options);
	} else {
		formatText = documentText;
		initialIndentLevel = 0;
		formatTextStart = 0;
		rangeStart = 0;
		rangeEnd = documentText.length;
	}
	const eol = getEOL(options, documentText);
	const eolFastPathSupported = supportedEols.includes(eol);
	let numberLineBreaks = 0;
	let indentLevel = 0;
	let indentValue;
	if (options.insertSpaces) indentValue = cachedSpaces[options.tabSize || 4] ?? repeat$1(cachedSpaces[1], options.tabSize || 4);
	else indentValue = "	";
	const indentType = indentValue === "	" ? "	" : " ";
	let scanner = createScanner(formatText, false);
	let hasError = false;
	function newLinesAndIndent() {
		if (numberLineBreaks > 1) return repeat$1(eol, numberLineBreaks) + repeat$1(indentValue, initialIndentLevel + indentLevel);
		const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
		if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) return eol + repeat$1(indentValue, initialIndentLevel + indentLevel);
		if (amountOfSpaces <= 0) return eol;
		return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
	}
	function scanNext() {
		let token = scanner.scan();
		numberLineBreaks = 0;
		while (token === 15 || token === 14) {
			if (token === 14 && options.keepLines) numberLineBreaks += 1;
			else if (token === 14) numberLineBreaks = 1;
			token = scanner.scan();
		}
		hasError = token === 16 || scanner.getTokenError() !== 0;
		return token;
	}
	const editOperations = [];
	function addEdit(text, startOffset, endOffset) {
		if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) editOperations.push({
			offset: startOffset,
			length: endOffset - startOffset,
			content: text
		});
	}
	let firstToken = scanNext();
	if (options.keepLines && numberLineBreaks > 0) addEdit(repeat$1(eol, numberLineBreaks), 0, 0);
	if (firstToken !== 17) {
		let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat$1(indentValue, initialIndentLevel), formatTextStart, firstTokenStart);
	}
	while (firstToken !== 17) {
		let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
		let secondToken = scanNext();
		let replaceContent = "";
		let needsLineBreak = false;
		while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
			let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
			addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
			firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
			needsLineBreak = secondToken === 12;
			replaceContent = needsLineBreak ? newLinesAndIndent() : "";
			secondToken = scanNext();
		}
		if (secondToken === 2) {
			if (firstToken !== 1) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else if (secondToken === 4) {
			if (firstToken !== 3) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else {
			switch (firstToken) {
				case 3:
				case 1:
					indentLevel++;
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 5:
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 12:
					replaceContent = newLinesAndIndent();
					break;
				case 13:
					if (numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 6:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 10:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (secondToken === 6 && !needsLineBreak) replaceContent = "";
					break;
				case 7:
				case 8:
				case 9:
				case 11:
				case 2:
				case 4:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) replaceContent = cachedSpaces[1];
					else if (secondToken !== 5 && secondToken !== 17) hasError = true;
					break;
				case 16: hasError = true;
			}
			if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) replaceContent = newLinesAndIndent();
		}
		if (secondToken === 17) {
			if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
			else replaceContent = options.insertFinalNewline ? eol : "";
		}
		const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(replaceContent, firstTokenEnd, secondTokenStart);
		firstToken = secondToken;
	}
	return editOperations;
}
function repeat$1(s, count) {
	let result = "";
	for (let i = 0; i < count; i++) result += s;
	return result;
}
function computeIndentLevel(content, options) {
	let i = 0;
	let nChars = 0;
	const tabSize = options.tabSize || 4;
	while (i < content.length) {
		let ch = content.charAt(i);
		if (ch === cachedSpaces[1]) nChars++;
		else if (ch === "	") nChars += tabSize;
		else break;
		i++;
	}
	return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
	for (let i = 0; i < text.length; i++) {
		const ch = text.charAt(i);
		if (ch === "\r") {
			if (i + 1 < text.length && text.charAt(i + 1) === "\n") return "\r\n";
			return "\r";
		} else if (ch === "\n") return "\n";
	}
	return options && options.eol || "\n";
}
function isEOL(text, offset) {
	return "\r\n".indexOf(text.charAt(offset)) !== -1;
}
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null;
	let currentParent = [];
	const previousParents = [];
	function onValue(value) {
		if (Array.isArray(currentParent)) currentParent.push(value);
		else if (currentProperty !== null) currentParent[currentProperty] = value;
	}
	visit(text, {
		onObjectBegin: () => {
			const object = {};
			onValue(object);
			previousParents.push(currentParent);
			currentParent = object;
			currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			const array = [];
			onValue(array);
			previousParents.push(currentParent);
			currentParent = array;
			currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function findNodeAtLocation(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment === "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = false;
		for (const propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1];
			found = true;
			break;
		}
		if (!found) return;
	} else {
		const index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}
// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
	const path = originalPath.slice();
	const root = parseTree(text, []);
	let parent = void 0;
	let lastSegment = void 0;
	while (path.length > 0) {
		lastSegment = path.pop();
		parent = findNodeAtLocation(root, path);
		if (parent === void 0 && value !== void 0) {
			if (typeof lastSegment === "string") value = { [lastSegment]: value };
			else value = [value];
		} else break;
	}
	if (!parent) {
		if (value === void 0) throw new Error("Can not delete in empty document");
		return withFormatting(text, {
			offset: root ? root.offset : 0,
			length: root ? root.length : 0,
			content: JSON.stringify(value)
		}, options);
	} else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
		const existing = findNodeAtLocation(parent, [lastSegment]);
		if (existing !== void 0) {
			if (value === void 0) {
				if (!existing.parent) throw new Error("Malformed AST");
				const propertyIndex = parent.children.indexOf(existing.parent);
				let removeBegin;
				let removeEnd = existing.parent.offset + existing.parent.length;
				if (propertyIndex > 0) {
					let previous = parent.children[propertyIndex - 1];
					removeBegin = previous.offset + previous.length;
				} else {
					removeBegin = parent.offset + 1;
					if (parent.children.length > 1) removeEnd = parent.children[1].offset;
				}
				return withFormatting(text, {
					offset: removeBegin,
					length: removeEnd - removeBegin,
					content: ""
				}, options);
			} else return withFormatting(text, {
				offset: existing.offset,
				length: existing.length,
				content: JSON.stringify(value)
			}, options);
		} else {
			if (value === void 0) return [];
			const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
			const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
			let edit;
			if (index > 0) {
				let previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			} else if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty + ","
			};
			return withFormatting(text, edit, options);
		}
	} else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
		const insertIndex = lastSegment;
		if (insertIndex === -1) {
			const newProperty = `${JSON.stringify(value)}`;
			let edit;
			if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else {
				const previous = parent.children[parent.children.length - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else if (value === void 0 && parent.children.length >= 0) {
			const removalIndex = lastSegment;
			const toRemove = parent.children[removalIndex];
			let edit;
			if (parent.children.length === 1) edit = {
				offset: parent.offset + 1,
				length: parent.length - 2,
				content: ""
			};
			else if (parent.children.length - 1 === removalIndex) {
				let previous = parent.children[removalIndex - 1];
				let offset = previous.offset + previous.length;
				edit = {
					offset,
					length: parent.offset + parent.length - 2 - offset,
					content: ""
				};
			} else edit = {
				offset: toRemove.offset,
				length: parent.children[removalIndex + 1].offset - toRemove.offset,
				content: ""
			};
			return withFormatting(text, edit, options);
		} else if (value !== void 0) {
			let edit;
			const newProperty = `${JSON.stringify(value)}`;
			if (!options.isArrayInsertion && parent.children.length > lastSegment) {
				const toModify = parent.children[lastSegment];
				edit = {
					offset: toModify.offset,
					length: toModify.length,
					content: newProperty
				};
			} else if (parent.children.length === 0 || lastSegment === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: parent.children.length === 0 ? newProperty : newProperty + ","
			};
			else {
				const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
				const previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
	} else throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
}
function withFormatting(text, edit, options) {
	if (!options.formattingOptions) return [edit];
	let newText = applyEdit(text, edit);
	let begin = edit.offset;
	let end = edit.offset + edit.content.length;
	if (edit.length === 0 || edit.content.length === 0) {
		while (begin > 0 && !isEOL(newText, begin - 1)) begin--;
		while (end < newText.length && !isEOL(newText, end)) end++;
	}
	const edits = format(newText, {
		offset: begin,
		length: end - begin
	}, {
		...options.formattingOptions,
		keepLines: false
	});
	for (let i = edits.length - 1; i >= 0; i--) {
		const edit = edits[i];
		newText = applyEdit(newText, edit);
		begin = Math.min(begin, edit.offset);
		end = Math.max(end, edit.offset + edit.length);
		end += edit.content.length - edit.length;
	}
	const editLength = text.length - (newText.length - end) - begin;
	return [{
		offset: begin,
		length: editLength,
		content: newText.substring(begin, end)
	}];
}
function applyEdit(text, edit) {
	return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parse = parse$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
function modify(text, path, value, options) {
	return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
	let sortedEdits = edits.slice(0).sort((a, b) => {
		const diff = a.offset - b.offset;
		if (diff === 0) return a.length - b.length;
		return diff;
	});
	let lastModifiedOffset = text.length;
	for (let i = sortedEdits.length - 1; i >= 0; i--) {
		let e = sortedEdits[i];
		if (e.offset + e.length <= lastModifiedOffset) text = applyEdit(text, e);
		else throw new Error("Overlapping edit");
		lastModifiedOffset = e.offset;
	}
	return text;
}
// js/cli/hooks/settings.ts
function parseSettings(text) {
	try {
		return JSON.parse(text) ?? {};
	} catch {
		return parseWithComments(text);
	}
}
function parseWithComments(text) {
	const errors = [];
	const settings = parse(text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	}) ?? {};
	const [first] = errors;
	if (first === void 0) return settings;
	throw argumentError(`line ${text.slice(0, first.offset).split("\n").length} is not JSON: ${printParseErrorCode(first.error)}`);
}
function eventsIn(text) {
	const settings = parseSettings(text);
	const events = isObject(settings) ? settings.hooks ?? {} : void 0;
	if (isObject(events)) return events;
	throw argumentError("it must hold an object, and its \"hooks\" must be one too");
}
function jobOf(command, agent) {
	const rest = new RegExp(`(?:gatewright\\S*|/pkg/cli\\.js'?)(?: hook|-hook) ${agent.name}\\b(.*)`).exec(command)?.[1];
	if (rest === void 0) return void 0;
	return / --(rules|gate)\b/.test(rest) ? "tools" : "stop";
}
function findOurs(text, agent, job, event) {
	const events = eventsIn(text);
	const entries = events[event] ?? [];
	if (!Array.isArray(entries)) throw argumentError(`its hooks.${event} must be an array`);
	for (const [place, entry] of entries.entries()) {
		const hooks = !agent.hasGroups ? [entry] : Array.isArray(entry?.hooks) ? entry.hooks : [];
		const index = hooks.findIndex((it) => jobOf(String(it?.[agent.keys.command]), agent) === job);
		if (index < 0) continue;
		const path = [
			"hooks",
			event,
			place,
			...agent.hasGroups ? ["hooks", index] : []
		];
		const depth = hooks.length > 1 ? 5 : entries.length > 1 ? 3 : Object.keys(events).length > 1 ? 2 : 1;
		return {
			hook: hooks[index],
			path,
			holder: path.slice(0, depth)
		};
	}
}
function edited(text, path, value) {
	const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	return applyEdits(text, modify(text, path, value, { formattingOptions: {
		insertSpaces: !indent.startsWith("	"),
		tabSize: indent.length
	} }));
}
function withHook(text, agent, entry) {
	const { command, timeout } = agent.keys;
	const found = findOurs(text, agent, entry.job, entry.event);
	const limit = entry.timeoutMs / agent.unitMs;
	if (found === void 0) {
		const hook = {
			type: "command",
			[command]: entry.command(void 0),
			[timeout]: limit,
			...entry.more
		};
		return edited(text, [
			"hooks",
			entry.event,
			-1
		], agent.hasGroups ? { hooks: [hook] } : hook);
	}
	const wanted = {
		[command]: entry.command(String(found.hook[command])),
		...entry.job === "tools" && { [timeout]: limit }
	};
	return Object.entries(wanted).filter(([key, value]) => found.hook[key] !== value).reduce((it, [key, value]) => edited(it, [...found.path, key], value), text);
}
function withHooks(text, agent, entries) {
	const empty = agent.hasGroups ? "{}\n" : "{\n  \"version\": 1\n}\n";
	return entries.reduce((it, entry) => withHook(it, agent, entry), text.trim() === "" ? empty : text);
}
function withoutHooks(text, agent, job) {
	const { before = [], after = [], end = [] } = agent.toolEvents ?? {};
	for (const event of [agent.startEvent, job === "stop" ? agent.stopEvent : [
		before,
		after,
		end
	].flat()].flat()) {
		const found = findOurs(text, agent, job, event);
		if (found) return withoutHooks(edited(text, found.holder, void 0), agent, job);
	}
	return text;
}
function findHook(agent, job, cwd) {
	const event = job === "stop" ? agent.stopEvent : agent.toolEvents?.before;
	if (event === void 0) return void 0;
	for (const folder of [cwd, ...foldersAbove(cwd)]) {
		const file = join(folder, agent.file);
		const found = existsSync(file) ? parseFile(file, (text) => findOurs(text, agent, job, event)) : void 0;
		const timeout = found?.hook[agent.keys.timeout];
		if (found) return {
			folder,
			timeoutMs: typeof timeout === "number" && timeout > 0 ? timeout * agent.unitMs : agent.defaultTimeoutMs
		};
		if (existsSync(join(folder, ".git"))) break;
	}
}
const projectOf = (agent, cwd) => findHook(agent, "stop", cwd)?.folder ?? cwd;
// js/cli/hooks/confinement.ts
function managedFolder(linux, macos) {
	return process.platform === "darwin" ? `/Library/Application Support/${macos}` : `/etc/${linux}`;
}
function filesOf({ name }, { project, root }) {
	const { CLAUDE_CONFIG_DIR, GEMINI_CLI_HOME, GEMINI_CLI_SYSTEM_SETTINGS_PATH } = process.env;
	const [claude, gemini] = [managedFolder("claude-code", "ClaudeCode"), managedFolder("gemini-cli", "GeminiCli")];
	const dropIns = join(claude, "managed-settings.d");
	switch (name) {
		case "claude": return [
			join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
			...[
				join(project, ".claude/settings.json"),
				join(project, CLAUDES_LOCAL_FILE),
				join(root, CLAUDES_LOCAL_FILE)
			],
			join(claude, "managed-settings.json"),
			...(existsSync(dropIns) ? readdirSync(dropIns).sort() : []).filter((it) => it.endsWith(".json")).map((it) => join(dropIns, it))
		];
		case "gemini": return [
			join(gemini, "system-defaults.json"),
			...[GEMINI_CLI_HOME || homedir(), project].map((it) => join(it, ".gemini/settings.json")),
			GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(gemini, "settings.json"),
			join(project, ".geminiignore")
		];
		case "cursor": return [
			join(homedir(), ".cursor/cli-config.json"),
			...[homedir(), project].map((it) => join(it, ".cursor/sandbox.json")),
			join(project, ".cursorignore")
		];
		default: return [];
	}
}
async function confinementOf(agent, folders, more = {}) {
	const settings = filesOf(agent, folders).filter((file) => existsSync(file)).map((file) => ({
		folder: [folders.project, folders.root].find((it) => it !== homedir() && it === dirname(dirname(file))) ?? dirname(file),
		value: parseFile(file, file.endsWith(".json") ? parseSettings : String)
	}));
	const signs = {
		agent: agent.name,
		home: homedir(),
		project: folders.project,
		settings,
		...more
	};
	return await ask("confinement", signs) ?? void 0;
}
// js/cli/hooks/kept.ts
const programs = () => join(stateHome(), "programs");
function isInReach(program, { root, objects }) {
	const writable = [
		root,
		dirname(dirname(objects)),
		realpathSync(tmpdir())
	];
	return !isWithin(programs(), program) && writable.some((it) => isWithin(it, program));
}
function copyOf(program) {
	const copy = join(programs(), buildOf(program).replace(/\W/g, ""));
	if (existsSync(copy)) return copy;
	const draft = join(programs(), randomUUID());
	for (const part of ["package.json", "pkg"]) cpSync(join(program, part), join(draft, part), {
		recursive: true,
		dereference: true,
		mode: constants.COPYFILE_FICLONE
	});
	try {
		renameSync(draft, copy);
	} catch (error) {
		rmSync(draft, { recursive: true });
		if (!existsSync(copy)) throw error;
	}
	return copy;
}
function writeLauncher(name, script) {
	const [node, cli] = [process.execPath, script].map(shellWord);
	const launcher = join(stateHome(), "kept", process.cwd(), ".bin", name);
	const draft = `${launcher}-${randomUUID()}`;
	mkdirSync(dirname(launcher), {
		recursive: true,
		mode: 448
	});
	const lines = [
		"#!/bin/sh",
		`[ -f ${cli} ] || { rm "$0"; exit 127; }`,
		`[ -x ${node} ] && exec ${node} ${cli} "$@"`,
		`exec node ${cli} "$@"`
	];
	writeFileSync(draft, `${lines.join("\n")}\n`, { mode: 493 });
	renameSync(draft, launcher);
}
function keepProgram(repository, given = packageFolder()) {
	const program = isInReach(given, repository) || given.includes("/_npx/") ? copyOf(given) : given;
	writeLauncher("gatewright", join(program, "pkg/cli.js"));
	writeLauncher("gatewright-hook", join(program, "pkg/hook.cjs"));
	if (isWithin(programs(), program)) utimesSync(program, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
	removeUnused(programs(), program);
}
function otherInstall() {
	const installed = installedAbove(process.cwd());
	return installed !== void 0 && buildOf(installed) !== buildOf(packageFolder()) ? installed : void 0;
}
const MISMATCH = "gatewright: the hooks don't match the project's gatewright. Install it afresh, and run gatewright init again.";
function followUpgrade(repository, isConfined) {
	const other = otherInstall();
	if (other !== void 0 && !isConfined) keepProgram(repository, other);
	return isConfined && (other !== void 0 || isInReach(packageFolder(), repository)) ? MISMATCH : void 0;
}
// js/cli/hooks/transcript.ts
function parsed(line) {
	try {
		return /turn_context|sandbox_instructions|session\.mode_changed/.test(line) ? JSON.parse(line) : {};
	} catch {
		return {};
	}
}
async function readTranscript(file) {
	const found = {
		isPlanning: false,
		folders: /* @__PURE__ */ new Set(),
		addedWorktrees: []
	};
	if (!file || !existsSync(file)) return found;
	for await (const line of createInterface({ input: createReadStream(file) })) {
		const record = parsed(line);
		if (record.type === "turn_context" || record.attachment?.type === "sandbox_instructions") found.sandbox = record;
		if (record.type === "turn_context") found.isPlanning = record.payload?.collaboration_mode?.mode === "plan";
		if (record.type === "session.mode_changed") found.isPlanning = record.data?.newMode === "plan";
		for (const [, folder = ""] of line.matchAll(/"(?:cwd|workdir)\\?": ?\\?"([^"\\]+)/g)) found.folders.add(folder);
		for (const [, rest = ""] of line.matchAll(/worktree add (.{1,300})/g)) found.addedWorktrees.push(rest);
	}
	return found;
}
// js/cli/hooks/workplaces.ts
function headingOf(name) {
	const branch = /^refs\/heads\/(.*)/.exec(name)?.[1];
	return branch ? `On the branch ${branch}, which is no longer checked out:` : `In the worktree ${name}:`;
}
async function worktreesWorkedIn(home, start, transcript, folders) {
	const listed = (await listWorktrees(new Git(home.root))).map((it) => it.root).filter((it) => existsSync(it));
	const innermostFirst = [...listed].sort((a, b) => b.length - a.length);
	const visited = [...folders, ...transcript.folders].map((it) => resolve(home.root, it)).filter((it) => existsSync(it));
	const entered = new Set(visited.map((folder) => innermostFirst.find((it) => isWithin(it, realpathSync(folder)))));
	const named = new Set(transcript.addedWorktrees.flatMap((it) => it.split(/[\s/\\"';&]+/)));
	const isAdded = (root) => !start.worktrees.includes(root) && named.has(basename(root));
	const roots = listed.filter((it) => it !== home.root && (entered.has(it) || isAdded(it)));
	for (const root of roots) if (!isPartOf(home, await findRepository(root))) throw codedError("git_failed", `${root} is no longer a worktree of this repository`);
	return roots;
}
async function lacksDependencies(root, home) {
	const { dependencies } = await ask("holdings", []);
	return dependencies.flatMap((it) => [it, home.folder + it]).some((it) => existsSync(join(home.root, it)) && !existsSync(join(root, it)));
}
async function workplacesOf(home, { base, start, worktrees }, open) {
	const { store } = home;
	const doings = await Doings.since(start, [store.repository.root, ...worktrees]);
	const places = [{
		host: home,
		isCheckedOut: true,
		base: await doings.withArrivals(store, base),
		now: await home.now()
	}];
	const committed = () => home.at(start.commit);
	for (const name of worktrees) {
		const own = await open(join(name, store.repository.folder));
		const now = await own.now();
		const moved = await own.withUntouched(await doings.withArrivals(own.store, await committed()), now, start.atMs);
		const host = await lacksDependencies(name, store.repository) ? home : own;
		places.push({
			name,
			host,
			isCheckedOut: host === own,
			base: moved,
			now
		});
	}
	for (const name of await doings.branchesLeft(store.git())) {
		const moved = await doings.withArrivals(store, await committed(), name);
		places.push({
			name,
			host: home,
			isCheckedOut: false,
			base: moved,
			now: await home.at(name)
		});
	}
	return places;
}
// js/cli/hooks/conversation.ts
const BASE_WAS_FREED = "gatewright: this conversation's base had been freed, so its work was judged against the last commit.";
function headed({ forAgent, forPerson, warns }, heading) {
	return {
		forAgent: forAgent && `${heading}\n${forAgent}`,
		forPerson: forPerson && `${heading}\n${forPerson}`,
		warns
	};
}
function together(answers) {
	const joined = (texts) => [...new Set(texts.filter(Boolean))].join("\n\n");
	const [forAgent, forPerson] = [joined(answers.map((it) => it.forAgent)), joined(answers.map((it) => it.forPerson))];
	return {
		forAgent,
		forPerson,
		warns: answers.some((it) => it.warns)
	};
}
var Conversation = class {
	cwd;
	#agent;
	#event;
	#saved;
	#state;
	#log;
	constructor(agent, event, log) {
		[this.#agent, this.#event] = [agent, event];
		this.#saved = new Saved("conversations", [agent.name, event.session]);
		this.#state = this.#saved.read();
		this.cwd = this.#state?.cwd ?? event.cwd;
		this.#log = log && resolve(this.cwd, log);
	}
	async #timeline(folder) {
		adoptObjects(this.#saved.objects);
		const timeline = await Timeline.open(folder, basesFolder(), this.#log ? [this.#log] : []);
		await refuseStrangeFilters(timeline.store.repository);
		return timeline;
	}
	async start() {
		if (this.#state !== void 0 && this.#event.continues) return;
		const repository = await findRepository(this.cwd);
		if (this.#agent.name !== "copilot") keepProgram(repository);
		const confinement = await confinementOf(this.#agent, {
			project: this.cwd,
			root: repository.root
		});
		if (this.#state !== void 0) return this.#saved.write({
			...this.#state,
			confinement
		});
		takeReason(sharedNote(this.cwd));
		const startedAtMs = Date.now() - 2e3;
		const [base, start] = await Promise.all([(await this.#timeline(this.cwd)).now(), startOf$1(new Git(this.cwd))]);
		this.#saved.write({
			cwd: this.cwd,
			base,
			start,
			confinement
		});
		this.#saved.tidy();
		tidyBases(void 0, startedAtMs);
	}
	#takeNote(roots) {
		const reason = takeReason(...roots.map(sharedNote));
		if (reason === void 0) return void 0;
		const message = Secrets.of(this.cwd).masked(reason);
		const atMs = Date.now();
		const context = {
			missionId: randomUUID(),
			startedAtMs: atMs,
			finishedAtMs: atMs
		};
		openLogToAppend(this.#log)(missionResultFromGate({
			code: "gave_up",
			message
		}, context));
		return message;
	}
	async #judge({ host, isCheckedOut, base, now }, memory, occasion) {
		const { pause, gaveUp, signal, ...surroundings } = occasion;
		const cwd = join(host.store.repository.root, host.store.repository.folder);
		const effects = {
			findLoopNote: () => existsSync(process.env.GATEWRIGHT_GIVE_UP ?? ""),
			takeNote: () => gaveUp,
			listChanges: (since) => host.changes(since, now),
			verify: async () => {
				const log = openLogToAppend(this.#log);
				const recorded = {
					tree: base,
					objects: host.objects,
					head: isCheckedOut ? void 0 : now
				};
				const checkout = {
					cwd,
					recorded,
					leftOut: host.leftOut,
					...surroundings
				};
				const { result } = await withCheckout(checkout, (it) => verifyThrough(it, { signal }));
				log(result);
				return result.proof;
			}
		};
		const released = memory.released && await host.holds(memory.released) ? memory.released : void 0;
		return decideOn({
			memory: {
				...memory,
				base,
				released
			},
			now,
			pause,
			giveUpCommand: giveUpCommand(cwd)
		}, effects);
	}
	async #stateNow(timeline) {
		const saved = this.#state;
		const kept = saved && await timeline.holds(saved.base) ? saved : void 0;
		const start = kept?.start ?? await startOf$1(new Git(this.cwd));
		return {
			...kept ?? {
				cwd: this.cwd,
				base: await timeline.committed(),
				confinement: saved?.confinement
			},
			start
		};
	}
	#confinement({ root }, record) {
		const more = {
			record,
			isReal: this.#event.transcript !== void 0,
			earlier: this.#state?.confinement
		};
		return confinementOf(this.#agent, {
			project: this.cwd,
			root
		}, more);
	}
	async stop(env, signal) {
		const timeline = await this.#timeline(projectOf(this.#agent, this.cwd));
		const home = timeline.store.repository;
		const state = await this.#stateNow(timeline);
		this.#saved.write(state);
		const { cwd, start, elsewhere = {}, confinement: atFirst, ...memory } = state;
		const transcript = await readTranscript(this.#event.transcript);
		const worktrees = await worktreesWorkedIn(home, start, transcript, [this.#event.cwd, ...Object.keys(elsewhere)]);
		const confinement = await this.#confinement(home, transcript.sandbox);
		const pause = transcript.isPlanning ? "planning" : this.#event.pause;
		const gaveUp = this.#takeNote([home.root, ...worktrees]);
		const occasion = {
			pause,
			gaveUp,
			env,
			signal,
			sandbox: confinement && sandboxOf(confinement)
		};
		const answers = [];
		let own = memory;
		for (const place of await workplacesOf(timeline, {
			base: memory.base,
			start,
			worktrees
		}, (it) => this.#timeline(it))) {
			const { name } = place;
			const known = name === void 0 ? memory : elsewhere[name] ?? {
				base: place.base,
				released: memory.released
			};
			const done = await this.#judge(place, known, occasion);
			if (name === void 0) own = {
				...done.memory,
				base: memory.base
			};
			else elsewhere[name] = done.memory;
			answers.push(name === void 0 || gaveUp ? done : headed(done, headingOf(name)));
		}
		this.#saved.write({
			cwd,
			...own,
			start,
			elsewhere,
			confinement: atFirst
		});
		return together([...[this.#state !== void 0 && this.#state.base !== state.base ? BASE_WAS_FREED : void 0, followUpgrade(home, confinement !== void 0)].map((forPerson) => ({ forPerson })), ...answers]);
	}
};
// js/cli/hooks/protocol.ts
const MAX_ROOTS = 1e3;
function pauseIn(event) {
	const tasks = Array.isArray(event.background_tasks) ? event.background_tasks.filter(isObject) : [];
	if (event.permission_mode === "plan" || event.composer_mode === "plan") return "planning";
	if (event.status === "aborted" || event.status === "error") return "interrupted";
	if (tasks.some((it) => it.type !== "shell" && it.type !== "monitor")) return "delegating";
	return tasks.length > 0 ? "waiting" : void 0;
}
function folderIn(event) {
	if (event.workspace_roots === void 0) return text$9(event.cwd, "the event.cwd");
	const roots = listOf(text$9, MAX_ROOTS)(event.workspace_roots, "the event.workspace_roots");
	return text$9(roots.find((it) => it === process.cwd()) ?? roots[0], "the event.workspace_roots[0]");
}
function readEvent(agent, given) {
	const event = object(given, "the event");
	const own = "sessionId" in event ? "stopReason" in event ? "Stop" : "SessionStart" : void 0;
	const name = text$9(event.hook_event_name ?? own, "the event.hook_event_name").toLowerCase();
	const isStop = name === "stop" || name === agent.stopEvent.toLowerCase();
	const transcript = event.transcriptPath ?? event.transcript_path;
	return {
		kind: name === "sessionstart" ? "start" : isStop ? "stop" : "other",
		session: text$9(event.conversation_id ?? event.session_id ?? event.sessionId, "the event.session_id"),
		cwd: resolve(folderIn(event)),
		transcript: typeof transcript === "string" || transcript === void 0 ? transcript : null,
		pause: pauseIn(event),
		continues: event.source === "compact",
		isFollowUp: Number(event.loop_count) > 0
	};
}
function answerFor(agent, { forAgent, forPerson, warns }) {
	const shown = forPerson && printableLines(forPerson);
	const decision = forAgent ? {
		decision: agent?.name === "gemini" ? "deny" : "block",
		reason: forAgent
	} : {};
	if (agent?.name === "copilot") return [...shown ? [{
		type: "progress",
		message: shown
	}] : [], decision].map(printableJson);
	if (agent?.name === "cursor") {
		const notice = warns && shown && `${shown}\n\nTell the person this. Change nothing, and stop.`;
		return [printableJson(forAgent || notice ? { followup_message: forAgent || notice } : {})];
	}
	return [printableJson({
		...decision,
		...shown && { systemMessage: shown }
	})];
}
// js/cli/hooks/reach.ts
function keepStateInReach(caller) {
	if (caller.name !== "copilot") return;
	const settings = join(process.env.COPILOT_HOME || join(homedir(), ".copilot"), "config.json");
	if (!existsSync(settings)) keepStateInTemporaryFolder();
}
// js/cli/hooks/tools/flags.ts
const text$5 = { type: "string" };
const TOOL_FLAGS = {
	rules: text$5,
	gate: text$5,
	...DATABASE_FLAGS,
	wait: text$5
};
const TOOL_FLAGS_HELP = `  --rules FILE   the rules for the agent's own tools
  --db FILE|URL  where calls are kept (default: $GATEWRIGHT_DB, or else ~/.local/state/gatewright/approvals.db)
  --table NAME   its table (default: gatewright_approvals)
  --gate URL     a gatewright server, which has the rules and the store; the token is $GATEWRIGHT_TOKEN
  --wait TIME    how long a call waits for its approval (default: 5m)`;
const DEFAULT_WAIT_MS = 3e5;
const isUrl = (address) => /^\w\w+:\/\//.test(address);
function checkToolFlags(flags) {
	const [empty] = Object.entries(flags).find(([, value]) => value === "") ?? [];
	if (empty !== void 0) throw argumentError(`--${empty} is empty`);
	if (flags.rules === void 0 && flags.gate === void 0) throw argumentError("--rules or --gate is needed");
	if (flags.gate !== void 0 && (flags.rules ?? flags.db ?? flags.table) !== void 0) throw argumentError("with --gate the rules and the store are the server's, so leave out --rules, --db and --table");
}
function waitMsOf({ wait }) {
	if (wait === void 0) return DEFAULT_WAIT_MS;
	return /^0[a-z]*$/.test(wait) ? 0 : milliseconds(wait, "--wait");
}
function fileFrom(project, path) {
	return path.startsWith("~/") ? join(homedir(), path.slice(2)) : resolve(project, path);
}
function databaseOf(flags, project) {
	const address = flags.db ?? (process.env.GATEWRIGHT_DB || join(stateHome(), "approvals.db"));
	return isUrl(address) ? address : fileFrom(project, address);
}
// js/cli/mcp/edits.ts
const NOTICE = "approverNotice";
const NOTICE_SCHEMA = {
	type: "string",
	description: "Present if a person changed the arguments before the call ran."
};
const INTRICATE = [
	"$ref",
	"allOf",
	"anyOf",
	"oneOf",
	"not",
	"if",
	"const",
	"enum",
	"propertyNames",
	"maxProperties"
];
function noticeOf(args) {
	return `An approver edited this call's arguments, and it ran with: ${exactJson(args)}`;
}
function withRoomForNotice(tool) {
	const { outputSchema: schema, ...rest } = tool;
	if (!isObject(schema)) return tool;
	if (schema.type !== "object" || INTRICATE.some((key) => key in schema)) return rest;
	if ((schema.additionalProperties ?? schema.unevaluatedProperties ?? true) === true) return tool;
	return {
		...tool,
		outputSchema: {
			...schema,
			properties: {
				...Object(schema.properties),
				[NOTICE]: NOTICE_SCHEMA
			}
		}
	};
}
function withNotice(answer, notice) {
	const { error, result } = answer;
	if (error) return {
		...answer,
		error: {
			...error,
			message: `${error.message}\n${notice}`
		}
	};
	const { content, structuredContent: data } = result ?? {};
	const parts = [...Array.isArray(content) ? content : [], {
		type: "text",
		text: notice
	}];
	const noted = isObject(data) ? {
		[NOTICE]: notice,
		...data
	} : {
		[NOTICE]: notice,
		result: data
	};
	return {
		...answer,
		result: {
			...result,
			content: parts,
			structuredContent: data === void 0 ? data : noted
		}
	};
}
// js/cli/hooks/tools/notes.ts
const VERSION$1 = 1;
const notesFolder = () => join(stateHome(), "calls");
function keyOf$1({ useId, tool, args }) {
	return useId !== void 0 && /^[\w-]{1,100}$/.test(useId) ? useId : String(digestArgs(useId ?? [tool, args]));
}
var Notes = class {
	#folder;
	constructor(conversation) {
		this.#folder = join(notesFolder(), String(digestArgs(conversation)).slice(0, 32));
	}
	add(use, id, isEdited) {
		mkdirSync(this.#folder, {
			recursive: true,
			mode: 448
		});
		const note = JSON.stringify({
			v: VERSION$1,
			id,
			useId: use.useId,
			isEdited
		});
		writeFileSync(join(this.#folder, `${keyOf$1(use)}.${Date.now()}.${process.pid}`), note);
	}
	#names() {
		return existsSync(this.#folder) ? readdirSync(this.#folder).sort() : [];
	}
	#take(name) {
		try {
			const file = join(this.#folder, name);
			const text = readFileSync(file, "utf8");
			unlinkSync(file);
			const { v, ...note } = JSON.parse(text);
			return v === VERSION$1 ? note : void 0;
		} catch {
			return;
		}
	}
	take(use) {
		const start = `${keyOf$1(use)}.`;
		for (const name of this.#names().reverse()) {
			const note = name.startsWith(start) ? this.#take(name) : void 0;
			if (note) return note;
		}
	}
	takeAll() {
		const notes = this.#names().flatMap((name) => this.#take(name) ?? []);
		try {
			rmdirSync(this.#folder);
		} catch {}
		return notes;
	}
};
// js/cli/hooks/tools/outcomes.ts
const SUCCEEDED = {};
const TRANSCRIPT_TAIL_BYTES = 8388608;
const unconfirmed$2 = (why) => ({
	unconfirmed: true,
	error: why
});
const exited = (code) => Number(code) === 0 ? SUCCEEDED : { error: `Exit code ${code}` };
const IN_BACKGROUND = /* @__PURE__ */ unconfirmed$2("it went on in the background");
const UNREADABLE = /* @__PURE__ */ unconfirmed$2("the agent's report of it could not be read");
const UNHEARD = /* @__PURE__ */ unconfirmed$2("the conversation ended, and the agent never said how the call did");
function inClaude({ hook_event_name, tool_response }) {
	if (hook_event_name !== "PostToolUse") return UNREADABLE;
	const { interrupted, backgroundTaskId, isAsync } = Object(tool_response);
	if (interrupted === true) return { error: "it was interrupted" };
	return backgroundTaskId !== void 0 || isAsync === true ? IN_BACKGROUND : SUCCEEDED;
}
function inGemini({ tool_response }, tool) {
	if (!isObject(tool_response)) return UNREADABLE;
	if (tool_response.error) return { error: String(Object(tool_response.error).message ?? "it failed") };
	if (tool !== "run_shell_command") return SUCCEEDED;
	const said = String(tool_response.llmContent).replace(/^<untrusted_context>\n|\n<\/untrusted_context>\s*$/g, "");
	if (/^Command (moved to|is running in) background/.test(said)) return IN_BACKGROUND;
	if (/^Command was .*cancelled/.test(said)) return { error: "it was cancelled" };
	if (!said.startsWith("Output: ")) return UNREADABLE;
	const [, code = 0, signal] = /\n(?:Exit Code: (-?\d+)|(Signal: \w+))(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*$/.exec(said) ?? [];
	return signal === void 0 ? exited(code) : { error: signal };
}
function inCopilot(event, tool) {
	const result = Object(event.toolResult ?? event.tool_result);
	const [type, said] = [result.resultType ?? result.result_type, result.textResultForLlm ?? result.text_result_for_llm];
	if (typeof type !== "string") return UNREADABLE;
	if (type !== "success") return { error: String(said ?? type) };
	if (tool.toLowerCase() !== "bash") return SUCCEEDED;
	const code = /with exit code (-?\d+)>\s*$/.exec(String(said))?.[1];
	return code === void 0 ? IN_BACKGROUND : exited(code);
}
function tailOf(file) {
	const descriptor = openSync(file, "r");
	try {
		const { size } = fstatSync(descriptor);
		const tail = Buffer.alloc(Math.min(size, TRANSCRIPT_TAIL_BYTES));
		return tail.toString("utf8", 0, readSync(descriptor, tail, 0, tail.length, size - tail.length));
	} finally {
		closeSync(descriptor);
	}
}
function endingsInTranscript({ transcript_path: file }) {
	const endings = /* @__PURE__ */ new Map();
	if (typeof file !== "string" || !existsSync(file)) return endings;
	for (const line of tailOf(file).split("\n")) {
		if (!line.includes("\"CommandExecution\"")) continue;
		try {
			const { type, id, exit_code } = JSON.parse(line).payload.item;
			if (type === "CommandExecution" && typeof exit_code === "number") endings.set(id, exited(exit_code));
		} catch {}
	}
	return endings;
}
function inCodex(event, tool) {
	if (tool === "Bash") return endingsInTranscript(event).get(event.tool_use_id);
	if (Object(event.tool_response).isError === true) return { error: "the tool answered with an error" };
	const code = tool === "apply_patch" ? /^Exit code: (-?\d+)/.exec(String(event.tool_response))?.[1] : void 0;
	return exited(code ?? 0);
}
function outcomeIn(agent, event, tool) {
	if (event.error !== void 0) return { error: String(event.error) };
	switch (agent.name) {
		case "claude": return inClaude(event);
		case "codex": return inCodex(event, tool);
		case "gemini": return inGemini(event, tool);
		case "copilot": return inCopilot(event, tool);
		case "cursor": return UNREADABLE;
	}
}
// js/cli/hooks/tools/replies.ts
const NOTHING = { kind: "nothing" };
function decisionIn$1(reply, argsKey) {
	if (reply.kind === "allow") return { permissionDecision: "allow" };
	if (reply.kind === "deny") return {
		permissionDecision: "deny",
		permissionDecisionReason: reply.reason
	};
	if (reply.kind !== "edit") return void 0;
	return {
		permissionDecision: "allow",
		[argsKey]: reply.args,
		additionalContext: reply.notice
	};
}
function forGemini(reply) {
	if (reply.kind === "deny") return {
		decision: "deny",
		reason: reply.reason
	};
	if (reply.kind === "edit") return { hookSpecificOutput: {
		hookEventName: "BeforeTool",
		tool_input: reply.args
	} };
	if (reply.kind !== "notice") return {};
	return { hookSpecificOutput: {
		hookEventName: "AfterTool",
		additionalContext: reply.notice
	} };
}
function objectFor(name, reply) {
	if (reply.kind === "warning") {
		const message = printableLines(reply.message);
		return name === "copilot" ? {
			type: "progress",
			message
		} : { systemMessage: message };
	}
	if (name === "gemini") return forGemini(reply);
	if (name === "copilot") return decisionIn$1(reply, "modifiedArgs") ?? {};
	const decision = name === "codex" && reply.kind === "allow" ? void 0 : decisionIn$1(reply, "updatedInput");
	return decision ? { hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...decision
	} } : {};
}
function lineFor(named, reply) {
	return printableJson(objectFor(named.name, reply));
}
// js/cli/hooks/tools/calls.ts
const PARENT_CHECK_MS = 200;
const UNFIT_EDIT = "an approver's edit is not in a form that this agent can run";
function abortWhenOrphaned() {
	const [controller, parent] = [new AbortController(), process.ppid];
	setInterval(() => process.ppid === parent || controller.abort(), PARENT_CHECK_MS).unref();
	return controller.signal;
}
function canRun(use, edit) {
	if (!use.isEditable || !isObject(edit)) return false;
	return typeof Object(use.args).command !== "string" || typeof edit.command === "string";
}
function needsItsOwnConsent({ permission_mode }, { args }) {
	return permission_mode === "plan" || Boolean(Object(args).dangerouslyDisableSandbox);
}
function withoutDescription(args) {
	if (!isObject(args) || typeof args.command !== "string") return args;
	const { description: _, ...others } = args;
	return others;
}
var ToolCalls = class {
	#agent;
	#event;
	#desks;
	#notes;
	constructor(agent, event, desks) {
		this.#agent = agent;
		this.#event = event;
		this.#desks = desks;
		this.#notes = new Notes([
			agent.name,
			event.session,
			desks.address
		]);
	}
	#callOf({ tool, args, useId = "call", cwd, isEditable }, root) {
		const { name } = this.#agent;
		const call = {
			runId: `${name}-${this.#event.session}-${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}`,
			callId: `${useId}-${randomHex(8)}`,
			tool,
			args: withoutDescription(args),
			requester: readName()
		};
		const context = {
			client: name,
			host: hostname(),
			folder: cwd,
			place: placeOf(call, {
				root,
				cwd
			})
		};
		return {
			...call,
			context: isEditable ? context : {
				...context,
				inputSchema: false
			}
		};
	}
	#echoOf(use) {
		return {
			...use,
			args: [use.args, this.#event.members.timestamp]
		};
	}
	async before(use, deadline, comesTwice) {
		if (comesTwice && this.#notes.take(this.#echoOf(use))) return NOTHING;
		const { desk, root } = await this.#desks.forRequest(deadline);
		const call = deadline.interrupting(() => this.#callOf(use, root));
		const options = {
			scope: JSON.stringify([
				this.#agent.name,
				hostname(),
				root,
				use.cwd
			]),
			waitMs: deadline.waitMs,
			signal: abortWhenOrphaned(),
			onAbstain: "leave"
		};
		const answer = await desk.request(call, options);
		if (answer.status === "abstained") return NOTHING;
		if (answer.status === "denied") return {
			kind: "deny",
			reason: answer.message
		};
		if (answer.status === "pending") return {
			kind: "deny",
			reason: messageWhileOpen(answer.id)
		};
		const { id, isEdited } = answer;
		const { description } = Object(use.args);
		const args = description !== void 0 && isObject(answer.args) ? {
			description,
			...answer.args
		} : answer.args;
		if (isEdited && !canRun(use, args)) {
			await desk.finish(id, { error: `it did not run: ${UNFIT_EDIT}` });
			return {
				kind: "deny",
				reason: `The call did not run: ${UNFIT_EDIT}.`
			};
		}
		const approved = isEdited ? {
			...use,
			args
		} : use;
		this.#notes.add(approved, id, isEdited);
		if (comesTwice) this.#notes.add(this.#echoOf(approved), id, isEdited);
		if (isEdited) return {
			kind: "edit",
			args,
			notice: noticeOf(args)
		};
		return needsItsOwnConsent(this.#event.members, use) ? NOTHING : { kind: "allow" };
	}
	async after(use) {
		const outcome = outcomeIn(this.#agent, this.#event.members, use.tool);
		const note = outcome && this.#notes.take(use);
		if (!outcome || !note) return NOTHING;
		await (await this.#desks.forOutcomes()).finish(note.id, outcome);
		return note.isEdited && this.#agent.name === "gemini" ? {
			kind: "notice",
			notice: noticeOf(use.args)
		} : NOTHING;
	}
	async end() {
		const notes = this.#notes.takeAll();
		if (notes.length === 0) return NOTHING;
		const endings = this.#agent.name === "codex" ? endingsInTranscript(this.#event.members) : void 0;
		const desk = await this.#desks.forOutcomes();
		for (const { id, useId } of notes) await desk.finish(id, endings?.get(useId) ?? UNHEARD);
		return NOTHING;
	}
};
// js/cli/hooks/tools/deadline.ts
const SPARE_SHARE$1 = .2;
const MAX_SPARE_MS$1 = 15e3;
const SLACK_MS = 3e4;
const WORK = "gatewright.work";
const late = () => codedError("aborted", "it ran out of time");
var Deadline = class {
	#endMs;
	#waitEndMs;
	constructor(limitMs, waitMs) {
		const spareMs = Math.min(limitMs * SPARE_SHARE$1, MAX_SPARE_MS$1);
		this.#endMs = Math.min(limitMs - spareMs, waitMs + SLACK_MS);
		this.#waitEndMs = Math.min(limitMs - 2 * spareMs, waitMs);
	}
	get waitMs() {
		return Math.max(Math.floor(this.#waitEndMs - process.uptime() * 1e3), 0);
	}
	get #leftMs() {
		return Math.max(Math.floor(this.#endMs - process.uptime() * 1e3), 1);
	}
	race(work) {
		return new Promise((resolve, reject) => {
			setTimeout(() => reject(late()), this.#leftMs);
			work().then(resolve, reject);
		});
	}
	interrupting(work) {
		Reflect.set(globalThis, Symbol.for(WORK), work);
		return runInThisContext(`globalThis[Symbol.for("${WORK}")]()`, {
			timeout: this.#leftMs,
			displayErrors: false
		});
	}
};
// js/cli/approvals/remote.ts
const RETRY_MS$2 = 5e3;
const MOST_SENT_OF_ERROR = 8192;
function checked(answer) {
	const { status, id, message } = Object(answer);
	if (["allowed", "pending"].includes(status) ? typeof id === "string" : status === "abstained" || status === "taken" || status === "denied" && typeof message === "string") return answer;
	throw codedError("gate_unreachable", "the gate's answer is not one that this release knows");
}
function openRemoteDesk(url) {
	const connection = new Connection(url);
	async function collect(asking, id, deadline, signal) {
		const waitMs = () => Math.min(Math.max(deadline - Date.now(), 0), LONGEST_WAIT_MS);
		const body = () => ({
			...asking,
			id,
			waitMs: waitMs()
		});
		const retryUntil = Math.max(deadline, Date.now() + RETRY_MS$2);
		try {
			for (;;) {
				const sending = {
					retryUntil,
					holdMs: waitMs(),
					signal
				};
				const answer = checked(await connection.send("collect", body, sending));
				if (answer.status !== "pending" || waitMs() === 0) return answer;
			}
		} catch (error) {
			if (signal?.aborted || Object(error).code === "too_many_requests") return {
				status: "pending",
				id
			};
			throw error;
		}
	}
	return {
		async request({ runId, callId, tool, args, context }, { scope, waitMs, signal, onAbstain }) {
			const [deadline, ticket] = [Date.now() + waitMs, crypto.randomUUID()];
			for (let call = {
				runId,
				callId,
				tool,
				args,
				context
			};; call = {
				...call,
				callId: crypto.randomUUID()
			}) {
				const asking = {
					call,
					scope,
					ticket,
					onAbstain
				};
				const sending = {
					retryForMs: RETRY_MS$2,
					signal
				};
				const ruled = checked(await connection.send("request", () => asking, sending));
				const answer = ruled.status === "pending" ? await collect(asking, ruled.id, deadline, signal) : ruled;
				if (answer.status !== "taken") return answer;
			}
		},
		async finish(id, { error, unconfirmed }) {
			const body = {
				id,
				error: error?.slice(0, MOST_SENT_OF_ERROR),
				unconfirmed
			};
			await connection.send("finish", () => body, { retryForMs: RETRY_MS$2 });
		}
	};
}
// js/cli/hooks/tools/desks.ts
var Desks = class {
	address;
	#flags;
	#project;
	#database;
	constructor(flags, project) {
		this.#flags = flags;
		this.#project = project;
		this.address = flags.gate ?? databaseOf(flags, project);
	}
	async local(policy) {
		this.#database = await openDatabase({
			db: this.address,
			table: this.#flags.table
		}, true);
		const { store } = this.#database;
		return createDesk({
			store,
			policy,
			requesterMayApprove: true,
			onError: ({ message }) => complain(message)
		});
	}
	async forRequest(deadline) {
		const { rules } = this.#flags;
		if (rules === void 0) return {
			desk: openRemoteDesk(this.address),
			root: this.#project
		};
		const { policy, root } = loadRules(fileFrom(this.#project, rules));
		const answers = /* @__PURE__ */ new Map();
		const once = (call) => {
			const key = exactJson(call.args);
			const answer = answers.get(key) ?? deadline.interrupting(() => policy(call));
			answers.set(key, answer);
			return answer;
		};
		return {
			desk: await this.local(once),
			root
		};
	}
	async forOutcomes() {
		return this.#flags.gate === void 0 ? this.local() : openRemoteDesk(this.address);
	}
	async close() {
		await this.#database?.close();
	}
};
// js/cli/hooks/tools/events.ts
const KINDS = /* @__PURE__ */ new Map([
	["sessionstart", "start"],
	["pretooluse", "before"],
	["beforetool", "before"],
	["posttooluse", "after"],
	["posttoolusefailure", "after"],
	["aftertool", "after"],
	["sessionend", "end"]
]);
function kindOf(event) {
	if (!isObject(event)) return "before";
	if (typeof event.hook_event_name === "string") return KINDS.get(event.hook_event_name.toLowerCase()) ?? "before";
	if ("toolName" in event) return "toolResult" in event || "error" in event ? "after" : "before";
	return "reason" in event ? "end" : "source" in event ? "start" : "before";
}
function fromText(given) {
	try {
		const args = parseExact(given);
		if (isObject(args)) return {
			args,
			isEditable: true
		};
	} catch {}
	return {
		args: { command: given },
		isEditable: false
	};
}
function readUse(event) {
	const tool = text$9(event.tool_name ?? event.toolName, "the event.tool_name");
	const given = event.tool_input ?? event.toolArgs ?? {};
	const { args, isEditable } = typeof given === "string" ? fromText(given) : {
		args: given,
		isEditable: true
	};
	return {
		tool,
		args,
		isEditable,
		cwd: resolve(text$9(event.cwd, "the event.cwd")),
		useId: typeof event.tool_use_id === "string" ? event.tool_use_id : void 0
	};
}
function readToolEvent(given) {
	const members = object(given, "the event");
	const name = members.hook_event_name;
	if (name !== void 0 && !KINDS.has(String(name).toLowerCase())) throw argumentError(`a tool's hook doesn't take the event ${describe(name)}`);
	const session = text$9(members.session_id ?? members.sessionId ?? members.conversation_id, "the event.session_id");
	const kind = kindOf(members);
	if (kind === "start" || kind === "end") return {
		kind,
		session,
		members
	};
	return {
		kind,
		session,
		members,
		use: readUse(members)
	};
}
// js/cli/hooks/tools/streams.ts
function retrying(action) {
	for (;;) try {
		return action();
	} catch (error) {
		if (error.code !== "EAGAIN") throw error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
	}
}
function readInput() {
	const chunks = [];
	for (let length = 1; length > 0;) {
		const chunk = Buffer.allocUnsafe(65536);
		length = retrying(() => readSync(0, chunk));
		chunks.push(chunk.subarray(0, length));
	}
	return Buffer.concat(chunks).toString();
}
function exitWith(line) {
	const bytes = Buffer.from(`${line}\n`);
	for (let at = 0; at < bytes.length;) at += retrying(() => writeSync(1, bytes, at));
	process.exit(0);
}
// js/cli/hooks/tools/hook.ts
const ASSUMED_LIMIT_MS = 6e4;
async function replyTo(named, args, payload, start) {
	const { values: flags } = parseArgs({
		args,
		options: TOOL_FLAGS
	});
	checkToolFlags(flags);
	const [caller, cwd] = [callerOf(named, payload), process.cwd()];
	const isBorrowed = caller.name === "copilot" && caller !== named;
	if (isBorrowed && findHook(caller, "tools", cwd)) return NOTHING;
	keepStateInReach(caller);
	const event = readToolEvent(payload);
	const found = findHook(named, "tools", cwd);
	const deadline = new Deadline(found?.timeoutMs ?? Math.min(caller.defaultTimeoutMs, ASSUMED_LIMIT_MS), event.kind === "before" ? waitMsOf(flags) : 0);
	const desks = new Desks(flags, found?.folder ?? checkoutAround(cwd));
	const comesTwice = isBorrowed && Boolean(found && findHook({
		...named,
		file: CLAUDES_LOCAL_FILE
	}, "tools", cwd));
	const calls = new ToolCalls(caller, event, desks);
	return deadline.race(async () => {
		try {
			if (event.kind === "before") return await calls.before(event.use, deadline, comesTwice);
			if (event.kind === "after") return await calls.after(event.use);
			return event.kind === "end" ? await calls.end() : await start?.(caller, desks, !flags.gate) ?? NOTHING;
		} finally {
			await desks.close();
		}
	});
}
function failureOf(error, payload) {
	const why = messageOf(error).replaceAll("\n", " ");
	const kind = kindOf(payload);
	if (kind === "before") return {
		kind: "deny",
		reason: `The call did not run, since gatewright could not check it: ${why}. Tell the user.`
	};
	return {
		kind: "warning",
		message: `gatewright: ${kind === "start" ? "the gate for tools could not be prepared" : "a call's outcome was not stored"}: ${why}`
	};
}
async function toolHook([name, ...args], start) {
	const named = readAgent(name, "the agent");
	if (named.toolEvents === void 0) throw argumentError(`${named.name}'s own tools can't be gated`);
	let payload;
	const fail = (error) => exitWith(lineFor(named, failureOf(error, payload)));
	process.on("uncaughtException", fail);
	try {
		payload = parseExact(readInput());
		return exitWith(lineFor(named, await replyTo(named, args, payload, start)));
	} catch (error) {
		return fail(error);
	}
}
// js/cli/hooks/tools/start.ts
const startConversation = async (agent, desks, isLocal) => {
	const isKept = agent.name !== "copilot";
	if (isKept) keepProgram(await findRepository(process.cwd()));
	removeUnused(notesFolder(), "");
	if (isLocal) {
		const desk = await desks.local();
		await desk.endAbandoned();
		await sweepAll(desk.gate);
	}
	return isKept && otherInstall() ? {
		kind: "warning",
		message: MISMATCH
	} : NOTHING;
};
// js/cli/hooks/hook.ts
const HOOK_HELP = `gatewright hook claude|codex|gemini|copilot|cursor [--log FILE]
  What the hooks from init call, with the agent's event on standard input.
  --log FILE  append each result as a JSON line

gatewright hook claude|codex|gemini|copilot --rules FILE [--db FILE|URL] | --gate URL [--wait TIME]
  The same, before and after each of the agent's own tools. Whatever goes wrong, the tool is denied.
${TOOL_FLAGS_HELP}`;
const SPARE_SHARE = .2;
const MAX_SPARE_MS = 15e3;
const failure$1 = (error) => ({
	forPerson: `gatewright: the work is NOT verified, since the hook failed: ${messageOf(error)}`,
	warns: true
});
function distrustCheckout(cwd) {
	const [root, { PATH = "" }] = [checkoutAround(cwd), process.env];
	const isOutside = (folder) => !isWithin(root, resolve(folder));
	const folders = PATH.split(delimiter);
	process.env.PATH = [...folders.filter(isOutside), ...folders.filter((it) => !isOutside(it))].join(delimiter);
	return { PATH };
}
async function stopInTime(conversation, named, env) {
	const controller = new AbortController();
	const stopWith = (message) => () => controller.abort(codedError("aborted", message));
	onAbort(stopOnSignals(), stopWith("it was stopped"));
	const limitMs = findHook(named, "stop", conversation.cwd)?.timeoutMs ?? named.defaultTimeoutMs;
	const cancel = after(limitMs - Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS) - process.uptime() * 1e3, stopWith(`it ran out of time; raise the hook's timeout in ${named.file}`));
	try {
		return await conversation.stop(env, controller.signal);
	} catch (error) {
		throw controller.signal.reason ?? error;
	} finally {
		cancel();
	}
}
async function answer(caller, named, event, log) {
	if (event.kind === "other" || caller !== named && findHook(caller, "stop", event.cwd)) return {};
	keepStateInReach(caller);
	const conversation = new Conversation(caller, event, log);
	const env = distrustCheckout(conversation.cwd);
	if (event.kind === "stop") return stopInTime(conversation, named, env);
	await conversation.start();
	return {};
}
function onceATurn(event, given) {
	if (event.kind !== "stop") return {};
	const told = new Saved("conversations", [
		"cursor",
		event.session,
		"told"
	]);
	const isRepeat = event.isFollowUp && told.read()?.hasWarned === true;
	told.write({ hasWarned: given.warns === true && !given.forAgent });
	return {
		...given,
		warns: given.warns && !isRepeat
	};
}
async function hook(args) {
	if (args.some((it) => /^--(rules|gate|db|table|wait)(=|$)/.test(it))) return toolHook(args, startConversation);
	let caller;
	let event;
	let given;
	try {
		caller = readAgent(args[0], "the agent");
		const named = caller;
		const payload = JSON.parse(await text$8(process.stdin));
		caller = callerOf(named, payload);
		event = readEvent(caller, payload);
		const { values } = parseArgs({
			args,
			allowPositionals: true,
			options: { log: { type: "string" } }
		});
		given = await answer(caller, named, event, values.log).catch(failure$1);
		if (caller.name === "cursor") given = onceATurn(event, given);
	} catch (error) {
		given = {
			...failure$1(error),
			warns: !event?.isFollowUp
		};
	}
	for (const line of answerFor(caller, given)) console.log(line);
	return 0;
}
// js/cli/files.ts
const textOf$2 = (file) => existsSync(file) ? parseFile(file, String) : "";
function rewriteFile(file, change) {
	const both = (text) => [text, change(text)];
	const [before, after] = existsSync(file) ? parseFile(file, both) : both("");
	if (after === before) return false;
	mkdirSync(dirname(file), { recursive: true });
	if (after === "") rmSync(file);
	else writeFileSync(file, after);
	return true;
}
// js/cli/ci/install.ts
const FILES = {
	github: ".github/workflows/gatewright.yml",
	gitlab: ".gitlab-ci.yml"
};
const PIN = /(?<=npx --yes )\S+(?= ci git(hub|lab))/g;
const GITLAB_JOB = /((?<=\n)\r?\n)?^gatewright:.*\r?\n([ \t].*(\r?\n|$))*/m;
const fileOf$1 = ({ root }, service) => relative(".", join(root, FILES[service]));
async function workflowFor({ root, folder }, service, pin, pipeline) {
	const paths = (await new Git(root).records([
		"ls-files",
		"--cached",
		"--others",
		"--exclude-standard",
		"-z"
	])).map(asText).filter((it) => !/(^|\/)(node_modules|\.venv)\//.test(it) && existsSync(join(root, it)));
	const { manifests } = await ask("holdings", paths);
	const read = (path) => new TextDecoder().decode(readFileSync(join(root, path)));
	const versions = paths.filter((it) => /(^|\/)\.(nvmrc|node-version|python-version)$/.test(it));
	const included = paths.filter((it) => /\.ya?ml$/.test(it) && it !== FILES.gitlab && (pipeline.includes(it) || pipeline.includes(`${dirname(it)}/*`)));
	return ask("workflow", {
		service,
		package: pin,
		folder: folder.replace(/\/$/, ""),
		paths,
		manifests: Object.fromEntries([...manifests, ...versions].map((it) => [it, read(it)])),
		pipeline: pipeline.trim() === "" ? [] : [pipeline, ...included.map(read)]
	});
}
function adviceOn(service, pipeline) {
	if (service === "github") return `Make the job called verify a required check, and create the label ${LABEL}.`;
	return `Turn on "Pipelines must succeed" for merge requests.${/^[\s-]*(project|remote|component|template):/m.test(pipeline) ? " What you include from elsewhere couldn't be read, so see that it has the job's stage, and runs for merge requests." : ""}`;
}
async function installCheck(service, from) {
	const repository = await findRepository(process.cwd());
	const file = fileOf$1(repository, service);
	const before = textOf$2(file);
	const pin = pinnedPackage(from, before);
	const folder = /\(cd (.+) && npx --yes /.exec(before)?.[1];
	if (folder !== void 0 && folder !== shellWord(repository.folder.replace(/\/$/, ""))) throw argumentError(`${file} checks only ${folder}. To check every project, remove it, and run init at the top of the repository`);
	if (before.search(PIN) >= 0) {
		const isRepinned = rewriteFile(file, (text) => text.replace(PIN, pin));
		return console.log(`${file} ${isRepinned ? "now" : "already"} runs ${pin}.`);
	}
	if (service === "github" ? before.trim() !== "" : GITLAB_JOB.test(before)) throw argumentError(`${file} has a check of your own making; remove it to have a new one written`);
	const lines = (before === "" ? "" : before.endsWith("\n") ? "\n" : "\n\n") + await workflowFor(repository, service, pin, before);
	rewriteFile(file, (text) => text + (text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines));
	const source = installedAbove(process.cwd()) ? "" : adviceOnSource(pin);
	console.log(`Wrote the check to ${file}. Read its steps, and add what else your tests need. ${adviceOn(service, before)}${source}`);
}
async function removeCheck(service) {
	const file = fileOf$1(await findRepository(process.cwd()), service);
	const isChanged = rewriteFile(file, (text) => text.search(PIN) < 0 ? text : service === "github" ? "" : text.replace(GITLAB_JOB, ""));
	console.log(isChanged ? `Removed the check from ${file}.` : `${file} has no check of gatewright's.`);
}
// js/cli/hooks/command.ts
const finding = (program, then) => [
	"at=$(pwd -P) kept= installed=",
	`while [ -n "$at" ]; do kept="$kept\${XDG_STATE_HOME:-$HOME/.local/state}/gatewright/kept$at/.bin:"`,
	"installed=\"$installed$at/node_modules/.bin:\"",
	`at=\${at%/*}`,
	"done",
	`found=$(PATH="$kept$installed$PATH"; command -v "${program}") && ${then}exec "$found" "$@"`
].join("; ");
const FIND = finding("$0", "");
const FIND_QUICK = finding("$0-$1", "shift && ");
const GO_BACK = `cd "\${CLAUDE_PROJECT_DIR:-.}"; `;
const IF_HIDDEN = ". If both are installed, add their folders to the read-only paths in /sandbox";
function flagsIn(command) {
	const launcher = String.raw`(?:npx --no-install |/bin/sh -c '[^']*' )?gatewright|node .*/pkg/cli\.js'?`;
	return new RegExp(String.raw`^(?:${launcher}) hook \w+((?: [^|;&]*[^|;& ])?)(?: \|\| .*NOT verified.*)?$`).exec(command)?.[1];
}
function commandFor(agent, install, flags = "") {
	const [answer = ""] = answerFor(agent, {
		forPerson: `gatewright: the work is NOT verified, since gatewright or Node is missing or could not start. Install Node 20.12 or later, and then ${install}${agent.name === "copilot" ? IF_HIDDEN : ""}`,
		warns: true
	});
	const once = agent.name === "cursor" ? `! grep -q '"loop_count": *0' || ` : "";
	const script = (agent.name === "claude" ? GO_BACK : "") + FIND;
	const line = shellWord(answer.replaceAll("\\n\\n", ". "));
	return `/bin/sh -c '${script}' gatewright hook ${agent.name}${flags} || ${once}echo ${line}`;
}
function toolCommandFor(agent, install, flags, moment) {
	const cause = `gatewright or Node is missing or could not start. Install Node 22.13 or later, and then ${install}${agent.name === "copilot" ? IF_HIDDEN : ""}`;
	const fallback = {
		start: lineFor(agent, {
			kind: "warning",
			message: `gatewright: every tool will be denied, since ${cause}`
		}),
		before: lineFor(agent, {
			kind: "deny",
			reason: `The call did not run. Tell the user that ${cause}`
		}),
		later: "{}"
	}[moment];
	return `/bin/sh -c '${(agent.name === "claude" ? GO_BACK : "") + (moment === "start" ? FIND : FIND_QUICK)}' gatewright hook ${agent.name} ${flags} || echo ${shellWord(fallback)}`;
}
// js/cli/hooks/entries.ts
const START_MS = 12e4;
const STOP_MS$1 = 18e5;
const TOOL_MS = 6e4;
const CODEX_END_MS = 3e3;
function stopEntries(agent, install) {
	const command = (old) => {
		const flags = old === void 0 ? "" : flagsIn(old);
		return flags === void 0 ? old : commandFor(agent, install, flags);
	};
	const more = agent.name === "cursor" ? { loop_limit: null } : {};
	return [{
		job: "stop",
		event: agent.startEvent,
		command,
		timeoutMs: START_MS
	}, {
		job: "stop",
		event: agent.stopEvent,
		command,
		timeoutMs: STOP_MS$1,
		more
	}];
}
function toolEntries(agent, install, { flags, waitMs }) {
	if (agent.toolEvents === void 0) throw argumentError(`${agent.name}'s own tools can't be gated`);
	const { before, after, end } = agent.toolEvents;
	const entry = (event, moment, timeoutMs) => ({
		job: "tools",
		event,
		command: () => toolCommandFor(agent, install, flags, moment),
		timeoutMs
	});
	return [
		entry(agent.startEvent, "start", START_MS),
		entry(before, "before", Math.ceil(waitMs / 1e3) * 1e3 + TOOL_MS),
		...after.map((event) => entry(event, "later", TOOL_MS)),
		entry(end, "later", agent.name === "codex" ? CODEX_END_MS : TOOL_MS)
	];
}
// js/cli/hooks/excludes.ts
async function exclude(repository, file, ending = "") {
	const path = relative(repository.root, resolve(file));
	if (await new Git(repository.root).ask([
		"check-ignore",
		"--quiet",
		"--",
		path
	]) !== void 0) return;
	mkdirSync(dirname(repository.excludes), { recursive: true });
	appendFileSync(repository.excludes, `\n/${path.replace(/[*?[\\]/g, "\\$&")}${ending}\n`);
}
// js/cli/hooks/tools/starting.ts
const anywhere = (file) => `**/${basename(file).replace(/[*?[\]{}\\!]/g, "?")}`;
function textOf$1(rule) {
	const whole = JSON.stringify(rule, null, 2);
	const line = whole.replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(/\n */g, " ");
	return (line.length <= 110 ? line : whole).replace(/^/gm, "    ");
}
function startingRules(file, database) {
	return `{\n  "rules": [\n${[
		{
			path: "**/.env{,.local,.*.local,.production}",
			verdict: "deny",
			reason: "it holds secrets"
		},
		{
			command: [
				"git push *",
				"git reset --hard *",
				"rm -rf *"
			],
			verdict: "ask"
		},
		{
			name: "the gate's settings",
			path: [
				anywhere(file),
				"**/{.claude,.gemini,.copilot}/{settings,settings.local,config}.json",
				"**/.codex/{hooks.json,config.toml}",
				"**/.github/{hooks,copilot}/**",
				"**/node_modules/{gatewright/**,.bin/gatewright*}"
			],
			verdict: "ask",
			reason: "changing it could turn the gate off"
		},
		{
			name: "the gate's folders",
			command: "{rm,mv,cp,ln,chmod} *",
			path: "**/{.claude,.codex,.gemini,.github}",
			verdict: "ask",
			reason: "changing it could turn the gate off"
		},
		{
			name: "the gate's store",
			path: ["~/.local/state/gatewright/**", ...database ? [`${anywhere(database)}{,-wal,-shm,-journal}`] : []],
			verdict: "deny",
			reason: "only a person may answer an ask"
		},
		{
			name: "the gate's commands",
			command: ["", "npx "].map((launcher) => `${launcher}gatewright {approvals,inbox,init,people,serve} *`),
			verdict: "deny",
			reason: "only a person may answer an ask, or change the gate"
		}
	].map(textOf$1).join(",\n")}\n  ]\n}\n`;
}
// js/cli/hooks/tools/install.ts
function portable(path, project, { root }) {
	const file = fileFrom(process.cwd(), path);
	if (isWithin(root, file)) return relative(project, file).replace(/^(?=[-~])/, "./");
	return isWithin(homedir(), file) ? `~/${relative(homedir(), file)}` : file;
}
function refusePassword(url) {
	if (!/^\w+:\/\/[^/]*:.*@|[?&]password=/.test(url)) return;
	throw argumentError("--db holds a password, and the hooks are committed; set $GATEWRIGHT_DB instead");
}
function toolLineOf(given, project, repository) {
	const flags = {
		...given,
		rules: given.gate === void 0 ? given.rules : void 0
	};
	checkToolFlags(flags);
	if (flags.gate !== void 0) readServerUrl(flags.gate, "--gate");
	if (flags.db !== void 0 && isUrl(flags.db)) refusePassword(flags.db);
	const file = (path) => path && !isUrl(path) ? portable(path, project, repository) : path;
	const written = {
		rules: file(flags.rules),
		db: file(flags.db),
		table: flags.table,
		gate: flags.gate,
		wait: flags.wait
	};
	return {
		flags: Object.entries(written).flatMap(([name, value]) => value ? [`--${name}`, shellWord(value)] : []).join(" "),
		waitMs: waitMsOf(flags)
	};
}
async function prepareGate(flags, repository) {
	const told = [];
	const address = flags.gate === void 0 ? databaseOf(flags, process.cwd()) : void 0;
	const database = address && !isUrl(address) ? address : void 0;
	const rules = flags.rules && fileFrom(process.cwd(), flags.rules);
	if (rules && existsSync(rules)) readRules(rules);
	if (address) await (await openDatabase({
		db: address,
		table: flags.table
	}, true)).close();
	if (rules && !existsSync(rules)) {
		rewriteFile(rules, () => startingRules(rules, database));
		told.push(`Wrote a starting file of rules, ${flags.rules}. Read it, and make it your own.`);
	}
	if (address === void 0) {
		if (rules) told.push(`The rules that count are the server's, so give ${flags.rules} to gatewright serve.`);
		return [...told, "Each person needs their agents' token in $GATEWRIGHT_TOKEN, or every tool is denied."];
	}
	if (database && isWithin(repository.root, database)) await exclude(repository, database, "*");
	const store = flags.db === void 0 && process.env.GATEWRIGHT_DB ? "" : ` --db ${shellWord(flags.db ?? address)}`;
	const table = flags.table ? ` --table ${flags.table}` : "";
	return [...told, `To answer its asks: ${launcherFrom(process.cwd())} inbox${store}${table}`];
}
// js/cli/hooks/install.ts
async function fileOf(agent) {
	if (agent.name !== "copilot") return agent.file;
	return relative(".", join((await findRepository(process.cwd())).root, agent.file));
}
async function coverSubfolders(agent, repository, entries) {
	if (repository.folder !== "") return "Claude Code runs them only if you start it in this very folder.";
	const isNew = !existsSync(CLAUDES_LOCAL_FILE);
	rewriteFile(CLAUDES_LOCAL_FILE, (text) => withHooks(text, agent, entries));
	if (isNew) await exclude(repository, CLAUDES_LOCAL_FILE);
	return `In a subfolder Claude Code reads only your own ${CLAUDES_LOCAL_FILE}, so they are there too. Anyone else who starts it in a subfolder must run this command once.`;
}
async function installHooks(agent, from, tools) {
	const [repository, file] = [await findRepository(process.cwd()), await fileOf(agent)];
	const pin = installedAbove(process.cwd()) ? void 0 : pinnedPackage(from, textOf$2(file));
	const install = pin === void 0 ? "the dependencies of this project" : `run: npm install --global ${pin}`;
	const project = agent.name === "copilot" ? repository.root : process.cwd();
	const entries = tools ? toolEntries(agent, install, toolLineOf(tools, project, repository)) : stopEntries(agent, install);
	const told = tools ? await prepareGate(tools, repository) : [];
	const isChanged = rewriteFile(file, (text) => withHooks(text, agent, entries));
	if (process.platform !== "win32") keepProgram(repository);
	console.log(isChanged ? `Added the hooks to ${file}. ${agent.note}${adviceOnSource(pin ?? "")}` : `${file} already has the hooks.`);
	if (agent.name === "claude") console.log(await coverSubfolders(agent, repository, entries));
	for (const line of told) console.log(printable(line));
}
async function removeHooks(agent, jobs) {
	const file = await fileOf(agent);
	const without = (text) => {
		const rest = jobs.reduce((it, job) => withoutHooks(it, agent, job), text);
		return rest !== text && /^\s*\{\s*("version": 1,?\s*)?\}\s*$/.test(rest) ? "" : rest;
	};
	const changed = [file, ...agent.name === "claude" ? [CLAUDES_LOCAL_FILE] : []].filter((it) => rewriteFile(it, without));
	console.log(changed.length > 0 ? `Removed the hooks from ${changed.join(" and ")}.` : `${file} has no hooks of gatewright's.`);
}
// js/cli/init.ts
const INIT_HELP = `gatewright init [--agent claude|codex|gemini|copilot|cursor] [--ci github|gitlab] [options]
  --agent NAME   adds hooks to the agent's settings in this folder, so that it must prove its work before it stops
                 with --rules or --gate, the hooks put its own tools behind the approval gate instead; run both for both
${TOOL_FLAGS_HELP}
  --ci SERVICE   writes a check for pull requests, for this project's toolchain and pinned to this version
  --from SOURCE  where CI and other people install gatewright from, such as a git URL with a commit (default: the registry)
  --remove       takes them out again; with --rules or --gate, only the hooks for tools`;
async function init(args) {
	const options = {
		agent: { type: "string" },
		ci: { type: "string" },
		from: { type: "string" },
		remove: { type: "boolean" },
		...TOOL_FLAGS
	};
	const { values } = parseArgs({
		args,
		options
	});
	const agent = values.agent === void 0 ? void 0 : readAgent(values.agent, "--agent");
	const service = values.ci === void 0 ? void 0 : readService(values.ci, "--ci");
	if (!agent && !service) throw argumentError("init needs --agent or --ci; see gatewright init --help");
	const { from, remove, agent: _, ci: __, ...flags } = values;
	const tools = Object.keys(flags).length > 0 ? flags : void 0;
	if (tools && !agent) throw argumentError(`--${Object.keys(tools)[0]} needs --agent`);
	if (from !== void 0 && !/^\w[\w:/@.+#~%-]*$/.test(from)) throw wrongArgument("--from", "a URL or a package's name and version", from);
	if (agent) await (remove ? removeHooks(agent, tools ? ["tools"] : ["stop", "tools"]) : installHooks(agent, from, tools));
	if (service) await (remove ? removeCheck(service) : installCheck(service, from));
	return 0;
}
// js/cli/mcp/account.ts
const VERSION = 1;
const PRINT_BYTES$1 = 8;
const isSelf = ({ host, pid }) => host === hostname() && pid === process.pid;
function isAlive(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return error.code === "EPERM";
	}
}
var Account = class {
	#store;
	#target;
	#askLifeMs;
	#name;
	constructor(store, target, askLifeMs) {
		[this.#store, this.#target, this.#askLifeMs] = [
			store,
			target,
			askLifeMs
		];
	}
	name() {
		this.#name ??= this.#join().catch((error) => {
			this.#name = void 0;
			throw error;
		});
		return this.#name;
	}
	#withoutEnded(login) {
		const isRecent = Date.now() - login.seenAt < this.#askLifeMs;
		const proxies = login.proxies.filter((it) => !isSelf(it) && (it.host === hostname() ? isAlive(it.pid) : isRecent));
		return {
			...login,
			proxies,
			seenAt: proxies.length < login.proxies.length ? Date.now() : login.seenAt
		};
	}
	#change(change) {
		const id = digestArgs({ logins: this.#target.identity });
		return changeRow(this.#store, id, VERSION, (row) => {
			return {
				run: "",
				kind: "logins",
				body: { logins: change((row?.logins ?? []).map((login) => this.#withoutEnded(login))) }
			};
		});
	}
	async #join() {
		const { credentials, identity } = this.#target;
		const print = (await promisify(scrypt)(JSON.stringify(credentials), identity, PRINT_BYTES$1)).toString("hex");
		let name = "";
		await this.#change((logins) => {
			const newcomer = {
				known: logins.map((login) => ({
					...login,
					isInUse: login.proxies.length > 0
				})),
				print,
				fresh: randomHex(16),
				now: Date.now(),
				askLifeMs: this.#askLifeMs
			};
			const admitted = JSON.parse(gateWasm.call("admitLogin", JSON.stringify(newcomer)));
			name = admitted[0]?.account;
			return admitted.map((login) => {
				const others = logins.find((it) => it.print === login.print)?.proxies ?? [];
				const proxies = login.print === print ? [...others, {
					host: hostname(),
					pid: process.pid
				}] : others;
				return {
					print: login.print,
					account: login.account,
					seenAt: login.seenAt,
					proxies
				};
			});
		});
		return name;
	}
	async leave() {
		if (await this.#name) await this.#change((logins) => logins);
	}
};
// js/cli/mcp/protocol.ts
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const MAX_MESSAGE_BYTES = 268435456;
const GRACE_MS = 500;
const OWN_ERROR = "gatewright: ";
function isRequest(message) {
	return message.method !== void 0 && message.id !== void 0;
}
const keyOf = (id) => typeof id === "string" ? `"${id}` : String(id);
function failure(message, code = INTERNAL_ERROR) {
	return { error: {
		code,
		message: OWN_ERROR + message
	} };
}
const UNCONFIRMED = ". The call may have taken effect, or may still be running.";
function unconfirmed$1(why) {
	return failure(why + UNCONFIRMED);
}
function isUnconfirmed(answer) {
	return isOwnFailure(answer) && String(answer.error?.message).endsWith(UNCONFIRMED);
}
function isOwnFailure({ error }) {
	return String(error?.message).startsWith(OWN_ERROR);
}
function responseTo(id, answer) {
	return keyOf(answer.id) === keyOf(id) ? answer : {
		...answer,
		jsonrpc: "2.0",
		id
	};
}
function envelope(request, name) {
	return request.params?._meta?.[`io.modelcontextprotocol/${name}`];
}
function isModern(request) {
	return typeof envelope(request, "protocolVersion") === "string";
}
function requestLike({ params }, method, own) {
	const kept = Object.entries(params?._meta ?? {}).filter(([key]) => /^io\.modelcontextprotocol\/(protocol|client)/.test(key));
	return {
		jsonrpc: "2.0",
		method,
		params: kept.length > 0 ? {
			...own,
			_meta: Object.fromEntries(kept)
		} : own
	};
}
function refusal(request, text) {
	if (request.params?.task !== void 0) return failure(text);
	return { result: {
		content: [{
			type: "text",
			text
		}],
		isError: true,
		...isModern(request) && { resultType: "complete" }
	} };
}
function failureIn({ error, result }) {
	if (error) return String(error.message);
	if (result?.isError !== true) return void 0;
	return (Array.isArray(result.content) ? result.content : []).flatMap((part) => isObject(part) && typeof part.text === "string" ? [part.text] : []).join("\n");
}
function isAmbiguous(params) {
	return Object.keys(params).some((key) => /^(name|arguments)$/iu.test(key) && key !== "name" && key !== "arguments");
}
// js/cli/mcp/tasks.ts
const [SHORTEST_POLL_MS, USUAL_POLL_MS, LONGEST_POLL_MS] = [
	100,
	1e3,
	3e4
];
const MOST_FAILED_POLLS = 10;
const unconfirmed = (why) => ({ error: codedError("unconfirmed", why) });
function taskIn({ result }) {
	const task = result?.resultType === "task" ? result : result?.task;
	return isObject(task) && typeof task.taskId === "string" ? {
		...task,
		taskId: task.taskId
	} : void 0;
}
function outcomeOfResult(answer) {
	const failure = failureIn(answer);
	return { error: failure === void 0 ? void 0 : new Error(failure) };
}
function outcomeOfState({ status, statusMessage, error, result }) {
	if (status === "completed") return isObject(result) ? outcomeOfResult({ result }) : void 0;
	if (status !== "failed" && status !== "cancelled") return void 0;
	const why = Object(error).message ?? statusMessage;
	return { error: /* @__PURE__ */ new Error(`its task ${status === "failed" ? "failed" : "was cancelled"}${why ? `: ${why}` : ""}`) };
}
function outcomeOf(method, answer) {
	if (isOwnFailure(answer)) return void 0;
	return method === "tasks/result" ? outcomeOfResult(answer) : outcomeOfState(answer.result ?? {});
}
var Tasks = class {
	#relay;
	#following = /* @__PURE__ */ new Map();
	#notices = /* @__PURE__ */ new Map();
	constructor(relay) {
		this.#relay = relay;
	}
	async #poll(call, task, signal) {
		for (let [state, failures] = [task, 0]; failures < MOST_FAILED_POLLS;) {
			const ended = outcomeOfState(state);
			if (ended) return ended;
			const method = state.status === "completed" ? "tasks/result" : "tasks/get";
			const wanted = Number(state.pollInterval ?? state.pollIntervalMs) || USUAL_POLL_MS;
			await setTimeout$1(Math.min(Math.max(wanted, SHORTEST_POLL_MS), LONGEST_POLL_MS), void 0, { signal });
			const answer = await this.#relay.askServer(requestLike(call, method, { taskId: task.taskId }));
			const outcome = outcomeOf(method, answer);
			if (outcome) return outcome;
			failures = answer.result ? 0 : failures + 1;
			state = answer.result ?? state;
		}
		return unconfirmed("the server no longer says how its task is going");
	}
	async follow(call, task, notice) {
		const polling = new AbortController();
		if (notice !== void 0) this.#notices.set(task.taskId, notice);
		const { error } = await new Promise((end) => {
			this.#following.set(task.taskId, end);
			this.#poll(call, task, polling.signal).then(end, () => {});
		});
		polling.abort();
		this.#following.delete(task.taskId);
		const ended = [...this.#notices.keys()].filter((id) => !this.#following.has(id));
		for (const id of ended.slice(0, -100)) this.#notices.delete(id);
		if (error) throw error;
	}
	review({ method, params }, answer) {
		const outcome = outcomeOf(method, answer);
		if (outcome) this.#following.get(params?.taskId)?.(outcome);
		const [notice, inner] = [this.#notices.get(params?.taskId), answer.result?.result];
		if (notice === void 0) return answer;
		if (method === "tasks/result") return withNotice(answer, notice);
		if (!isObject(inner)) return answer;
		return {
			...answer,
			result: {
				...answer.result,
				result: withNotice({ result: inner }, notice).result
			}
		};
	}
	end() {
		for (const end of this.#following.values()) end(unconfirmed("the proxy ended before its task did"));
	}
};
// js/cli/mcp/executions.ts
const RETRY_MS$1 = 36e5;
const STATE_PREFIX = "gatewright:run:";
var Executions = class {
	#send;
	#tasks;
	#keepsArgs;
	#paused = /* @__PURE__ */ new Map();
	#running = /* @__PURE__ */ new Set();
	constructor(send, tasks, keepsArgs) {
		[this.#send, this.#tasks, this.#keepsArgs] = [
			send,
			tasks,
			keepsArgs
		];
	}
	#throwAsKept = (error) => {
		error.message = errorAsKept(error.message, this.#keepsArgs);
		throw error;
	};
	#retryOf(call, { respond }, { result }) {
		const requestState = STATE_PREFIX + crypto.randomUUID();
		return new Promise((resolve) => {
			const resume = (retry) => {
				clearTimeout(timer);
				this.#paused.delete(requestState);
				resolve(retry);
			};
			const timer = setTimeout(resume, RETRY_MS$1);
			this.#paused.set(requestState, {
				call,
				resume
			});
			respond({ result: {
				...result,
				requestState
			} });
		});
	}
	start(execute, call, request) {
		return new Promise((respond, reject) => {
			let [current, last] = [{
				request,
				respond
			}, void 0];
			const tool = async (args) => {
				const notice = exactJson(args) === exactJson(call.args) ? void 0 : noticeOf(args);
				const edited = (it) => notice ? {
					...it,
					params: {
						...it.params,
						arguments: args
					}
				} : it;
				let answer = await this.#send(edited(request));
				while (answer.result?.resultType === "input_required") {
					const { requestState } = answer.result;
					const retry = await this.#retryOf(call, current, answer);
					if (retry === void 0) throw new Error("the client never brought the input that the server asked for");
					current = retry;
					answer = await this.#send(edited({
						...retry.request,
						params: {
							...retry.request.params,
							requestState
						}
					}));
				}
				const task = taskIn(answer);
				last = notice && !task ? withNotice(answer, notice) : answer;
				if (task) {
					current.respond(answer);
					return this.#tasks.follow(request, task, notice);
				}
				const failed = failureIn(answer);
				if (failed !== void 0) throw isUnconfirmed(answer) ? codedError("unconfirmed", failed) : new Error(failed);
			};
			const running = execute((args) => tool(args).catch(this.#throwAsKept)).catch((error) => last ?? reject(error)).then(() => {
				this.#running.delete(running);
				if (last) current.respond(last);
			});
			this.#running.add(running);
		});
	}
	resume(request) {
		const { requestState, name, arguments: args = {} } = request.params ?? {};
		if (typeof requestState !== "string" || !requestState.startsWith(STATE_PREFIX)) return void 0;
		const paused = this.#paused.get(requestState);
		const isSame = paused?.call.tool === name && !isAmbiguous(request.params ?? {});
		if (paused && isSame && isObject(args) && digestArgs(args) === digestArgs(paused.call.args)) return new Promise((respond) => paused.resume({
			request,
			respond
		}));
		return Promise.resolve(failure("this requestState is not that of a call under way; make the call afresh"));
	}
	async end() {
		for (const { resume } of this.#paused.values()) resume();
		this.#tasks.end();
		await Promise.all(this.#running);
	}
};
// js/cli/mcp/headers.ts
const NAMING_PARAMETERS = [
	[/^(tools\/call|prompts\/get|events\/)/, "name"],
	[/^resources\/read$/, "uri"],
	[/^tasks\//, "taskId"]
];
function encoded(value) {
	return /^(?!=\?base64\?)[!-~]([\t -~]*[!-~])?$/.test(value) ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}
function routingHeaders(message) {
	const version = envelope(message, "protocolVersion");
	if (!isRequest(message) || typeof version !== "string") return {};
	const [, parameter = ""] = NAMING_PARAMETERS.find(([methods]) => methods.test(message.method)) ?? [];
	const name = message.params?.[parameter];
	const naming = typeof name === "string" ? { "mcp-name": encoded(name) } : void 0;
	return {
		"mcp-protocol-version": version,
		"mcp-method": message.method,
		...naming
	};
}
function mirroredHeaders(schema, value) {
	if (!isObject(schema) || value === void 0 || value === null) return {};
	const name = schema["x-mcp-header"];
	const isScalar = typeof value !== "object" || isExactNumber(value);
	if (typeof name === "string" && isScalar) return { [`Mcp-Param-${name}`]: encoded(String(value)) };
	const members = Object.entries(isObject(schema.properties) ? schema.properties : {});
	return Object.assign({}, ...members.map(([key, member]) => mirroredHeaders(member, value[key])));
}
// js/cli/mcp/keeper.ts
const MOST_SHOWN_ROOTS = 20;
const MOVED = "The call did not run: its sign-in or its roots changed while it waited. Make it again, for a new ask.";
var Keeper = class {
	relay;
	executions;
	#settings;
	#schemas = /* @__PURE__ */ new Map();
	#tasks;
	constructor(relay, settings, keepsArgs) {
		[this.relay, this.#settings, this.#tasks] = [
			relay,
			settings,
			new Tasks(relay)
		];
		this.executions = new Executions((request) => this.#send(request), this.#tasks, keepsArgs);
	}
	call(request, signal) {
		return (this.executions.resume(request) ?? this.#begin(request, signal)).catch((error) => {
			if (signal.aborted) return void 0;
			if (error instanceof ApprovalDeniedError) return refusal(request, error.message);
			return failure(`the call did not run: ${messageOf(error)}`);
		});
	}
	review(request, answer) {
		if (request.method === "tools/list") return this.#settings.tools.listed(request, answer);
		return request.method.startsWith("tasks/") ? this.#tasks.review(request, answer) : answer;
	}
	notice(message) {
		const { tools } = this.#settings;
		if (message.method === "notifications/initialized") tools.checkRules(message).catch(() => {});
		if (message.method === "notifications/tools/list_changed") tools.catalog.forget();
	}
	async #begin(request, signal) {
		const { name, arguments: args = {} } = request.params ?? {};
		const hasArguments = args === null || isObject(args) && !isExactNumber(args);
		if (typeof name !== "string" || !hasArguments || isAmbiguous(request.params ?? {})) return failure("tools/call needs one name, and an object for its arguments", INVALID_PARAMS);
		return this.admit(request, name, args, signal);
	}
	#send(request) {
		const { name, arguments: args } = request.params ?? {};
		return this.relay.askServer(request, mirroredHeaders(this.#schemas.get(name), args));
	}
	async scope() {
		const parts = [
			await this.accountName(),
			this.#settings.target.signIn(),
			this.relay.roots
		];
		return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
	}
	async contextOf(request, tool) {
		const { trustsHints, isHttp, target, tools } = this.#settings;
		const mirrors = isHttp && isModern(request);
		const definition = trustsHints || mirrors ? await tools.definitionOf(request, tool).catch(() => {}) : void 0;
		if (mirrors && definition) this.#schemas.set(tool, definition.inputSchema);
		return {
			...target.shown,
			roots: this.relay.roots?.slice(0, MOST_SHOWN_ROOTS),
			fingerprint: (await this.scope()).slice(0, 8),
			client: this.relay.clientOf(request).name,
			annotations: trustsHints ? definition?.annotations : void 0
		};
	}
};
// js/cli/mcp/rules.ts
function verdictIn(answer) {
	return isObject(answer) ? answer.verdict : answer;
}
var Rules = class {
	#globs;
	#json;
	#own;
	#file;
	constructor(globs, own, file) {
		this.#file = file;
		[this.#globs, this.#json, this.#own] = [
			globs,
			JSON.stringify(globs),
			own && onBothReadings(own)
		];
		const fault = gateWasm.run((core) => core.faultInToolRules(this.#json));
		if (fault !== void 0) throw argumentError(fault);
	}
	get hasPolicy() {
		return this.#own !== void 0;
	}
	namesTools(...verdicts) {
		return this.#file !== void 0 || verdicts.some((verdict) => this.#globs[verdict].some((glob) => glob !== "*"));
	}
	faultAmong(tools) {
		const globs = JSON.stringify(tools ? this.#globs : {
			...this.#globs,
			allow: []
		});
		return gateWasm.run((core) => core.faultInToolRules(globs, JSON.stringify(tools?.map(toolName) ?? []))) ?? this.#file?.rules.faultAmong(tools ?? []);
	}
	placeOf(args) {
		return this.#file && placeOf({ args }, {
			root: this.#file.root,
			cwd: process.cwd()
		});
	}
	#ruleOn(tool, isReadOnly = false, verdict) {
		const name = JSON.stringify(toolName(tool));
		return JSON.parse(gateWasm.run((core) => core.ruleOnTool(this.#json, name, isReadOnly, verdict)));
	}
	isDenied(tool) {
		return this.#ruleOn(tool)?.verdict === "deny" || this.#file?.rules.deniesWhole(tool) === true;
	}
	mayBeAsked(tool) {
		if (this.hasPolicy || this.#file?.rules.readsArgsOf(tool)) return true;
		return verdictIn(this.#withFlags("abstain", {
			tool,
			args: {}
		})) === "ask";
	}
	#withFlags(own, call) {
		const { annotations, place } = Object(call.context);
		const flagged = (answer) => {
			const verdict = verdictIn(answer);
			const isReadOnly = Object(annotations).readOnlyHint === true;
			const ruling = this.#ruleOn(call.tool, isReadOnly, typeof verdict === "string" ? verdict : "");
			return ruling ? {
				...isObject(answer) && answer,
				reason: void 0,
				...ruling
			} : answer;
		};
		if (this.#file === void 0) return flagged(own);
		const answer = flagged(this.#file.rules.together(own, call, place));
		return verdictIn(answer) === "allow" ? this.#file.rules.together(answer, call, place) : answer;
	}
	policy = async (call, options) => this.#withFlags(this.#own ? await this.#own(parseExact(exactJson(call)), options) : "abstain", call);
};
// js/cli/mcp/run.ts
const HOUR_MS = 36e5;
const PULSE_MS = 5e3;
const newId = () => `mcp-${crypto.randomUUID()}`;
var Run$1 = class {
	#gate;
	#askLifeMs;
	#unheard = /* @__PURE__ */ new Set();
	#id = newId();
	#renewal;
	#closesAt = 1e400;
	#pulse;
	#lastAskAt = 0;
	#hasEnded = false;
	constructor(gate, askLifeMs) {
		[this.#gate, this.#askLifeMs] = [gate, askLifeMs];
	}
	get #slackMs() {
		return Math.min(HOUR_MS, this.#askLifeMs);
	}
	async #write() {
		const now = Date.now();
		if (now > this.#closesAt) {
			this.#id = newId();
			this.#unheard.clear();
		}
		this.#closesAt = now + this.#askLifeMs + this.#slackMs;
		await this.#gate.renewRun(this.#id, {
			livesUntil: now + 3 * PULSE_MS,
			closesAt: this.#closesAt
		});
	}
	#renew(unlessWithinMs) {
		if (this.#hasEnded) return Promise.reject(new ApprovalDeniedError("aborted"));
		if (this.#renewal === void 0 || Date.now() - this.#renewal.at >= unlessWithinMs) {
			const renewal = {
				at: Date.now(),
				done: this.#write()
			};
			this.#renewal = renewal;
			renewal.done.catch(() => {
				renewal.at = 0;
			});
		}
		return this.#renewal.done;
	}
	async id() {
		await this.#renew(this.#slackMs);
		return this.#id;
	}
	async #beat() {
		if ((await this.#gate.pending({
			runId: this.#id,
			limit: 1
		})).length > 0) return this.#renew(0);
		if (Date.now() - this.#lastAskAt < PULSE_MS) return;
		clearInterval(this.#pulse);
		this.#pulse = void 0;
	}
	async expectAsk(callId) {
		this.#unheard.add(callId);
		this.#lastAskAt = Date.now();
		await this.#renew(Math.min(PULSE_MS, this.#slackMs));
		const report = (error) => this.#hasEnded || complain(messageOf(error));
		this.#pulse ??= setInterval(() => this.#beat().catch(report), PULSE_MS).unref();
	}
	noteHeard(callId) {
		this.#unheard.delete(callId);
	}
	async end() {
		this.#hasEnded = true;
		clearInterval(this.#pulse);
		if (this.#renewal === void 0) return;
		await this.#renewal.done.catch(() => {});
		if (this.#unheard.size === 0) return this.#gate.closeRun(this.#id);
		const livesUntil = Date.now();
		await this.#gate.renewRun(this.#id, {
			livesUntil,
			closesAt: livesUntil + this.#askLifeMs
		}).catch((error) => {
			if (!(error instanceof ApprovalDeniedError)) throw error;
		});
	}
};
// js/cli/mcp/elicitation.ts
const MAX_MESSAGE_LENGTH = 2e4;
const requestedSchema = {
	type: "object",
	properties: {
		approve: {
			type: "boolean",
			title: "Approve",
			description: "Let this call run, once."
		},
		note: {
			type: "string",
			title: "Note",
			description: "If you refuse, the model is told this."
		}
	},
	required: ["approve"]
};
function formFor(ask, { elicitation }) {
	const { tool, args, reason, approvals } = ask;
	if (approvals !== void 0) return void 0;
	if (!isObject(elicitation) || "url" in elicitation && !("form" in elicitation)) return void 0;
	const message = [
		`May ${printable(tool)} run with these arguments?`,
		printableLines(exactJson(args, 2)),
		printable(`Server: ${serverIn(ask.context)}`),
		printable(reason ?? "")
	].join("\n").trimEnd();
	return message.length > MAX_MESSAGE_LENGTH ? void 0 : {
		mode: "form",
		message,
		requestedSchema
	};
}
function decisionIn(response, approver) {
	const { action, content } = Object(response);
	const { approve, note } = Object(content);
	const allow = action === "decline" ? false : action === "accept" ? approve : void 0;
	if (typeof allow !== "boolean") return void 0;
	return {
		decidedBy: "person",
		approver,
		allow,
		note: typeof note === "string" ? note : void 0
	};
}
// js/cli/mcp/waiting.ts
const ASK_STATE = "gatewright:ask:";
const INPUT_KEY = "gatewright-approval";
const LONGEST_SILENCE_MS = 1e3;
function reportProgress({ client }, { params }, waitMs) {
	const progressToken = params?._meta?.progressToken;
	if (progressToken === void 0) return () => {};
	let count = 0;
	const report = () => {
		const params = {
			progressToken,
			progress: ++count / 1e6,
			message: "Waiting for approval"
		};
		if (client.room() === void 0) client.send({
			jsonrpc: "2.0",
			method: "notifications/progress",
			params
		});
	};
	const timer = setInterval(report, Math.min(LONGEST_SILENCE_MS, Math.max(waitMs / 10, 50)));
	report();
	return () => clearInterval(timer);
}
function awaitsApproval(request, id) {
	return refusal(request, messageWhileOpen(id));
}
var Waiting = class {
	#relay;
	#gate;
	#settings;
	constructor(relay, gate, settings) {
		[this.#relay, this.#gate, this.#settings] = [
			relay,
			gate,
			settings
		];
	}
	begin(request, signal) {
		const { requestState, inputResponses, ...params } = request.params ?? {};
		const wait = {
			request,
			signal,
			deadline: Date.now() + this.#settings.waitMs,
			retry: void 0
		};
		return typeof requestState === "string" && requestState.startsWith(ASK_STATE) ? {
			...wait,
			request: {
				...request,
				params
			},
			retry: {
				requestState,
				inputResponses
			}
		} : wait;
	}
	async #decide(ask, response) {
		const { sitter } = this.#settings;
		const decision = sitter === void 0 ? void 0 : decisionIn(response, sitter);
		if (decision) await this.#gate.decide(ask.id, decision).catch((error) => complain(messageOf(error)));
	}
	async forDecision(ask, { request, signal, deadline, retry }) {
		if (retry?.requestState === ASK_STATE + ask.id) await this.#decide(ask, Object(retry.inputResponses)[INPUT_KEY]);
		const form = this.#settings.sitter !== void 0 && retry === void 0 ? formFor(ask, this.#relay.clientOf(request).capabilities) : void 0;
		if (form && isModern(request)) return { result: {
			resultType: "input_required",
			inputRequests: { [INPUT_KEY]: {
				method: "elicitation/create",
				params: form
			} },
			requestState: ASK_STATE + ask.id
		} };
		const waiting = new AbortController();
		const stop = () => waiting.abort();
		const undo = [
			onAbort(signal, stop),
			after(Math.max(deadline - Date.now(), 1), stop),
			reportProgress(this.#relay, request, this.#settings.waitMs)
		];
		if (form) undo.push(this.#relay.askClient("elicitation/create", form, ({ result }) => this.#decide(ask, result)));
		try {
			await this.#gate.wait(ask.id, { signal: waiting.signal });
			return;
		} catch (error) {
			if (error.code !== "aborted" || !waiting.signal.aborted || signal.aborted) throw error;
			return awaitsApproval(request, ask.id);
		} finally {
			for (const each of undo) each();
		}
	}
};
// js/cli/mcp/calls.ts
var Calls = class extends Keeper {
	#settings;
	#direct;
	#asking;
	#rulings = /* @__PURE__ */ new Map();
	#account;
	#run;
	#joins;
	#waiting;
	#stopSweeping;
	constructor(relay, settings) {
		super(relay, settings, settings.keepArgsMs > 0);
		this.#settings = settings;
		const { store, target, expireMs, keepArgsMs } = settings;
		const policy = (call, options) => options.stage === "request" && this.#rulings.get(call.callId) || settings.rules.policy(call, options);
		const options = {
			store,
			policy,
			keepArgs: keepArgsMs > 0 && withoutSecrets,
			keepArgsForMs: keepArgsMs || void 0,
			requesterMayApprove: true,
			onError: ({ message }) => complain(message)
		};
		this.#direct = createApprovalGate(options);
		this.#asking = createApprovalGate({
			...options,
			recheck: true,
			validForMs: expireMs
		});
		this.#account = new Account(store, target, 2 * expireMs);
		this.#run = new Run$1(this.#asking, 2 * expireMs);
		this.#joins = new Joins(store, this.#asking, target.keyInVersion1);
		this.#waiting = new Waiting(relay, this.#asking, settings);
		this.#stopSweeping = keepSweeping(this.#direct);
		this.#account.name().catch((error) => complain(messageOf(error)));
	}
	async end() {
		this.#stopSweeping();
		const endings = [this.#account.leave(), this.executions.end().then(() => this.#run.end())];
		for (const ending of await Promise.allSettled(endings)) if (ending.status === "rejected") complain(messageOf(ending.reason));
	}
	accountName() {
		return this.#account.name();
	}
	async #callOf(request, tool, args) {
		const { requester, isHttp, rules } = this.#settings;
		const context = {
			...await this.contextOf(request, tool),
			place: isHttp ? void 0 : rules.placeOf(args)
		};
		return {
			runId: await this.#run.id(),
			callId: crypto.randomUUID(),
			tool,
			args,
			requester,
			context
		};
	}
	#execute(gate, call, { request, signal }) {
		return this.executions.start((tool) => gate.execute(call, tool, { signal }), call, request);
	}
	#withRuling({ callId }, ruling, work) {
		this.#rulings.set(callId, ruling);
		return work().finally(() => this.#rulings.delete(callId));
	}
	async admit(given, name, args, signal) {
		const { rules, tools } = this.#settings;
		const wait = this.#waiting.begin(given, signal);
		const denial = await tools.screen(given, name);
		const call = await this.#callOf(given, name, args);
		const ruling = Promise.resolve(denial ?? rules.policy(call, { stage: "request" }));
		const answer = await ruling.catch(() => "deny");
		if (verdictIn(answer) === "ask" || Object(answer).spend !== void 0) return this.#ask(call, ruling, wait);
		return this.#withRuling(call, ruling, () => this.#execute(this.#direct, call, wait));
	}
	async #ask(own, ruling, wait) {
		const { request, signal } = wait;
		const [scope, expiresInMs] = [await this.scope(), this.#settings.expireMs];
		const context = withSchema(own.context, await this.#settings.tools.schemaOf(request, own.tool));
		while (!signal.aborted) {
			const call = await this.#joins.join(scope, {
				...own,
				context,
				callId: crypto.randomUUID()
			});
			try {
				if (call.runId === own.runId) await this.#run.expectAsk(call.callId);
				const parked = await this.#withRuling(call, ruling, () => this.#asking.park(call, { expiresInMs }));
				const ask = parked.status === "parked" ? (await this.#asking.get(parked.id))?.ask : void 0;
				const instead = ask && await this.#waiting.forDecision(ask, wait);
				if (instead) return instead;
				if (await this.scope() !== scope) return refusal(request, MOVED);
				const answer = await this.#execute(this.#asking, call, wait);
				this.#run.noteHeard(call.callId);
				return answer;
			} catch (error) {
				if (!(error instanceof ApprovalDeniedError) || signal.aborted) throw error;
				await this.#joins.leave(scope, call);
				this.#run.noteHeard(call.callId);
				if (error.code !== "already_executed" && (error.code !== "aborted" || call.runId === own.runId)) throw error;
			}
		}
	}
};
// js/cli/mcp/lines.ts
const NEWLINE = 10;
const MOST_WAITING_BYTES = 4194304;
function lineOf(parts) {
	const line = new TextDecoder().decode(Buffer.concat(parts));
	return line.trim() === "" ? [] : [line];
}
async function* linesOf(input) {
	let [parts, length] = [[], 0];
	for await (const chunk of input) for (let start = 0; start < chunk.length;) {
		const newline = chunk.indexOf(NEWLINE, start);
		const end = newline < 0 ? chunk.length : newline;
		parts.push(chunk.subarray(start, end));
		length += end - start;
		if (length > MAX_MESSAGE_BYTES) throw new Error("a message is over 256 MiB");
		start = end + 1;
		if (newline < 0) break;
		yield* lineOf(parts);
		[parts, length] = [[], 0];
	}
	yield* lineOf(parts);
}
var LineWriter = class {
	#output;
	#room;
	constructor(output) {
		this.#output = output;
		output.on("error", () => {});
	}
	write(line) {
		if (this.#output.writable) this.#output.write(`${line}\n`);
	}
	room() {
		const output = this.#output;
		if (!output.writable || output.writableLength <= MOST_WAITING_BYTES) return void 0;
		this.#room ??= new Promise((resolve) => {
			const done = () => {
				output.off("drain", done).off("close", done).off("error", done);
				this.#room = void 0;
				resolve();
			};
			output.on("drain", done).on("close", done).on("error", done);
		});
		return this.#room;
	}
};
// js/cli/mcp/wire.ts
const sources = /* @__PURE__ */ new WeakMap();
function textOf(message) {
	return sources.get(message) ?? exactJson(message);
}
function countMembers(json) {
	let count = 0;
	outsideStrings(json, (stretch) => {
		count += stretch.split(":").length - 1;
		return "";
	});
	return count;
}
function parseFromServer(text) {
	const value = parseExact(text);
	if (isObject(value)) sources.set(value, text.replace(/[\r\n]/g, " ").trim());
	return value;
}
function parseFromClient(text) {
	const value = parseFromServer(text);
	if (isObject(value) && countMembers(text) !== countMembers(exactJson(value))) sources.delete(value);
	return value;
}
function isId(id) {
	return typeof id === "string" || typeof id === "number" || isExactNumber(id);
}
function isMessage(value) {
	if (!isObject(value) || value.jsonrpc !== "2.0") return false;
	if (typeof value.method === "string") return value.id === void 0 || isId(value.id);
	const isResult = isId(value.id) && "result" in value;
	return value.method === void 0 && (isResult || isObject(value.error));
}
function messagesIn(text) {
	try {
		return [parseFromServer(text)].flat().filter(isMessage);
	} catch {
		return [];
	}
}
// js/cli/mcp/client.ts
function hidesCall(message) {
	const isOtherSpelling = (word, known) => !known.includes(word) && known.includes(foldName(word));
	return Object.keys(message).some((key) => isOtherSpelling(key, ["method", "params"])) || isOtherSpelling(message.method ?? "", ["tools/call"]);
}
const isSound = (value) => isMessage(value) && !hidesCall(value);
function rejectionOf(value) {
	const { id } = Object(value);
	return responseTo(isId(id) ? id : null, failure("this is no JSON-RPC 2.0 message", INVALID_REQUEST));
}
var Client = class {
	#writer;
	#batches = /* @__PURE__ */ new Map();
	constructor(output) {
		this.#writer = new LineWriter(output);
	}
	room() {
		return this.#writer.room();
	}
	send(message) {
		if (!(message.method === void 0 && this.#leaveBatch(message.id, message))) this.#writer.write(textOf(message));
	}
	#leaveBatch(id, response) {
		const batch = this.#batches.get(keyOf(id));
		if (batch === void 0) return false;
		this.#batches.delete(keyOf(id));
		if (response) batch.responses.push(response);
		batch.unanswered--;
		this.#sendIfWhole(batch);
		return true;
	}
	#sendIfWhole({ responses, unanswered }) {
		if (unanswered === 0 && responses.length > 0) this.#writer.write(`[${responses.map(textOf)}]`);
	}
	#openBatch(values) {
		const [batch, messages] = [{
			responses: [],
			unanswered: 0
		}, []];
		for (const value of values) {
			if (!isSound(value) || isRequest(value) && this.#batches.has(keyOf(value.id))) {
				batch.responses.push(rejectionOf(value));
				continue;
			}
			messages.push(value);
			if (!isRequest(value)) continue;
			this.#batches.set(keyOf(value.id), batch);
			batch.unanswered++;
		}
		this.#sendIfWhole(batch);
		return messages;
	}
	#messagesIn(line) {
		try {
			const value = parseFromClient(line);
			if (Array.isArray(value) && value.length > 0) return this.#openBatch(value);
			if (isSound(value)) return [value];
			this.send(rejectionOf(value));
		} catch (error) {
			this.send(responseTo(null, failure(`this can't be read as JSON: ${messageOf(error)}`, PARSE_ERROR)));
		}
		return [];
	}
	async listen(input, hear) {
		for await (const line of linesOf(input)) for (const message of this.#messagesIn(line)) {
			if (message.method === "notifications/cancelled") this.#leaveBatch(message.params?.requestId);
			await hear(message);
		}
	}
};
// js/cli/mcp/command.ts
const withinGrace = (work) => Promise.race([work, setTimeout$1(GRACE_MS, void 0, { ref: false })]);
function serverEnvironment() {
	const { GATEWRIGHT_DB: _, GATEWRIGHT_TOKEN: __, ...env } = process.env;
	return env;
}
async function startCommand([command = "", ...args], hear) {
	const { spawn } = await import("./vendor/spawn.js");
	const hasGroups = process.platform !== "win32";
	const start = () => spawn(command, args, {
		env: serverEnvironment(),
		detached: hasGroups,
		stdio: [
			"pipe",
			"pipe",
			"inherit"
		]
	});
	const [child, killGroup] = hasGroups ? superviseGroup(start) : [start(), () => {}];
	await once(child, "spawn").catch((cause) => {
		throw codedError("launch_failed", `the server could not start: ${messageOf(cause)}`, { cause });
	});
	const exited = once(child, "exit").then(([code, signal]) => `the server ended with ${signal ?? `exit code ${code}`}`);
	let [heldUp, hasComplained] = [void 0, false];
	async function listen() {
		for await (const line of linesOf(child.stdout)) {
			const messages = messagesIn(line);
			if (messages.length === 0 && !hasComplained) {
				hasComplained = true;
				complain("the server writes lines that are not JSON-RPC, which are dropped");
			}
			for (const message of messages) {
				heldUp = hear(message);
				await heldUp;
			}
		}
	}
	let fault;
	const closed = listen().catch((error) => {
		fault = `the server can't be read: ${messageOf(error)}`;
	});
	async function ending() {
		await Promise.race([exited, closed]);
		do {
			await heldUp;
			heldUp = void 0;
			await withinGrace(Promise.all([exited, closed]));
		} while (heldUp);
		return fault ?? Promise.race([exited, setTimeout$1(0, "the server closed its output")]);
	}
	const writer = new LineWriter(child.stdin);
	return {
		send: (message) => writer.write(textOf(message)),
		room: () => writer.room(),
		ended: ending(),
		async close() {
			child.stdin?.end();
			await withinGrace(exited);
			child.kill();
			await withinGrace(exited);
			killGroup();
		}
	};
}
// js/cli/mcp/address.ts
const SHORTEST_HIDDEN = 8;
const SHORTEST_KEY_IN_PATH = 16;
function readHeader(header) {
	const [, name, value] = /^([\w-]+):\s*([\t -~\x80-\xff]*?)\s*$/.exec(header) ?? [];
	if (name !== void 0 && value !== void 0) return [name, value];
	throw argumentError("--header must look like \"Name: value\", on one line");
}
var Address = class {
	url;
	headers;
	settings;
	given;
	#secrets = /* @__PURE__ */ new Set();
	constructor(given, headers) {
		const url = URL.canParse(given) ? new URL(given) : void 0;
		if (url === void 0 || !/^https?:$/.test(url.protocol)) throw argumentError("--url must be an http or https URL");
		const own = Object.fromEntries(headers.map(readHeader));
		const [user, password] = [unescape(url.username), unescape(url.password)];
		this.given = [url.href, own];
		this.headers = Object.fromEntries(Object.entries(own).map(([name, value]) => [name.toLowerCase(), value]));
		const parameters = Array.from(url.searchParams, ([name, value]) => [`?${name}`, value]);
		this.settings = [...Object.entries(this.headers), ...parameters];
		if (user || password) {
			this.settings.push(["user", password && user], ["password", password || user]);
			this.headers.authorization ??= `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
		}
		const values = [
			user,
			...Object.values(this.headers),
			...url.searchParams.values()
		];
		for (const value of values.flatMap((it) => [it, ...it.split(" ").slice(1)])) this.addSecret(value);
		for (const part of url.pathname.split("/")) this.addSecret(part, SHORTEST_KEY_IN_PATH);
		for (const value of [password, url.password]) this.addSecret(value, 4);
		[url.username, url.password] = ["", ""];
		this.url = url;
	}
	addSecret(value, shortest = SHORTEST_HIDDEN) {
		if (value.length >= shortest) this.#secrets.add(value).add(encodeURIComponent(value));
	}
	hide = (text) => {
		return [...this.#secrets].sort((left, right) => right.length - left.length).reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
	};
	redact(text) {
		return rulesWasm.call("redactText", this.hide(text));
	}
};
// js/cli/mcp/network.ts
const MOST_REDIRECTS = 5;
function newAgent(vendor) {
	const [httpProxy, httpsProxy] = ["http_proxy", "https_proxy"].map((name) => (process.env[name] || process.env[name.toUpperCase()] || "").replace(/^(?!\w+:\/\/|$)/, "http://"));
	const { emitWarning } = process;
	process.emitWarning = () => {};
	try {
		return new vendor.EnvHttpProxyAgent({
			httpProxy,
			httpsProxy,
			headersTimeout: 0,
			bodyTimeout: 0
		});
	} catch {
		throw argumentError("HTTP_PROXY and HTTPS_PROXY must each be an http or https URL");
	} finally {
		process.emitWarning = emitWarning;
	}
}
async function openNetwork() {
	const vendor = await import("./vendor/mcp.js");
	const dispatcher = newAgent(vendor);
	const send = vendor.fetch;
	const fetch = async (start, init = {}) => {
		for (let [url, count] = [new URL(start), 0];; count++) {
			const headers = [...new Headers(init.headers)];
			const response = await send(url, {
				...init,
				headers,
				dispatcher,
				redirect: "manual"
			});
			const location = ((init.method ?? "GET") === "GET" ? [
				301,
				302,
				303,
				307,
				308
			] : [307, 308]).includes(response.status) ? response.headers.get("location") : null;
			const next = location !== null && URL.canParse(location, url) ? new URL(location, url) : void 0;
			if (next?.origin !== url.origin || count === MOST_REDIRECTS) return response;
			await response.body?.cancel();
			url = next;
		}
	};
	return {
		vendor,
		fetch
	};
}
// js/cli/mcp/oauth.ts
const savedSignIn = ({ url }) => new Saved("sign-ins", url.href);
var Provider = class {
	#state;
	#saved;
	#verifier = "";
	authorizationUrl;
	sdkLogger = { warn() {} };
	constructor(state, saved) {
		[this.#state, this.#saved] = [state, saved];
	}
	get redirectUrl() {
		return this.#state.redirectUrl;
	}
	get clientMetadata() {
		return {
			client_name: "gatewright",
			redirect_uris: [this.redirectUrl],
			grant_types: ["authorization_code", "refresh_token"],
			response_types: ["code"],
			token_endpoint_auth_method: "none"
		};
	}
	state() {
		return this.#state.id;
	}
	clientInformation() {
		return this.#state.client;
	}
	saveClientInformation(client) {
		this.#state.client = client;
	}
	discoveryState() {
		return this.#state.discovery;
	}
	saveDiscoveryState(discovery) {
		this.#state.discovery = discovery;
	}
	tokens() {
		return this.#state.tokens;
	}
	saveTokens(tokens) {
		this.#state.tokens = tokens;
		this.#saved.write(this.#state);
	}
	codeVerifier() {
		return this.#verifier;
	}
	saveCodeVerifier(verifier) {
		this.#verifier = verifier;
	}
	redirectToAuthorization(url) {
		this.authorizationUrl = url;
	}
};
var SignIn = class {
	#address;
	#network;
	#refreshing;
	constructor(address, network) {
		[this.#address, this.#network] = [address, network];
	}
	current() {
		const state = savedSignIn(this.#address).read();
		const { access_token = "", refresh_token = "" } = state?.tokens ?? {};
		for (const token of [access_token, refresh_token]) this.#address.addSecret(token);
		return state;
	}
	async replace(refused) {
		const tokenOf = (state) => state?.id === refused.id ? state.tokens?.access_token : void 0;
		const state = this.current();
		if (state?.tokens?.refresh_token !== void 0 && tokenOf(state) === tokenOf(refused)) {
			const { vendor, fetch: fetchFn } = this.#network;
			const provider = new Provider(state, savedSignIn(this.#address));
			this.#refreshing ??= vendor.auth(provider, {
				serverUrl: this.#address.url,
				fetchFn
			}).finally(() => {
				this.#refreshing = void 0;
			});
			await this.#refreshing.catch(() => {});
		}
		const token = tokenOf(this.current());
		return token === tokenOf(refused) ? void 0 : token;
	}
};
// js/cli/mcp/remote.ts
var HttpError = class extends Error {
	isFinal;
	constructor(message, isFinal = true) {
		super(message);
		this.isFinal = isFinal;
	}
};
const GATEWAY_TIMEOUTS = [504, 524];
const BREAKS = [
	"UND_ERR_SOCKET",
	"ECONNRESET",
	"ETIMEDOUT",
	"EPIPE"
];
const PROBE_MS = 2e3;
function rootCauseOf(error) {
	const { cause } = Object(error);
	return cause instanceof Error ? rootCauseOf(cause) : Object(error);
}
const MOST_QUOTED = 300;
const MOST_READ_OF_ERROR = 1048576;
async function startOf({ body }, most) {
	const chunks = [];
	let length = 0;
	for await (const chunk of body ?? []) {
		chunks.push(chunk);
		length += chunk.length;
		if (length > most) break;
	}
	return [new TextDecoder().decode(Buffer.concat(chunks)), length <= most];
}
function isEventStream(response) {
	return /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
}
var Remote = class Remote {
	address;
	signIn;
	#network;
	constructor(address, network) {
		[this.address, this.#network] = [address, network];
		this.signIn = address.headers.authorization === void 0 ? new SignIn(address, network) : void 0;
	}
	static async at(url, headers) {
		return new Remote(new Address(url, headers), await openNetwork());
	}
	async request(init) {
		const send = (token) => {
			const headers = {
				...this.address.headers,
				...init.headers,
				...token && { authorization: `Bearer ${token}` }
			};
			return this.#network.fetch(this.address.url, {
				...init,
				headers
			});
		};
		const state = this.signIn?.current();
		const response = await send(state?.tokens?.access_token);
		const token = response.status === 401 && state ? await this.signIn?.replace(state) : void 0;
		if (token === void 0) return response;
		await response.body?.cancel();
		return send(token);
	}
	#advice(response) {
		const { error, scope } = this.#network.vendor.extractWWWAuthenticateParams(response);
		const needsScope = response.status === 403 && error === "insufficient_scope";
		if (this.signIn === void 0 || !(response.status === 401 || needsScope)) return "";
		const more = needsScope && /^[\w ./:-]+$/.test(scope ?? "") ? ` --scope '${scope}'` : "";
		return `. To sign in, the user must run: gatewright mcp login --url ${this.address.url}${more}`;
	}
	async refusalIn(response) {
		const [text] = await startOf(response, MOST_READ_OF_ERROR).catch(() => [""]);
		const messages = messagesIn(text);
		const quote = this.address.redact(String(messages[0]?.error?.message ?? text)).replace(/\s+/g, " ").trim().slice(0, MOST_QUOTED).toWellFormed();
		return [new HttpError(`the server answered ${`HTTP ${response.status} ${response.statusText}`.trim()}${quote && `: ${quote}`}${this.#advice(response)}`, !GATEWAY_TIMEOUTS.includes(response.status)), messages];
	}
	async *messagesOf(response, cursor) {
		if (!isEventStream(response) || response.body === null) {
			const [text, isWhole] = await startOf(response, MAX_MESSAGE_BYTES);
			if (!isWhole) throw new HttpError("the server's answer is over 256 MiB");
			return yield* messagesIn(text);
		}
		const onRetry = (ms) => {
			cursor.retryMs = ms;
		};
		const parser = new this.#network.vendor.EventSourceParserStream({
			onRetry,
			maxBufferSize: MAX_MESSAGE_BYTES
		});
		for await (const { id, event, data } of response.body.pipeThrough(new TextDecoderStream()).pipeThrough(parser)) {
			cursor.eventId = id || cursor.eventId;
			if ((event || "message") === "message") yield* messagesIn(data);
		}
	}
	async mayBeAtWork(error) {
		if (error instanceof HttpError) return !error.isFinal;
		if (!BREAKS.includes(rootCauseOf(error).code)) return false;
		try {
			await this.#network.fetch(this.address.url, {
				method: "HEAD",
				signal: AbortSignal.timeout(PROBE_MS)
			});
			return true;
		} catch (probed) {
			return ![
				"ECONNREFUSED",
				"ECONNRESET",
				"UND_ERR_SOCKET"
			].includes(rootCauseOf(probed).code);
		}
	}
	explain(error) {
		const cause = rootCauseOf(error);
		const lost = `the server could not be reached, or its connection broke: ${messageOf(cause) || cause.code}`;
		return this.address.redact(error instanceof HttpError ? error.message : lost);
	}
};
// js/cli/mcp/http.ts
const INITIALIZED = {
	jsonrpc: "2.0",
	method: "notifications/initialized"
};
const RETRY_MS = 1e3;
const SHORTEST_RETRY_MS = 100;
const MOST_FAILED_RETRIES = 2;
var HttpServer = class {
	ended = new Promise(() => {});
	#remote;
	#hear;
	#roomAtClient;
	#open = /* @__PURE__ */ new Map();
	#listening = new AbortController();
	#hello;
	#session;
	#version;
	#handshake;
	#renewal;
	constructor(remote, hear, roomAtClient) {
		[this.#remote, this.#hear, this.#roomAtClient] = [
			remote,
			hear,
			roomAtClient
		];
	}
	room() {}
	send(message, headers = {}) {
		const cancelled = message.method === "notifications/cancelled" && this.#open.get(keyOf(message.params?.requestId));
		if (cancelled) {
			this.#open.delete(keyOf(cancelled.request.id));
			cancelled.stream.abort();
			if (isModern(cancelled.request)) return;
		}
		const stream = new AbortController();
		if (isRequest(message)) this.#open.set(keyOf(message.id), {
			request: message,
			stream
		});
		const sent = this.#deliver(message, headers, stream.signal).catch(async (error) => {
			if (stream.signal.aborted) return;
			const why = this.#remote.explain(error);
			complain(why);
			const answer = message.method === "tools/call" && await this.#remote.mayBeAtWork(error) ? unconfirmed$1(why) : failure(why);
			if (isRequest(message) && this.#isOpen(message)) await this.#receive(responseTo(message.id, answer));
		});
		if (message.method === INITIALIZED.method) this.#handshake = sent;
	}
	#isOpen(request) {
		return this.#open.get(keyOf(request.id))?.request === request;
	}
	#receive(message) {
		if (message.method !== void 0) return this.#hear(message);
		const request = this.#open.get(keyOf(message.id))?.request;
		this.#open.delete(keyOf(message.id));
		if (request?.method === "initialize") this.#takeVersion(message);
		return this.#hear(failureIn(message) === void 0 ? message : this.#withoutCredentials(message));
	}
	#withoutCredentials(message) {
		const { hide } = this.#remote.address;
		const { error, result } = message;
		if (hide(textOf(message)) === textOf(message)) return message;
		return {
			...message,
			...mapStrings({
				error,
				result
			}, hide)
		};
	}
	#takeVersion({ result }) {
		if (typeof result?.protocolVersion === "string") this.#version = result.protocolVersion;
	}
	#sessionHeaders() {
		return {
			...this.#session && { "mcp-session-id": this.#session },
			...this.#version && { "mcp-protocol-version": this.#version }
		};
	}
	#post(message, own, signal) {
		const headers = {
			...message.method !== "initialize" && this.#sessionHeaders(),
			...routingHeaders(message),
			...own,
			"content-type": "application/json",
			accept: "application/json, text/event-stream"
		};
		return this.#remote.request({
			method: "POST",
			headers,
			body: textOf(message),
			signal
		});
	}
	async #deliver(message, headers, signal) {
		await this.#handshake;
		const session = this.#session;
		let response = await this.#post(message, headers, signal);
		if (response.status === 404 && session !== void 0 && message.method !== "initialize") {
			await response.body?.cancel();
			if (!isRequest(message)) return;
			await this.#replaceSession(session);
			response = await this.#post(message, headers, signal);
		}
		if (!response.ok) {
			const [error, [answer]] = await this.#remote.refusalIn(response);
			const isOwnAnswer = response.status === 400 && isModern(message) && keyOf(answer?.id) === keyOf(message.id);
			if (answer?.error && isOwnAnswer) return this.#receive(answer);
			throw error;
		}
		if (isRequest(message)) return this.#readAnswer(message, response, signal);
		await response.body?.cancel();
		if (message.method === INITIALIZED.method) this.#listen();
	}
	async #readAnswer(request, response, signal) {
		if (request.method === "initialize") [this.#hello, this.#session] = [request, response.headers.get("mcp-session-id") || void 0];
		const cursor = { retryMs: RETRY_MS };
		const isAwaited = () => this.#isOpen(request);
		await this.#read(response, cursor, isAwaited).catch((error) => {
			if (cursor.eventId === void 0) throw error;
		});
		if (cursor.eventId !== void 0) await this.#resume(cursor, isAwaited, signal);
		if (isAwaited()) throw new HttpError(`the server sent no answer, with HTTP ${response.status}`, false);
	}
	async #read(response, cursor, isAwaited) {
		const transform = async (chunk, controller) => {
			await this.#roomAtClient();
			controller.enqueue(chunk);
		};
		const paced = new Response(response.body?.pipeThrough(new TransformStream({ transform })), { headers: [...response.headers] });
		for await (const message of this.#remote.messagesOf(paced, cursor)) {
			await this.#receive(message);
			if (!isAwaited()) return;
		}
	}
	async #resume(cursor, isAwaited, signal, isFirst = false) {
		for (let [count, failures] = [0, 0]; isAwaited() && failures <= MOST_FAILED_RETRIES; count++) {
			if (count > 0 || !isFirst) await setTimeout$1(Math.max(cursor.retryMs, SHORTEST_RETRY_MS), void 0, { signal });
			const headers = {
				...this.#sessionHeaders(),
				...cursor.eventId && { "last-event-id": cursor.eventId },
				accept: "text/event-stream"
			};
			const response = await this.#remote.request({
				headers,
				signal
			}).catch(() => void 0);
			const isStream = response?.ok && isEventStream(response);
			failures = isStream ? 0 : failures + 1;
			if (response && isStream) await this.#read(response, cursor, isAwaited).catch(() => {});
			else await response?.body?.cancel();
			if (response && !isStream && response.status < 500) return;
		}
	}
	#listen() {
		this.#listening.abort();
		this.#listening = new AbortController();
		this.#resume({ retryMs: RETRY_MS }, () => true, this.#listening.signal, true).catch(() => {});
	}
	async #replaceSession(gone) {
		if (this.#session === gone) this.#renewal ??= this.#openSession().finally(() => {
			this.#renewal = void 0;
		});
		await this.#renewal;
	}
	async #openSession() {
		const response = await this.#post(this.#hello, {});
		if (!response.ok) throw (await this.#remote.refusalIn(response))[0];
		for await (const message of this.#remote.messagesOf(response, { retryMs: RETRY_MS })) {
			if (message.error) throw new HttpError(`the server refused a new session: ${message.error.message}`);
			this.#takeVersion(message);
			if (message.result) break;
		}
		const session = response.headers.get("mcp-session-id") || void 0;
		await (await this.#post(INITIALIZED, session ? { "mcp-session-id": session } : {})).body?.cancel();
		this.#session = session;
		this.#listen();
	}
	async close() {
		this.#listening.abort();
		for (const { stream } of this.#open.values()) stream.abort();
		if (this.#session === void 0) return;
		const signal = AbortSignal.timeout(GRACE_MS);
		await this.#remote.request({
			method: "DELETE",
			headers: this.#sessionHeaders(),
			signal
		}).catch(() => {});
	}
};
// js/cli/mcp/login.ts
const LOGIN_HELP = `gatewright mcp login | logout --url URL [--scope WORDS] [--client-id ID] [--port N]
  Signs in to a remote server by OAuth, or forgets that sign-in. A proxy with the same --url then uses it.
  --scope WORDS       what to ask for (default: what the server says that it needs)
  --client-id ID      a client that you have registered, whose secret, if it has one, is $GATEWRIGHT_CLIENT_SECRET
  --port N            the port of its redirect address, http://127.0.0.1:N/callback (default: any free one)`;
const text$4 = { type: "string" };
const PATIENCE_MS = 6e5;
async function challengeOf({ url }, { vendor, fetch }) {
	const response = await fetch(url, {
		method: "POST",
		headers: {
			"content-type": "application/json",
			accept: "application/json, text/event-stream"
		},
		body: "{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"ping\"}"
	});
	await response.body?.cancel();
	const { resourceMetadataUrl, scope } = vendor.extractWWWAuthenticateParams(response);
	return {
		resourceMetadataUrl,
		scope
	};
}
async function callbackTo(server, state) {
	for (const signal = AbortSignal.timeout(PATIENCE_MS);;) {
		const [request, response] = await once(server, "request", { signal }).catch(() => {
			throw new Error("nobody signed in within ten minutes");
		});
		const query = new URLSearchParams(request.url?.split("?").slice(1).join("?"));
		const isOwn = query.get("state") === state;
		response.writeHead(isOwn ? 200 : 400, { "content-type": "text/plain; charset=utf-8" });
		response.end(isOwn ? "You can close this page. The terminal says how it went.\n" : "This is another sign-in.\n");
		if (isOwn) return query;
	}
}
async function signIn(address, flags) {
	const [network, server] = [await openNetwork(), await serverOf(() => {})];
	const redirectUrl = `http://${LOOPBACK}:${await listen(server, readPort(flags.port))}/callback`;
	try {
		const { "client-id": client_id } = flags;
		const client_secret = process.env.GATEWRIGHT_CLIENT_SECRET || void 0;
		address.addSecret(client_secret ?? "");
		const client = client_id === void 0 ? void 0 : {
			client_id,
			client_secret
		};
		const provider = new Provider({
			id: randomUUID(),
			redirectUrl,
			client
		}, savedSignIn(address));
		const challenge = await challengeOf(address, network);
		const options = {
			...challenge,
			scope: flags.scope ?? challenge.scope,
			serverUrl: address.url,
			fetchFn: network.fetch
		};
		await network.vendor.auth(provider, options);
		console.log(`To sign in, open this address in a browser:\n${printable(String(provider.authorizationUrl))}`);
		const query = await callbackTo(server, provider.state());
		const authorizationCode = query.get("code");
		if (!authorizationCode) throw new Error(query.get("error_description") ?? query.get("error") ?? "no code came back");
		await network.vendor.auth(provider, {
			...options,
			authorizationCode,
			iss: query.get("iss") ?? void 0
		});
	} catch (error) {
		const why = messageOf(Object(error).cause ?? error);
		throw codedError("sign_in_failed", address.redact(`the sign-in failed: ${why}`));
	} finally {
		server.close().closeAllConnections();
	}
}
async function login([action, ...args]) {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			url: text$4,
			scope: text$4,
			"client-id": text$4,
			port: text$4
		}
	});
	if (values.url === void 0 || positionals.length > 0) throw argumentError(`${action} takes the server as --url`);
	const address = new Address(values.url, []);
	if (action === "login") await signIn(address, values);
	else savedSignIn(address).remove();
	console.log(`You are signed ${action === "login" ? "in to" : "out of"} ${address.url.host}.`);
	return 0;
}
// js/cli/mcp/relay.ts
const LATE_ANSWER_MS = 36e5;
const CANCELLED = failure("the client cancelled the call, which may have taken effect");
const ID_IN_USE = failure("a request with this id is still under way");
var Relay = class {
	client;
	server = {
		send() {},
		room() {}
	};
	gatekeeper;
	#introduction;
	#prefix = `gatewright-${crypto.randomUUID()}-`;
	#count = 0;
	#fromServer = /* @__PURE__ */ new Map();
	#fromClient = /* @__PURE__ */ new Map();
	#calls = /* @__PURE__ */ new Map();
	#rootsRequest;
	#roots;
	#ending;
	constructor(client) {
		this.client = client;
	}
	clientOf(request) {
		const { capabilities, clientInfo } = this.#introduction ?? {};
		const info = envelope(request, "clientInfo") ?? clientInfo;
		return {
			capabilities: Object(envelope(request, "clientCapabilities") ?? capabilities),
			name: Object(info).name
		};
	}
	get roots() {
		return this.#roots;
	}
	isUnderWay(message) {
		return this.#introduction !== void 0 || isModern(message);
	}
	#idForServer(id) {
		return typeof id === "string" || Number.isSafeInteger(id) ? id : `${this.#prefix}for-${String(id)}`;
	}
	#isOwn({ id }) {
		return typeof id === "string" && id.startsWith(this.#prefix);
	}
	hearClient = (message) => {
		if (message.method === void 0) {
			const roots = keyOf(message.id) === this.#rootsRequest ? message.result?.roots : void 0;
			if (Array.isArray(roots)) this.#roots = roots.map((root) => String(Object(root).uri).toWellFormed());
			if (this.#isOwn(message)) settle(this.#fromClient, message);
			else this.server.send(message);
		} else if (message.method === "tools/call") {
			if (isRequest(message)) this.#takeCall(message);
		} else if (isRequest(message)) this.#passOn(message);
		else if (message.method === "notifications/cancelled") this.#cancel(message);
		else {
			this.server.send(message);
			this.gatekeeper?.notice(message);
		}
		return this.server.room();
	};
	hearServer = (message) => {
		const isTaken = message.method === void 0 && (settle(this.#fromServer, message) || this.#isOwn(message));
		if (message.method === "roots/list") this.#rootsRequest = keyOf(message.id);
		if (!isTaken) this.client.send(message);
		if (message.id === void 0) this.gatekeeper?.notice(message);
		return this.client.room();
	};
	#passOn(request) {
		if (request.method === "initialize") this.#introduction = request.params ?? {};
		const respond = (answer) => this.client.send(responseTo(request.id, answer));
		this.#request(request, (answer) => {
			const reviewed = this.gatekeeper?.review(request, answer) ?? answer;
			if (isThenable(reviewed)) reviewed.then(respond);
			else respond(reviewed);
		});
	}
	#cancel(message) {
		const given = message.params?.requestId;
		const [call, requestId] = [this.#calls.get(keyOf(given)), this.#idForServer(given)];
		const take = this.#fromServer.get(keyOf(requestId));
		if (take || !call) this.server.send(take && requestId !== given ? {
			...message,
			params: {
				...message.params,
				requestId
			}
		} : message);
		this.#fromServer.delete(keyOf(requestId));
		call?.cancellation.abort();
		if (call) take?.(CANCELLED);
	}
	#takeCall(request) {
		const { id } = request;
		if (this.#calls.has(keyOf(id)) || this.#fromServer.has(keyOf(id)) || this.#ending || !this.gatekeeper) {
			this.client.send(responseTo(id, this.#ending ?? ID_IN_USE));
			return;
		}
		const cancellation = new AbortController();
		const done = this.gatekeeper.call(request, cancellation.signal).then((answer) => {
			this.#calls.delete(keyOf(id));
			const response = cancellation.signal.aborted ? this.#ending && (answer ?? this.#ending) : answer;
			if (response) this.client.send(responseTo(id, response));
		});
		this.#calls.set(keyOf(id), {
			cancellation,
			done
		});
	}
	#request(request, take, headers) {
		const id = this.#idForServer(request.id);
		if (this.#ending || this.#fromServer.has(keyOf(id))) {
			take(this.#ending ?? ID_IN_USE);
			return;
		}
		this.#fromServer.set(keyOf(id), take);
		this.server.send(id === request.id ? request : {
			...request,
			id
		}, headers);
	}
	askServer(request, headers) {
		const whole = "id" in request ? request : {
			...request,
			id: this.#prefix + this.#count++
		};
		return new Promise((take) => this.#request(whole, take, headers));
	}
	askClient(method, params, take) {
		const id = this.#prefix + this.#count++;
		this.#fromClient.set(keyOf(id), take);
		this.client.send({
			jsonrpc: "2.0",
			id,
			method,
			params
		});
		return () => {
			if (!this.#fromClient.has(keyOf(id))) return;
			this.client.send({
				jsonrpc: "2.0",
				method: "notifications/cancelled",
				params: { requestId: id }
			});
			setTimeout(() => this.#fromClient.delete(keyOf(id)), LATE_ANSWER_MS).unref();
		};
	}
	async end(why, serverGoesOn) {
		this.#ending = failure(why);
		const calls = [...this.#calls.values()];
		for (const { cancellation } of calls) cancellation.abort();
		for (const take of this.#fromServer.values()) take(serverGoesOn ? unconfirmed$1(why) : this.#ending);
		this.#fromServer.clear();
		await Promise.all(calls.map(({ done }) => done));
	}
};
function settle(waiting, response) {
	const take = waiting.get(keyOf(response.id));
	waiting.delete(keyOf(response.id));
	take?.(response);
	return take !== void 0;
}
// js/cli/mcp/target.ts
function targetOf(words, pairs, owner, ignored) {
	const settings = pairs.map(([name, value = ""]) => ({
		name,
		value
	}));
	const launch = JSON.stringify({
		words,
		settings,
		owner,
		ignored
	});
	const { identity, credentials = [], details = [] } = JSON.parse(gateWasm.call("targetOf", launch));
	return {
		identity,
		credentials,
		details
	};
}
function labelOf([program = "", ...rest]) {
	const word = /^(npx|pnpx|bunx|uvx|node|python3?)(\.\w+)?$/.test(basename(program)) && rest.find((it) => !it.startsWith("-")) || program;
	return basename(rulesWasm.call("redactText", word)).slice(0, 100);
}
function programOf([program = ""]) {
	const found = (basename(program) === program ? (process.env.PATH ?? "").split(delimiter) : [""]).map((folder) => resolve(folder, program)).find(existsSync);
	return found === void 0 ? "" : realpathSync(found);
}
function targetOfCommand(command, { name, requester, ignored }) {
	const [host, folder] = [hostname(), process.cwd()];
	const owner = [
		name ?? "",
		requester,
		host,
		folder,
		programOf(command)
	];
	const { details, ...target } = targetOf(command, Object.entries(serverEnvironment()), owner, ignored);
	const shown = {
		server: name ?? labelOf(command),
		details,
		host,
		folder
	};
	return {
		...target,
		shown,
		signIn: () => void 0,
		keyInVersion1: digestArgs([name ?? null, [folder, command]])
	};
}
function targetOfRemote({ address, signIn }, { name, requester, isNamed, ignored }) {
	const { url, settings, given } = address;
	const owner = [
		name ?? "",
		requester,
		isNamed ? "" : hostname()
	];
	const { details, ...target } = targetOf([url.origin + url.pathname], settings, owner, ignored);
	const shown = {
		server: name ?? url.host,
		details,
		host: hostname()
	};
	return {
		...target,
		shown,
		signIn: () => signIn?.current()?.id,
		keyInVersion1: digestArgs([name ?? null, given])
	};
}
// js/cli/mcp/team.ts
const PRINT_BYTES = 8;
const IDLE_MS = 864e5;
const QUIET_MS = 500;
var TeamCalls = class extends Keeper {
	#settings;
	#account;
	#run = {
		id: "",
		usedAt: 0
	};
	constructor(relay, settings) {
		super(relay, settings, true);
		const { identity, credentials } = settings.target;
		this.#settings = settings;
		this.#account = scryptSync(JSON.stringify(credentials), identity, PRINT_BYTES).toString("hex");
	}
	accountName() {
		return this.#account;
	}
	#runId() {
		const { id, usedAt } = this.#run;
		this.#run = {
			id: Date.now() - usedAt < IDLE_MS ? id : `mcp-${crypto.randomUUID()}`,
			usedAt: Date.now()
		};
		return this.#run.id;
	}
	#finish(id, outcome) {
		return this.#settings.desk.finish(id, outcome).catch((error) => complain(messageOf(error)));
	}
	async admit(request, tool, args, signal) {
		const { desk, tools, waitMs, isHttp } = this.#settings;
		const denial = await tools.screen(request, tool);
		if (denial) return refusal(request, `The call did not run: ${Object(denial).reason}.`);
		const [scope, cwd] = [await this.scope(), process.cwd()];
		const place = isHttp ? void 0 : placeOf({ args }, {
			root: checkoutAround(cwd),
			cwd
		});
		const schema = await tools.schemaOf(request, tool, 1e400);
		const context = withSchema({
			...await this.contextOf(request, tool),
			place
		}, schema);
		const call = {
			runId: this.#runId(),
			callId: crypto.randomUUID(),
			tool,
			args,
			context
		};
		let stopProgress = () => {};
		const timer = setTimeout(() => {
			stopProgress = reportProgress(this.relay, request, waitMs);
		}, QUIET_MS);
		const answer = await desk.request(call, {
			scope,
			waitMs,
			signal,
			onAbstain: "ask"
		}).finally(() => {
			clearTimeout(timer);
			stopProgress();
		});
		if (answer.status === "pending") return signal.aborted ? void 0 : awaitsApproval(request, answer.id);
		if (answer.status !== "allowed") return refusal(request, answer.status === "denied" ? answer.message : "The call did not run.");
		if (signal.aborted || await this.scope() !== scope) {
			await this.#finish(answer.id, { error: "it was not started: it was cancelled, or its sign-in or roots changed" });
			return signal.aborted ? void 0 : refusal(request, MOVED);
		}
		const execute = (run) => run(answer.isEdited ? answer.args : args).then(() => this.#finish(answer.id, {}), async (error) => {
			await this.#finish(answer.id, {
				error: messageOf(error),
				unconfirmed: Object(error).code === "unconfirmed"
			});
			throw error;
		});
		return this.executions.start(execute, call, request);
	}
	end() {
		return this.executions.end();
	}
};
// js/cli/mcp/catalog.ts
const MAX_PAGES = 1e3;
const FRESH_MS = 1e4;
var Catalog = class {
	#relay;
	#tools;
	#listedAt = 0;
	constructor(relay) {
		this.#relay = relay;
	}
	forget() {
		this.#tools = void 0;
	}
	async #list(like) {
		const [tools, cursors] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
		for (let cursor; !cursors.has(cursor);) {
			if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`the server lists over ${MAX_PAGES} pages of tools`);
			const { result, error } = await this.#relay.askServer(requestLike(like, "tools/list", { cursor }));
			if (error && error.code !== METHOD_NOT_FOUND && cursor !== "") throw new Error(`the server's tools can't be listed: ${error.message}`);
			if (!Array.isArray(result?.tools)) return cursor === void 0 ? void 0 : tools;
			for (const tool of result.tools.filter(isObject)) tools.set(String(tool.name), tool);
			cursor = result.nextCursor ?? void 0;
		}
		return tools;
	}
	tools(like, freshMs = FRESH_MS) {
		if (this.#tools === void 0 || Date.now() > this.#listedAt + freshMs) {
			[this.#tools, this.#listedAt] = [this.#list(like), Date.now()];
			this.#tools.catch(() => this.forget());
		}
		return this.#tools;
	}
};
// js/cli/mcp/tools.ts
const SCHEMA_PATIENCE_MS = 2e3;
var Tools = class {
	catalog;
	faulted;
	#relay;
	#rules;
	#isChecked;
	#fault;
	#onFault = () => {};
	constructor(relay, rules, hasLateTools) {
		[this.#relay, this.#rules, this.catalog] = [
			relay,
			rules,
			new Catalog(relay)
		];
		this.#isChecked = hasLateTools || !rules.namesTools("allow", "ask", "deny");
		this.faulted = new Promise((resolve) => {
			this.#onFault = resolve;
		});
	}
	async checkRules(like) {
		if (!this.#isChecked && this.#relay.isUnderWay(like)) {
			const tools = await this.catalog.tools(like);
			this.#isChecked = true;
			this.#fault ??= this.#rules.faultAmong(tools && [...tools.keys()]);
		}
		if (this.#fault === void 0) return;
		this.#onFault(this.#fault);
		throw argumentError(this.#fault);
	}
	async listed(request, answer) {
		await this.checkRules(request).catch(() => {});
		this.catalog.forget();
		if (this.#fault !== void 0) return failure(this.#fault);
		const all = answer.result?.tools;
		if (!Array.isArray(all)) return answer;
		const tools = all.flatMap((tool) => {
			if (!isObject(tool)) return [tool];
			if (this.#rules.isDenied(String(tool.name))) return [];
			return [this.#rules.mayBeAsked(String(tool.name)) ? withRoomForNotice(tool) : tool];
		});
		return all.every((tool, at) => tool === tools[at]) ? answer : {
			...answer,
			result: {
				...answer.result,
				tools
			}
		};
	}
	async definitionOf(request, name) {
		return (await this.catalog.tools(request))?.get(name);
	}
	async schemaOf(request, name, freshMs) {
		if (!this.#relay.isUnderWay(request)) return void 0;
		const listing = this.catalog.tools(request, freshMs).catch(() => void 0);
		return (await Promise.race([listing, setTimeout$1(SCHEMA_PATIENCE_MS, void 0, { ref: false })]))?.get(name)?.inputSchema;
	}
	async screen(request, name) {
		const checked = this.checkRules(request);
		if (this.#rules.namesTools("ask", "deny")) await checked;
		else checked.catch(() => {});
		if (!this.#rules.hasPolicy || !this.#relay.isUnderWay(request)) return void 0;
		if ((await this.catalog.tools(request, 1e400))?.has(name)) return void 0;
		const names = [...(await this.catalog.tools(request))?.keys() ?? []];
		const spelling = names.includes(name) ? void 0 : names.find((it) => foldName(it) === foldName(name));
		if (spelling === void 0) return void 0;
		return {
			verdict: "deny",
			rule: "spelling",
			reason: `the tool's name is ${spelling}`
		};
	}
};
// js/cli/mcp/mcp.ts
const MCP_HELP = `gatewright mcp --db FILE|URL [OPTION...] -- SERVER... | --url URL
  An MCP server on standard input and output, which puts another server's tools behind an approval gate.
  Deny beats ask, and ask beats allow. A tool that nothing matches is asked. Answer with inbox or approvals.
${DATABASE_HELP}
${GATE_HELP}
  --allow GLOB, --ask GLOB, --deny GLOB
                      tools, by name; each may be repeated, and must match one of the server's tools
  --rules FILE        rules by tool, path, command and argument
  --late-tools        the server adds tools as it goes, so a glob may match none at first
  --policy FILE.mjs   a module that exports a policy function
  --trust-hints       allow an unmatched tool that the server says is read-only
  --as NAME           whose agent this is (default: your user name)
  --wait TIME         how long a request waits for its approval (default: 50s)
  --expire TIME       how long an ask stays open, and how long its approval then holds (default: 24h)
  --keep-args TIME    how long an allowed call's arguments are kept; with 0, no record has any (default: 30d)
  --no-elicit         don't ask whoever sits at the client
  --name NAME         what approvers see as the server (default: from its command or URL)
  --ignore-env GLOB   variables that change at each start, and don't make it another server; may be repeated
  --url URL           a streamable HTTP server, in place of a command
  --header "K: V"     a header to send to it; may be repeated

${LOGIN_HELP}`;
const [text$3, texts, flag$2] = [
	{ type: "string" },
	{
		type: "string",
		multiple: true
	},
	{ type: "boolean" }
];
const FLAGS$2 = {
	...DATABASE_FLAGS,
	gate: text$3,
	allow: texts,
	ask: texts,
	deny: texts,
	"late-tools": flag$2,
	rules: text$3,
	policy: text$3,
	"trust-hints": flag$2,
	as: text$3,
	wait: text$3,
	expire: text$3,
	"keep-args": text$3,
	"no-elicit": flag$2,
	name: text$3,
	"ignore-env": texts,
	url: text$3,
	header: texts
};
const OWN_GATE_FLAGS = "db table rules allow ask deny late-tools policy trust-hints as expire keep-args".split(" ");
function endingOf(listening, server, tools, stop) {
	const left = {
		why: "the client has gone",
		exitCode: 0
	};
	return Promise.race([
		server.ended.then((why) => ({
			why,
			exitCode: 1
		})),
		tools.faulted.then((why) => ({
			why,
			exitCode: 2
		})),
		listening.then(() => left, (error) => ({
			why: `the client can't be read: ${messageOf(error)}`,
			exitCode: 1
		})),
		stop.aborted ? left : once(stop, "abort").then(() => left)
	]);
}
async function mcp(args) {
	if (args[0] === "login" || args[0] === "logout") return login(args);
	const split = args.includes("--") ? args.indexOf("--") : args.length;
	const { values, positionals } = parseArgs({
		args: args.slice(0, split),
		allowPositionals: true,
		options: FLAGS$2
	});
	const command = args.slice(split + 1);
	if (positionals.length > 0 || command.length > 0 === (values.url !== void 0)) throw argumentError("name one server: its command after --, or its --url");
	if (values.header && values.url === void 0) throw argumentError("--header needs --url");
	if (values.gate !== void 0) refuseBesideGate(values, OWN_GATE_FLAGS);
	const desk = values.gate === void 0 ? void 0 : openRemoteDesk(values.gate);
	const remote = values.url === void 0 ? void 0 : await Remote.at(values.url, values.header ?? []);
	const times = {
		waitMs: timeOrZero(values.wait ?? "50s", "--wait"),
		expireMs: milliseconds(values.expire ?? "24h", "--expire"),
		keepArgsMs: timeOrZero(values["keep-args"] ?? "30d", "--keep-args")
	};
	const { allow = [], ask = [], deny = [], name, "ignore-env": ignored = [] } = values;
	const requester = readName(values.as);
	const ownership = {
		name,
		requester,
		isNamed: values.as !== void 0,
		ignored
	};
	globalThis.console = new Console(process.stderr);
	const policy = desk ? () => "ask" : await loadPolicy(values.policy);
	const file = values.rules === void 0 ? void 0 : loadRules(values.rules);
	const rules = new Rules({
		allow,
		ask,
		deny
	}, policy, file);
	const target = remote ? targetOfRemote(remote, ownership) : targetOfCommand(command, ownership);
	const gate = desk ? {
		desk,
		close() {}
	} : await openDatabase(values, true);
	const stop = stopOnSignals();
	try {
		const client = new Client(process.stdout);
		const relay = new Relay(client);
		const server = remote ? new HttpServer(remote, relay.hearServer, () => client.room()) : await startCommand(command, relay.hearServer);
		const tools = new Tools(relay, rules, values["late-tools"] === true);
		const settings = {
			...times,
			tools,
			target,
			isHttp: remote !== void 0,
			trustsHints: values["trust-hints"] === true
		};
		const sitter = values["no-elicit"] ? void 0 : requester;
		const calls = "desk" in gate ? new TeamCalls(relay, {
			...settings,
			desk: gate.desk
		}) : new Calls(relay, {
			...settings,
			store: gate.store,
			rules,
			requester,
			sitter
		});
		[relay.server, relay.gatekeeper] = [server, calls];
		const { why, exitCode } = await endingOf(client.listen(process.stdin, relay.hearClient), server, tools, stop);
		if (exitCode !== 0) complain(why);
		await Promise.all([relay.end(why, remote !== void 0).then(() => calls.end()), server.close()]);
		return exitCode;
	} finally {
		await gate.close();
		process.stdout.write("", () => setTimeout(() => process.exit(), 50).unref());
		setTimeout(() => process.exit(), stop.aborted || process.stdin.readableEnded ? 1e3 : 6e4).unref();
		process.stdin.destroy();
	}
}
// js/cli/rules/replay.ts
const DAY_MS = 864e5;
function verdictOf({ ask, record }) {
	if (ask || record?.askedAt !== void 0 || record?.rememberedFrom !== void 0) return "ask";
	return record?.gate.disposition.kind === "allowed" ? "allow" : "deny";
}
async function replay({ rules, root }, stories) {
	const [changed, unjudged, seen] = [
		[],
		[],
		/* @__PURE__ */ new Set()
	];
	let [calls, asks, unmatched, firstAt] = [
		0,
		0,
		0,
		Date.now()
	];
	for await (const story of stories) {
		const { id, tool, calledAt = firstAt } = story;
		const { args, argsDigest, context } = story.ask ?? story.record ?? {};
		[calls, firstAt] = [calls + 1, Math.min(firstAt, calledAt)];
		const isWhole = argsDigest !== void 0 && digestArgs(args) === argsDigest;
		const { answer, matched } = rules.ruleOn({
			tool,
			args: args ?? {}
		}, Object(context).place ?? { root });
		for (const index of args === void 0 && rules.readsArgsOf(tool) ? [] : matched) seen.add(index);
		if (!isWhole && rules.readsArgsOf(tool)) {
			unjudged.push({
				id,
				tool,
				args
			});
			continue;
		}
		const [was, wouldBe] = [verdictOf(story), answer.verdict];
		if (wouldBe === "ask") asks++;
		if (wouldBe === "abstain") unmatched++;
		const wasUnmatched = [void 0, "no rule matched"].includes((story.ask ?? story.record)?.rule);
		if (!(was === wouldBe || wouldBe === "abstain" && was === "ask" && wasUnmatched)) changed.push({
			id,
			tool,
			args: withoutSecrets(args ?? {}),
			was,
			wouldBe,
			rule: answer.rule
		});
	}
	const days = Math.max((Date.now() - firstAt) / DAY_MS, 1);
	const neverMatched = rules.titles.filter((_, index) => !seen.has(index));
	return {
		calls,
		changed,
		unjudged,
		asks,
		unmatched,
		days,
		asksADay: asks / days,
		neverMatched
	};
}
// js/cli/rules/rules.ts
const RULES_HELP = `gatewright rules check FILE [--command LINE | --path PATH | --args JSON] [--tool NAME]
gatewright rules replay FILE --db FILE|URL [--since DATE|TIME]
  check reads a file of rules, and says what it makes of a call. replay tries it on past calls, and changes nothing.
  --tool NAME         the call's tool (default: Bash with --command, and Read with --path)
${DATABASE_HELP}
  --since DATE|TIME   the earliest call to replay, such as 7d (default: all)
  --json              one JSON object
  Exit code: 0, or 2 if the rules are broken or a row is damaged.`;
const text$2 = { type: "string" };
const json = { type: "boolean" };
const MOST_LISTED = 50;
const PREVIEW_LENGTH = 100;
function readArgs(given) {
	try {
		return parseExact(given);
	} catch (cause) {
		throw argumentError(`--args must be JSON: ${messageOf(cause)}`);
	}
}
function rulesIn(files) {
	if (files.length !== 1) throw argumentError("name one file of rules");
	return loadRules(files[0]);
}
function check(given) {
	const { values, positionals } = parseArgs({
		args: given,
		allowPositionals: true,
		options: {
			tool: text$2,
			command: text$2,
			path: text$2,
			args: text$2,
			json
		}
	});
	const { rules, root } = rulesIn(positionals);
	const { command, path } = values;
	const tool = values.tool ?? (command !== void 0 ? "Bash" : path !== void 0 ? "Read" : void 0);
	if (tool === void 0 && values.args !== void 0) throw argumentError("--args needs --tool");
	if (tool === void 0) {
		console.log(values.json ? printableJson({ rules: rules.titles }) : `The file is sound, with ${counted(rules.titles.length, "rule")}.`);
		return 0;
	}
	const call = {
		tool,
		args: {
			...Object(readArgs(values.args ?? "{}")),
			...command !== void 0 && { command },
			...path !== void 0 && { path }
		}
	};
	const { answer } = rules.ruleOn(call, placeOf(call, {
		root,
		cwd: process.cwd()
	}));
	const { verdict, rule, reason, approvers, approvals } = answer;
	const lines = [
		verdict === "abstain" ? "no rule decides it: a gate asks, and a hook leaves it to the agent" : `${verdict}, by ${rule}`,
		reason && `reason: ${reason}`,
		approvers && `approvers: ${approvers.join(", ")}`,
		approvals && `approvals: ${approvals}`
	];
	console.log(values.json ? printableJson(answer) : lines.flatMap((it) => it ? [printable(it)] : []).join("\n"));
	return 0;
}
function section(heading, items, lineOf) {
	if (items.length === 0) return [];
	const lines = items.slice(0, MOST_LISTED).map((item) => `  ${printable(lineOf(item))}`);
	if (items.length > MOST_LISTED) lines.push(`  and ${items.length - MOST_LISTED} more, which --json lists`);
	return [
		"",
		heading,
		...lines
	];
}
function replayText({ calls, changed, unjudged, asks, unmatched, days, asksADay, neverMatched }) {
	const callText = ({ id, tool, args }) => {
		const preview = exactJson(args) ?? "";
		return `${id.slice(0, 10)}  ${tool} ${preview.length > PREVIEW_LENGTH ? `${preview.slice(0, PREVIEW_LENGTH)}…` : preview}`;
	};
	const changeText = (it) => `${it.was} → ${it.wouldBe === "abstain" ? "no rule" : it.wouldBe}  ${callText(it)}${it.rule ? `  (${it.rule})` : ""}`;
	return [
		`Of ${counted(calls, "call")} over ${counted(Math.round(days), "day")}, ${changed.length} would end otherwise.`,
		`The rules would make ${counted(asks, "ask")}, which is ${asksADay.toFixed(1)} a day.`,
		...unmatched > 0 ? [`No rule decides ${counted(unmatched, "call")}. A gate asks those too, and a hook leaves them to the agent.`] : [],
		...section("Would end otherwise:", changed, changeText),
		...section("Can't be judged, since their arguments were masked or not kept:", unjudged, callText),
		...section("Never matched:", neverMatched, String)
	].join("\n");
}
async function replayStore(args) {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			...DATABASE_FLAGS,
			since: text$2,
			json
		}
	});
	const [rules, database] = [rulesIn(positionals), await openDatabase(values, false)];
	let exitCode = 0;
	const onError = ({ message }) => {
		exitCode = 2;
		complain(message);
	};
	try {
		const found = await replay(rules, storiesIn(createApprovalGate({
			store: database.store,
			onError
		}), values));
		console.log(values.json ? printableJson(found) : replayText(found));
		return exitCode;
	} finally {
		await database.close();
	}
}
async function rules([action, ...args]) {
	return oneOf(["check", "replay"])(action, "the word after rules") === "check" ? check(args) : replayStore(args);
}
// js/cli/run/options.ts
const RUN_HELP = `gatewright run [--gate FILE | --validator COMMAND] [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input. With only --task, the gate is verify.
  --gate FILE               a JSON array of { name, command, expectExit?, strict? }
  --verify                  add verify to that gate; its options, such as --require and --holdout, apply here too
  --test-command COMMAND    what verify runs, if it can't tell
  --resume                  continue an interrupted run that had the same arguments
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file, folder or glob that the builder must not change; may be repeated
  --protect-ignore PATTERN  what may change there all the same, besides test caches; may be repeated
  --pass-env NAME           a variable that the checks get although it holds a secret; may be repeated
  --max-rounds N            how many tries the builder gets (default: 3)
  --timeout TIME            for each check: seconds, or such as 500ms, 5m or 1h (default: 60)
  --builder-timeout TIME    for each run of the builder or validator (default: 1h)
  --yes                     run checks that a model wrote without asking
  --json                    print the mission result as JSON
  --log FILE                append every run and the result as JSON Lines
  Exits 0 only if the mission SUCCEEDED, 1 if it did not, and 2 if it could not start.`;
function passedVariable(name) {
	const value = process.env[name];
	if (typeof value === "string") return [name, value];
	throw argumentError(`--pass-env takes the name of a variable that is set, not ${name.replace(/=.*/s, "=…")}`);
}
function readRunOptions(args) {
	const split = args.indexOf("--");
	const [program, ...rest] = split < 0 ? [] : args.slice(split + 1);
	if (!program) throw argumentError("run needs a builder: put its command after --");
	const { values } = parseArgs({
		args: args.slice(0, split),
		options: {
			...JUDGING_FLAGS,
			verify: { type: "boolean" },
			"test-command": { type: "string" },
			resume: {
				type: "boolean",
				default: false
			},
			gate: {
				type: "string",
				multiple: true,
				default: []
			},
			validator: {
				type: "string",
				multiple: true,
				default: []
			},
			task: {
				type: "string",
				default: ""
			},
			protect: {
				type: "string",
				multiple: true,
				default: []
			},
			"protect-ignore": {
				type: "string",
				multiple: true,
				default: []
			},
			"pass-env": {
				type: "string",
				multiple: true,
				default: []
			},
			"max-rounds": {
				type: "string",
				default: "3"
			},
			timeout: { type: "string" },
			"builder-timeout": {
				type: "string",
				default: "1h"
			},
			yes: {
				type: "boolean",
				default: false
			},
			json: {
				type: "boolean",
				default: false
			},
			log: { type: "string" }
		}
	});
	const { task, yes, json, log } = values;
	const [[gate], [validator]] = [values.gate, values.validator];
	const gates = values.gate.length + values.validator.length;
	if (gates > 1) throw argumentError("run takes either --gate or --validator, and only one");
	if (gates === 0 && task.trim() === "") throw argumentError("run needs a --task, or either --gate or --validator");
	const verifies = gates === 0 || values.verify;
	const stray = [...Object.keys(JUDGING_FLAGS), "test-command"].find((flag) => flag in values);
	if (stray && !verifies) throw argumentError(`--${stray} is an option of verify; add --verify`);
	const { resume, json: _, yes: __, "builder-timeout": ___, ...terms } = values;
	if (validator !== void 0 && task.trim() === "") throw argumentError("--validator needs a --task to design a gate for");
	if ([...values.protect, ...values["protect-ignore"]].includes("")) throw argumentError("a protected or ignored path is empty");
	return {
		builder: [program, ...rest],
		gate,
		validator,
		task,
		yes,
		json,
		log,
		protect: values.protect,
		verify: verifies ? readJudging(values, values["test-command"]) : void 0,
		resumes: resume,
		identity: [
			Object.entries(terms).sort(),
			program,
			rest
		],
		passedVariables: Object.fromEntries(values["pass-env"].map(passedVariable)),
		protectIgnore: values["protect-ignore"],
		maxRounds: wholeNumber(values["max-rounds"], "--max-rounds", 1),
		timeoutMs: milliseconds(values.timeout ?? "60", "--timeout"),
		builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout")
	};
}
// js/cli/run/display.ts
const MAX_SHOWN_FILES = 5;
function indented(text) {
	return printableLines(text).trimEnd().replace(/^/gm, "    ");
}
function showResult(result, purpose) {
	const verdict = result.pass ? paint(process.stderr, "green", "PASS") : paint(process.stderr, "red", "FAIL");
	if (result.pass || purpose === "baseline") console.error(`  ${verdict} ${printable(result.check.name)}`);
	else console.error(`  ${verdict}${indented(verbatimFailures({
		purpose,
		results: [result],
		pass: false
	})).slice(8)}`);
}
function showProgress() {
	let shown = 0;
	return (event) => {
		showStatus("");
		if (event.type === "check_started") {
			const title = {
				baseline: "Baseline",
				evaluation: `Round ${event.round}`,
				repair: `Round ${event.round}, repaired gate`
			};
			if (event.index === 0) console.error(title[event.purpose]);
			showStatus(`  .... ${event.check.name}`);
		} else if (event.type === "check_finished") {
			showResult(event.result, event.purpose);
			shown = event.index + 1;
		} else for (const result of event.run.results.slice(shown)) showResult(result, "evaluation");
	};
}
async function askConsent(checks, isGiven, signal) {
	console.error("A model wrote these checks. They will run in a shell, with your privileges:");
	for (const [index, { name, command, expectExit = 0 }] of checks.entries()) console.error(`${index + 1}. ${printable(name)} (expect exit ${expectExit})\n${indented(command)}`);
	if (isGiven) return true;
	if (!process.stdin.isTTY) {
		complain("there is no terminal to ask for consent; pass --yes to give it");
		return false;
	}
	const terminal = createInterface$1({
		input: process.stdin,
		output: process.stderr,
		terminal: false
	});
	const ended = new Promise((resolve) => terminal.once("close", () => resolve("")));
	try {
		return /^y(es)?$/i.test((await Promise.race([terminal.question("Run them? [y/N] ", { signal }), ended])).trim());
	} finally {
		terminal.close();
	}
}
function showRound(changed) {
	if (changed === void 0) return;
	const names = [...changed.slice(0, MAX_SHOWN_FILES), ...changed.length > MAX_SHOWN_FILES ? ["and more"] : []].join(", ");
	console.error(printable(`  changed ${counted(changed.length, "file")}${names && `: ${names}`}`));
}
function showDifferences({ shell, withheld, changed }) {
	const variables = changed.length > 0 ? `, and with ${changed.join(", ")} set for an unattended run` : "";
	console.error(printable(`  (checks run in ${shell}, with no terminal or input${variables})`));
	if (withheld.length > 0) console.error(printable(`  (withheld as secrets: ${withheld.join(", ")}; --pass-env NAME gives a check one)`));
}
async function showMission(result, settings = {}) {
	const { state, verification, failures, proof } = result;
	if (proof !== void 0 && failures.length === proof.reasons.length) {
		const outline = {
			...await outlineOf(proof),
			label: state
		};
		console.log(textOf$3(result, outline, accepting(proof, settings, proof.refactor ? ["--refactor"] : [])));
	} else console.log(`${paintState(state)}: ${printableLines(failures[0]?.message ?? verification.summary ?? "")}`);
}
async function showStillRed(verified) {
	const words = verified && (await outlineOf(verified.proof)).stillRed?.forPerson;
	if (words) console.error(`gatewright: ${printableLines(words)}`);
}
// js/cli/run/journal.ts
const KEPT_OUTPUT_CHARS = 2e3;
function endOf(output) {
	return output.slice(-2e3).toWellFormed();
}
function shortened(output) {
	return new BoundedOutput(KEPT_OUTPUT_CHARS).add(output).toString().toWellFormed();
}
var Journal = class {
	saved;
	entries;
	#hasWarned = false;
	constructor({ identity, resumes, builder }) {
		this.saved = new Saved("runs", [process.cwd(), identity]);
		const earlier = resumes ? this.saved.read() : void 0;
		if (resumes && earlier === void 0) throw argumentError("there is no interrupted run to resume with these arguments, in this folder");
		const story = {
			v: 1,
			id: randomUUID(),
			builder: builder[0],
			baseline: [],
			rounds: []
		};
		this.entries = earlier ?? {
			story,
			startedAtMs: Date.now(),
			green: []
		};
	}
	save() {
		try {
			this.saved.write(this.entries);
		} catch (error) {
			if (!this.#hasWarned) complain(`this run can't be resumed, since it can't be saved: ${messageOf(error)}`);
			this.#hasWarned = true;
		}
	}
	close() {
		try {
			this.saved.remove();
			this.saved.tidy();
		} catch {}
	}
	noteRun({ purpose, results }) {
		const { story, green, verified } = this.entries;
		const own = results.filter(({ check }) => check.command !== VERIFY_CHECK.command);
		const proven = verified?.proof.tests.filter((test) => test.proven).map(({ id }) => id) ?? [];
		this.entries.green = [...own.filter((it) => it.pass).map(({ check }) => check.name), ...proven];
		if (purpose === "baseline") story.baseline.unshift(...own.filter((it) => !it.pass).map((it) => ({
			name: it.check.name,
			output: shortened(it.output)
		})));
		else story.rounds.at(-1)?.turnedGreen.push(...this.entries.green.filter((name) => !green.includes(name)));
	}
};
// js/cli/run/agents.ts
function relay(text) {
	const written = new Promise((resolve) => process.stderr.write(printableLines(text), resolve));
	return process.stderr.writableNeedDrain ? written : void 0;
}
function fileHolding(text) {
	const path = join(tmpdir(), `gatewright-${randomUUID()}`);
	writeFileSync(path, text, {
		flag: "wx",
		mode: 384
	});
	const file = openSync(path, "r");
	rmSync(path);
	return file;
}
var Agents = class {
	marker = { GATEWRIGHT_RUN: randomUUID() };
	builderOutcome;
	#timeoutMs;
	#signal;
	constructor(timeoutMs, signal) {
		this.#timeoutMs = timeoutMs;
		this.#signal = signal;
	}
	async #run([program, ...args], input, listeners, variables = {}) {
		const env = {
			...process.env,
			...this.marker,
			...variables
		};
		const limits = {
			timeoutMs: this.#timeoutMs,
			signal: this.#signal
		};
		const stdin = fileHolding(input);
		try {
			return await runProcess(program, args, {
				cwd: process.cwd(),
				env,
				...limits,
				stdin,
				...listeners
			});
		} finally {
			closeSync(stdin);
			this.killStrays();
		}
	}
	async build(command, prompt, note) {
		let output = "";
		const { hear, end } = Secrets.of(process.cwd()).stream((text) => {
			output = (output + text).slice(-4e3);
			return relay(text);
		});
		const running = this.#run(command, prompt, {
			onStdout: hear,
			onStderr: hear
		}, { GATEWRIGHT_GIVE_UP: note });
		this.builderOutcome = await running.finally(end).catch((error) => {
			if (error.code === "aborted") throw error;
			return {
				exitCode: null,
				launchError: error.message
			};
		});
		return {
			...this.builderOutcome,
			output
		};
	}
	validator(command) {
		return async ({ system, prompt }) => {
			let reply = "";
			const { hear, end } = Secrets.of(process.cwd()).stream(relay);
			const { exitCode, timedOut, signal } = await this.#run([
				findShell(),
				"-c",
				command
			], `${system}\n\n${prompt}\n`, {
				onStdout: (text) => {
					if (reply.length <= MAX_REPLY_BYTES) reply += text;
				},
				onStderr: hear
			}).finally(end);
			if (exitCode === 0) return reply;
			throw codedError("callback_failed", `the validator ${timedOut ? "timed out" : `ended with ${signal ?? `exit code ${exitCode}`}`}`);
		};
	}
	killStrays() {
		killStrays("GATEWRIGHT_RUN", this.marker.GATEWRIGHT_RUN);
	}
};
// js/cli/run/prompts.ts
function repairTask(task, defective) {
	return `${[
		task,
		`The task already has this gate:\n${JSON.stringify(defective.results.map(({ check }) => check))}`,
		verbatimFailures(defective),
		"Reply with the whole gate again. Replace each check that ended with exit 127 by one that tests the same requirement with a program that is installed. Keep every other check exactly as it is."
	].join("\n\n")}\n`;
}
// js/cli/run/verifier.ts
var Verifier = class {
	checkout;
	settings;
	constructor(checkout, settings) {
		this.checkout = checkout;
		this.settings = settings;
	}
	async #verify(checkout, settings) {
		return (await withCheckout(checkout, (host) => verifyThrough(host, {
			...settings,
			onEvent: showRun
		}))).result;
	}
	async baseline(signal) {
		const { proof } = await this.#verify({
			...this.checkout,
			holdout: void 0
		}, {
			...this.settings,
			require: [],
			refactor: false,
			signal
		});
		return (await outlineOf(proof)).failures;
	}
	judge(signal) {
		return this.#verify(this.checkout, {
			...this.settings,
			signal
		});
	}
};
// js/cli/run/loop.ts
const CHECK_OUTPUT_CHARS = 4e3;
const FEEDBACK_CHARS = 4e4;
const MAX_LISTED_CHANGES = 1e3;
const isOwn = ({ command }) => command !== VERIFY_CHECK.command;
function warnOfLenience(checks) {
	for (const check of checks) {
		const how = gateWasm.call("mayHideFailure", check);
		if (how) complain(`the check ${JSON.stringify(check.name)} could hide a failure, since ${how}; give it "strict": true`);
	}
}
var Run = class {
	options;
	journal;
	log;
	signal;
	reasonToGiveUp;
	agents;
	#timeline;
	#verifier;
	#differences;
	#runStartedAtMs = Date.now();
	#purpose = "baseline";
	constructor(options, journal, log, signal) {
		this.options = options;
		this.journal = journal;
		this.log = log;
		this.signal = signal;
		this.agents = new Agents(options.builderTimeoutMs, signal);
	}
	async prepare() {
		const { verify, log } = this.options;
		const { entries, saved } = this.journal;
		const leftOut = [...log ? [log] : [], ...verify?.checkout.holdout ? [verify.checkout.holdout] : []].map((it) => resolve(it));
		try {
			const timeline = await Timeline.open(process.cwd(), saved.objects, leftOut);
			entries.base ??= await (verify?.checkout.base === void 0 ? timeline.now() : timeline.committed(verify.checkout.base));
			this.#timeline = timeline;
		} catch (error) {
			if (verify) throw error;
		}
		if (!verify || entries.base === void 0) return;
		const recorded = {
			tree: entries.base,
			objects: saved.objects
		};
		this.#verifier = new Verifier({
			...verify.checkout,
			leftOut,
			recorded
		}, verify.settings);
		if (entries.checks === void 0) entries.story.baseline = await this.#verifier.baseline(this.signal);
	}
	#exec() {
		const env = {
			...this.options.passedVariables,
			...this.agents.marker
		};
		const shell = createShellExec({
			env,
			onRun: (differences) => this.#differences = differences
		});
		return async (command, limits) => {
			if (command !== VERIFY_CHECK.command || this.#verifier === void 0) {
				const own = {
					timeoutMs: this.options.timeoutMs,
					maxOutputChars: CHECK_OUTPUT_CHARS
				};
				const result = await shell(command, {
					...limits,
					...own
				});
				return {
					...result,
					output: Secrets.of(process.cwd()).masked(result.output)
				};
			}
			if (this.#purpose === "baseline") return NOTHING_PROVEN;
			this.journal.entries.verified = await this.#verifier.judge(limits.signal);
			return this.#reportOn(this.journal.entries.verified);
		};
	}
	async #reportOn(verified) {
		const [{ entries }, report] = [this.journal, asCheckResult(verified)];
		const { stillRed } = await outlineOf(verified.proof);
		if (!stillRed || entries.toldOfRedTests || entries.story.rounds.length >= this.options.maxRounds) return report;
		entries.toldOfRedTests = true;
		return {
			exitCode: 1,
			output: `${report.output}\n\n${stillRed.forAgent}`
		};
	}
	async #build(prompt) {
		const { entries } = this.journal;
		const now = async () => this.#timeline?.now().catch(() => void 0);
		const notes = [`${sharedNote(process.cwd())}-${entries.story.id}`, sharedNote(process.cwd())];
		takeReason(...notes);
		entries.beforeTurn ??= await now();
		this.journal.save();
		console.error("Builder");
		const { exitCode = null, timedOut, launchError, output } = await this.agents.build(this.options.builder, prompt, notes[0]);
		const reason = takeReason(...notes);
		this.reasonToGiveUp = reason && Secrets.of(process.cwd()).masked(reason);
		const [before, after] = [entries.beforeTurn, await now()];
		const changed = before && after ? await this.#timeline?.changes(before, after).catch(() => void 0) : void 0;
		entries.story.rounds.push({
			exitCode,
			output: endOf(output),
			changed: changed?.slice(0, MAX_LISTED_CHANGES),
			turnedGreen: []
		});
		entries.beforeTurn = void 0;
		showRound(changed);
		if (this.reasonToGiveUp !== void 0 || launchError !== void 0 || timedOut) throw codedError("callback_failed", "the builder did not finish");
	}
	#hear(event) {
		this.#purpose = event.purpose;
		if (event.type === "check_started" && event.index === 0) this.#runStartedAtMs = Date.now();
		if (event.type !== "run_finished") return;
		const { id, builder } = this.journal.entries.story;
		this.journal.noteRun(event.run);
		this.log({
			...event.run,
			loop: {
				v: 1,
				id,
				builder,
				round: event.round,
				startedAtMs: this.#runStartedAtMs,
				finishedAtMs: Date.now()
			}
		});
		if (event.run.results.some(({ pass, check }) => !pass && !check.command.startsWith("#")) && this.#differences) showDifferences(this.#differences);
	}
	async loop(given) {
		const { options, agents, signal, journal } = this;
		const { task, log, gate, verify } = options;
		const { entries } = journal;
		const validator = options.validator === void 0 ? void 0 : agents.validator(options.validator);
		const withVerify = (checks) => verify ? [...checks.filter(isOwn), VERIFY_CHECK] : checks;
		const consent = (checks) => {
			warnOfLenience(checks);
			return askConsent(checks.filter(isOwn), options.yes, signal);
		};
		if (entries.checks === void 0) {
			const checks = validator ? await unlessAborted(signal, () => draftGate(validator, task)) : given;
			if (!validator) warnOfLenience(checks);
			else if (!await unlessAborted(signal, () => consent(checks))) throw codedError("consent_refused", "the gate was not approved");
			entries.checks = withVerify(checks);
		}
		const { checks } = entries;
		const protect = [...options.protect, ...gate !== void 0 && statSync(gate).isFile() ? [relative(".", gate)] : []];
		const terms = verify && {
			refactor: verify.settings.refactor,
			require: verify.settings.require,
			hasHoldout: verify.checkout.holdout !== void 0
		};
		const prompt = (failures = "") => builderPrompt({
			task,
			checks: (entries.repaired ?? checks).filter(isOwn),
			verify: terms,
			giveUpCommand: giveUpCommand(process.cwd()),
			protect,
			failures
		});
		const show = showProgress();
		return runGatedFusion({
			checks,
			signal,
			protect,
			cwd: process.cwd(),
			exec: this.#exec(),
			maxRounds: options.maxRounds,
			timeoutMs: 1e400,
			maxOutputChars: FEEDBACK_CHARS,
			protectIgnore: [
				...DEFAULT_PROTECT_IGNORE,
				...options.protectIgnore,
				...log ? [`./${relative(".", log)}`] : []
			],
			initialWork: prompt(),
			repairWork: prompt,
			applyWork: (work) => this.#build(work),
			repairGate: validator && (async (run) => withVerify(await draftGate(validator, repairTask(task, {
				...run,
				results: run.results.filter(({ check }) => isOwn(check))
			})))),
			approveGate: (repaired) => {
				entries.repaired = repaired;
				return consent(repaired);
			},
			onEvent: (event) => {
				show(event);
				this.#hear(event);
			},
			resume: entries.checkpoint,
			onCheckpoint: (checkpoint) => {
				entries.checkpoint = checkpoint;
				journal.save();
			}
		});
	}
};
// js/cli/run/result.ts
function resultOf(ending, entries) {
	const { story, startedAtMs, verified } = entries;
	const context = {
		missionId: story.id,
		startedAtMs,
		finishedAtMs: Math.max(startedAtMs, Date.now())
	};
	const lastRound = story.rounds.at(-1);
	const { exitCode: processExitCode = lastRound?.exitCode, ...facts } = ending.ofBuilder ?? {};
	return createMissionResult({
		...finalResult({
			...ending,
			verified,
			story
		}, context),
		outputText: lastRound?.output,
		executorDiagnostics: {
			executorId: story.builder,
			processExitCode,
			...facts
		}
	});
}
// js/cli/run/run.ts
function warnOfGaps({ protect, verify }) {
	if (protect.length === 0 && !verify) complain("nothing stops the builder from editing the tests; add --verify, or name them with --protect");
	for (const path of protect.filter((it) => !existsSync(it) && !/[*?[{]/.test(it))) complain(`--protect ${path} does not exist, and must stay absent`);
}
async function run(args) {
	requirePosix();
	const options = readRunOptions(args);
	const journal = new Journal(options);
	const given = options.gate === void 0 || journal.entries.checks ? [] : parseFile(options.gate, parseGateFile);
	const [log, signal] = [openLogToAppend(options.log), stopOnSignals()];
	warnOfGaps(options);
	const run = new Run(options, journal, log, signal);
	await run.prepare().catch((error) => signal.aborted ? void 0 : Promise.reject(error));
	const ofLoop = await unlessAborted(signal, () => void 0).then(() => run.loop(given)).catch((error) => error);
	run.agents.killStrays();
	showStatus("");
	const result = resultOf({
		ofLoop,
		ofBuilder: run.agents.builderOutcome,
		reasonToGiveUp: run.reasonToGiveUp
	}, journal.entries);
	if (result.executionOutcome === "COMPLETED" || journal.entries.checkpoint === void 0) journal.close();
	else complain("to go on from here, run the same command with --resume");
	if (options.json) console.log(printableJson(result));
	else await showMission(result, options.verify?.settings);
	await showStillRed(journal.entries.verified);
	log(result);
	return missionWasm.call("exitCode", result.state, options.verify?.settings.failOn);
}
// js/cli/serve/people.ts
const PEOPLE_HELP = `gatewright people add NAME | list | set NAME | revoke NAME | remove NAME
  Says who may use gatewright serve. add prints a new token, last; it is stored only as a hash.
  set replaces a person's groups or address, and revoke ends their tokens and sessions.
${DATABASE_HELP}
  --group NAME        for add and set: a group that rules can name as group:NAME; may be repeated
  --no-groups         for set: takes them out of every group
  --email ADDRESS     for add and set: lets them sign in through the OpenID provider
  --agent             for add: a token for their agents, which can only ask. For revoke: only those tokens
  --no-token          for add: they will only sign in through the provider
  --token ID          for revoke: only the token that list shows with this id
  --json              for list: one JSON object a line`;
const [text$1, flag$1] = [{ type: "string" }, { type: "boolean" }];
const FLAGS$1 = {
	...DATABASE_FLAGS,
	group: {
		type: "string",
		multiple: true
	},
	"no-groups": flag$1,
	email: text$1,
	agent: flag$1,
	"no-token": flag$1,
	token: text$1,
	json: flag$1
};
const readFlags$1 = (args) => parseArgs({
	args,
	allowPositionals: true,
	options: FLAGS$1
});
const TAKES = {
	add: [
		"group",
		"email",
		"agent",
		"no-token"
	],
	list: ["json"],
	set: [
		"group",
		"no-groups",
		"email"
	],
	revoke: ["agent", "token"],
	remove: []
};
const CLASHES = [
	["agent", "group"],
	["agent", "no-token"],
	["group", "no-groups"]
];
function checkFlags(action, flags) {
	const taken = [...Object.keys(DATABASE_FLAGS), ...TAKES[action]];
	const stray = Object.keys(flags).find((name) => !taken.includes(name));
	if (stray) throw argumentError(`${action} takes no --${stray}`);
	const clash = CLASHES.find((names) => names.every((name) => flags[name]));
	if (clash) throw argumentError(`--${clash[0]} can't go with --${clash[1]}`);
	if (action === "set" && !TAKES.set.some((name) => flags[name])) throw argumentError("set needs --group, --no-groups or --email");
}
function personText({ name, email, groups, tokens }) {
	return [[
		name,
		email !== name && email,
		...groups.map((group) => `group:${group}`)
	].filter(Boolean).join("  "), ...tokens.map(({ id, kind, madeAt }) => `  ${id}  ${timeOf(madeAt)}  ${kind}'s token`)].map(printable).join("\n");
}
const ACTIONS = {
	async add(people, name, { group: groups, email, agent, "no-token": hasNone }) {
		const kind = agent ? "agent" : hasNone ? "none" : "person";
		const { person, token } = await people.add(name, {
			groups,
			email,
			token: kind
		});
		if (token === void 0) return personText(person);
		const use = agent ? "It can only ask: give it to their agents as $GATEWRIGHT_TOKEN" : "It can approve: keep it from any agent";
		return `${personText(person)}\nThis token is shown once. ${use}.\n${token}`;
	},
	async list(people, _, { json }) {
		return (await people.list()).map(json ? printableJson : personText).join("\n") || (json ? "" : "Nobody has been added.");
	},
	async set(people, name, { group, email, "no-groups": hasNone }) {
		return personText(await people.set(name, {
			groups: hasNone ? [] : group,
			email
		}));
	},
	revoke: async (people, name, { token, agent }) => personText(await people.revoke(name, {
		id: token,
		agents: agent
	})),
	async remove(people, name) {
		await people.remove(name);
		return printable(`Removed ${name}, with their tokens and sessions.`);
	}
};
async function people(args) {
	const { values: flags, positionals } = readFlags$1(args);
	const action = oneOf(Object.keys(TAKES))(positionals[0], "the word after people");
	const takesName = action !== "list";
	if (positionals.length !== 1 + Number(takesName)) throw argumentError(`${action} takes ${takesName ? "one" : "no"} NAME`);
	checkFlags(action, flags);
	const { store, close } = await openDatabase(flags, action === "add");
	const said = await ACTIONS[action](createPeople(store), positionals[1] ?? "", flags).finally(close);
	if (said) console.log(said);
	return 0;
}
// js/cli/serve/batching.ts
const GAP_MS = 10;
function inBatches(read) {
	let batch;
	let startedAt = -1e400;
	return async (id) => {
		if (batch === void 0) {
			const ids = /* @__PURE__ */ new Map();
			const restMs = startedAt + GAP_MS - performance.now();
			batch = {
				ids,
				answers: (restMs > 0 ? pause(restMs) : Promise.resolve()).then(() => {
					[batch, startedAt] = [void 0, performance.now()];
					return read([...ids.keys()]);
				})
			};
		}
		const { ids, answers } = batch;
		if (!ids.has(id)) ids.set(id, ids.size);
		return (await answers)[ids.get(id)];
	};
}
function withBatchedReads(store) {
	if (!offers(store, "getMany") || !offers(store, "getRevision")) return store;
	return {
		...store,
		get: inBatches(async (ids) => store.getMany(ids)),
		getMany: (ids) => store.getMany(ids),
		getRevision: inBatches((ids) => Promise.all(ids.map((id) => store.getRevision(id))))
	};
}
// js/cli/serve/serve.ts
const SERVE_HELP = `gatewright serve --db FILE|URL --rules FILE [OPTION...]
  A team's gate: agents ask it with --gate URL, and people decide in its page. gatewright people says who they are.
${DATABASE_HELP}
  --rules FILE        what is allowed, denied and asked
  --policy FILE.mjs   a module that exports a policy function, with or without rules
  --host HOST         where to listen (default: 127.0.0.1). Any but loopback needs --behind-tls
  --port N            the port to listen on (default: any free one)
  --url URL           the address at which people and agents reach it (default: where it listens)
  --behind-tls        a proxy in front of it ends TLS, at an https:// --url
  --self-approval     lets a person approve their own agent's call, unless several must
  --expire TIME       how long an ask stays open, and how long its approval then holds (default: 24h)
  --keep-args TIME    how long an allowed call's arguments are kept; with 0, no record has any (default: 30d)
  --keep TIME         how long calls are kept once their run has closed, or forever (default: 90d)
  --rate N            requests a second from one person, and as many from their agents (default: 100)
  --webhook URL       gets a Standard Webhook as each ask opens and is settled; the secret is $GATEWRIGHT_WEBHOOK_SECRET
  --slack URL         a Slack incoming webhook, which is told the same (default: $GATEWRIGHT_SLACK_URL)
  --oidc-issuer URL, --oidc-client ID
                      an OpenID provider to sign in with; the secret is $GATEWRIGHT_OIDC_SECRET
  --oidc-group NAME   the provider's group whose members may sign in without being added; may be repeated
  --oidc-claim NAME   the claim that lists a person's groups (default: groups)`;
const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const FLAGS = {
	...DATABASE_FLAGS,
	rules: text,
	policy: text,
	host: text,
	port: text,
	url: text,
	"behind-tls": flag,
	"self-approval": flag,
	expire: text,
	"keep-args": text,
	keep: text,
	rate: text,
	webhook: text,
	slack: text,
	"oidc-issuer": text,
	"oidc-client": text,
	"oidc-group": {
		type: "string",
		multiple: true
	},
	"oidc-claim": text
};
const readFlags = (args) => parseArgs({
	args,
	options: FLAGS
}).values;
const KEEP_UP_EVERY_MS = 6e4;
const NOTIFY_EVERY_MS = 1e3;
const STOP_MS = 1e4;
const TIMEOUTS = {
	requestTimeout: 6e4,
	headersTimeout: 2e4,
	keepAliveTimeout: 65e3
};
function publicUrl({ host = LOOPBACK, url, "behind-tls": isBehindTls }) {
	const address = url === void 0 ? void 0 : readServerUrl(url, "--url");
	if (isBehindTls && address?.protocol !== "https:") throw argumentError("--behind-tls needs an https:// --url");
	if (isBehindTls || isLoopback(host)) return address;
	throw argumentError(`on --host ${host}, tokens would cross the network in the clear: put a proxy that ends TLS in front of it, and pass --behind-tls and its --url`);
}
function oidcOf(flags) {
	const { "oidc-issuer": issuer, "oidc-client": clientId, "oidc-group": admitGroups, "oidc-claim": groupsClaim } = flags;
	if ([
		issuer,
		clientId,
		admitGroups,
		groupsClaim
	].every((it) => it === void 0)) return void 0;
	if (!issuer || !clientId) throw argumentError("OpenID Connect needs both --oidc-issuer and --oidc-client");
	readSafeUrl(issuer, "--oidc-issuer");
	return {
		issuer,
		clientId,
		clientSecret: process.env.GATEWRIGHT_OIDC_SECRET || void 0,
		admitGroups,
		groupsClaim
	};
}
async function receiversOf(flags) {
	const { webhook: url, slack = process.env.GATEWRIGHT_SLACK_URL || void 0 } = flags;
	if (url === void 0 && slack === void 0) return {};
	const secret = process.env.GATEWRIGHT_WEBHOOK_SECRET ?? "";
	if (slack !== void 0) readReceiverUrl(slack, "--slack");
	if (url !== void 0) {
		readReceiverUrl(url, "--webhook");
		readWebhookSecret(secret, "$GATEWRIGHT_WEBHOOK_SECRET");
	}
	return {
		webhook: url === void 0 ? void 0 : {
			url,
			secret
		},
		slack,
		send: (await openNetwork()).fetch
	};
}
function keepMsOf(keep = "90d") {
	if (/^[\d.]+$/.test(keep)) throw argumentError("--keep must be forever, or a time with a unit such as 90d");
	return keep === "forever" ? 1e400 : milliseconds(keep, "--keep");
}
async function optionsOf(flags) {
	if (flags.rules === void 0 && flags.policy === void 0) throw argumentError("give --rules, --policy or both");
	return {
		requesterMayApprove: flags["self-approval"],
		oidc: oidcOf(flags),
		...await receiversOf(flags),
		expireMs: milliseconds(flags.expire ?? "24h", "--expire"),
		keepArgsMs: timeOrZero(flags["keep-args"] ?? "30d", "--keep-args"),
		keepMs: keepMsOf(flags.keep),
		limits: { requestsPerSecond: flags.rate === void 0 ? void 0 : wholeNumber(flags.rate, "--rate", 1) },
		onError: (error) => complain(messageOf(error)),
		policy: await loadPolicies(flags)
	};
}
async function repeat(work, everyMs, signal) {
	while (!signal.aborted) {
		await work().catch((error) => complain(`a sweep failed: ${messageOf(error)}`));
		await setTimeout$1(everyMs, void 0, { signal }).catch(() => {});
	}
}
async function warnOfUnknownApprovers(rules, store) {
	const known = (await createPeople(store).list()).flatMap(({ name, groups }) => [name, ...groups.map((group) => `group:${group}`)]);
	const unknown = loadRules(rules).rules.approvers.filter((it) => !known.includes(it));
	if (unknown.length > 0) complain(`nobody fits these approvers of ${rules} yet: ${unknown.join(", ")}`);
}
async function drain(server, gate) {
	gate.stop();
	const timers = [setInterval(() => server.closeIdleConnections(), 50), setTimeout(() => server.closeAllConnections(), STOP_MS)];
	await once(server.close(), "close");
	for (const timer of timers) clearTimeout(timer);
}
async function serve(args) {
	const flags = readFlags(args);
	const [{ host = LOOPBACK }, port, given] = [
		flags,
		readPort(flags.port),
		publicUrl(flags)
	];
	const options = await optionsOf(flags);
	const [{ createGateServer }, { createServer }] = [await import("./chunks/server2.js"), await import("node:http")];
	const { store, isRemote, close } = await openDatabase(flags, true, { isBusy: true });
	const [server, stop] = [createServer(TIMEOUTS), stopOnSignals()];
	try {
		if (flags.rules !== void 0 && !options.oidc) await warnOfUnknownApprovers(flags.rules, store);
		const own = `http://${host.includes(":") ? `[${host}]` : host}:${await listen(server, port, host)}/`;
		const url = given ?? new URL(own);
		const gate = createGateServer({
			...options,
			store: isRemote ? withBatchedReads(store) : store,
			url: url.href
		});
		server.on("request", (from, to) => relay$1(gate.fetch, url.origin, from, to));
		console.log(`The gate is at ${url.href}${url.href === own ? "" : ` and listens at ${own}`} (Ctrl+C stops it)`);
		const upkeep = [repeat(gate.keepUp, KEEP_UP_EVERY_MS, stop), repeat(gate.notify, NOTIFY_EVERY_MS, stop)];
		if (!stop.aborted) await once(stop, "abort");
		await Promise.all([drain(server, gate), ...upkeep]);
		return 0;
	} finally {
		server.close();
		await close();
		setTimeout(() => process.exit(), 1e3).unref();
	}
}
// js/cli/main.ts
const COMMANDS = /* @__PURE__ */ new Map([
	["verify", {
		help: VERIFY_HELP,
		run: verify
	}],
	["init", {
		help: INIT_HELP,
		run: init
	}],
	["ci", {
		help: CI_HELP,
		run: ci
	}],
	["hook", {
		help: HOOK_HELP,
		run: hook
	}],
	["give-up", {
		help: GIVE_UP_HELP,
		run: giveUp
	}],
	["clean", {
		help: CLEAN_HELP,
		run: clean
	}],
	["mcp", {
		help: MCP_HELP,
		run: mcp
	}],
	["approvals", {
		help: APPROVALS_HELP,
		run: approvals
	}],
	["rules", {
		help: RULES_HELP,
		run: rules
	}],
	["inbox", {
		help: INBOX_HELP,
		run: inbox
	}],
	["serve", {
		help: SERVE_HELP,
		run: serve
	}],
	["people", {
		help: PEOPLE_HELP,
		run: people
	}],
	["audit", {
		help: AUDIT_HELP,
		run: audit
	}],
	["dashboard", {
		help: DASHBOARD_HELP,
		run: dashboard
	}],
	["run", {
		help: RUN_HELP,
		run
	}]
]);
function help(command) {
	return command?.help ?? [...Array.from(COMMANDS.values(), (it) => it.help), "gatewright --help | --version"].join("\n\n");
}
const QUOTING_CODES = [
	"unknown_runner",
	"setup_failed",
	"no_sandbox"
];
function complainOf(error) {
	const code = String(error.code);
	if (QUOTING_CODES.includes(code)) complainInLines(messageOf(error));
	else complain(code.startsWith("ERR_PARSE_ARGS") ? messageOf(error).replaceAll("\n", " ") : messageOf(error));
}
function requireRecentNode() {
	const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
	if (major > 20 || major === 20 && minor >= 12) return;
	throw codedError("unsupported_platform", `Node 20.12 or later is needed, and this is ${process.version}`);
}
async function runCommand(args) {
	requireRecentNode();
	const [name = "", ...rest] = args;
	const command = COMMANDS.get(name);
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	if (own.includes("--help") || own.includes("-h")) console.log(help(command));
	else if (own.includes("--version")) console.log(version());
	else if (command) return command.run(rest);
	else throw argumentError(`${name ? `there is no command called ${describe(name)}` : "name a command"}; see --help`);
	return 0;
}
async function main() {
	process.stdout.on("error", (error) => {
		if (error.code === "EPIPE") return;
		complain(error.message);
		process.exit(2);
	});
	process.stderr.on("error", () => {});
	process.exitCode = await runCommand(process.argv.slice(2)).catch((error) => {
		complainOf(error);
		return 2;
	});
}
// target/entries/cli.js
await needing(main, {
	approval,
	audit: audit$1,
	gate,
	mission,
	rules: rules$1,
	screen,
	verify: verify$1,
	cpp,
	go,
	java,
	javascript,
	typescript,
	tsx,
	kotlin,
	php,
	python,
	ruby,
	rust
})();
