// js/errors.ts
const MAX_SHOWN_CHARS = 60;
function describe(value) {
	switch (typeof value) {
		case "string": return JSON.stringify(value.length > MAX_SHOWN_CHARS ? `${value.slice(0, MAX_SHOWN_CHARS)}…` : value);
		case "object": try {
			return value === null ? "null" : Array.isArray(value) ? "an array" : "an object";
		} catch {
			return "a revoked proxy";
		}
		case "function":
		case "symbol":
		case "bigint": return `a ${typeof value}`;
		default: return String(value);
	}
}
function messageOf(thrown) {
	try {
		const message = typeof thrown === "string" ? thrown : thrown.message;
		if (typeof message === "string") return message;
	} catch {}
	return describe(thrown);
}
function argumentError(message, Kind = TypeError, options) {
	return Object.assign(new Kind(message, options), { code: "invalid_argument" });
}
function wrongArgument(name, expected, value, Kind = TypeError) {
	return argumentError(`${name} must be ${expected}, not ${describe(value)}`, Kind);
}
// js/arguments.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function reading(name, read) {
	try {
		return read();
	} catch (cause) {
		throw argumentError(`${name} must be readable, but reading it threw: ${messageOf(cause)}`, TypeError, { cause });
	}
}
function object(value, name) {
	if (reading(name, () => isObject(value))) return value;
	throw wrongArgument(name, "an object", value);
}
function text(value, name) {
	if (typeof value === "string") return value;
	throw wrongArgument(name, "a string", value);
}
function callback(value, name) {
	if (typeof value === "function") return value;
	throw wrongArgument(name, "a function", value);
}
function oneOf(words) {
	return (value, name) => {
		if (words.includes(value)) return value;
		throw wrongArgument(name, `one of ${words.join(", ")}`, value, typeof value === "string" ? RangeError : TypeError);
	};
}
function withDefault(read, fallback) {
	return (value, name) => value === void 0 ? fallback : read(value, name);
}
function members(value, name, reads) {
	const holder = object(value, name);
	const copy = {};
	for (const key in reads) {
		const path = `${name}.${key}`;
		const member = reads[key]?.(reading(path, () => holder[key]), path);
		if (member !== void 0) copy[key] = member;
	}
	return copy;
}
const unknownKeys = /* @__PURE__ */ new WeakMap();
function unknownKeyError(value, name, allowed) {
	const holder = object(value, name);
	const key = reading(name, () => Object.keys(holder).find((it) => !allowed.includes(it) && holder[it] !== void 0));
	if (key === void 0) return void 0;
	const error = argumentError(`${name} has an unknown key ${describe(key)}; the allowed keys are ${allowed.join(", ")}`);
	unknownKeys.set(error, [holder, key]);
	return error;
}
function requireKnownKeys(value, name, allowed) {
	const error = unknownKeyError(value, name, allowed);
	if (error) throw error;
}
function settings(value, name, reads) {
	requireKnownKeys(value, name, Object.keys(reads));
	return members(value, name, reads);
}
// js/approval/store/order.ts
const TOOL_KEY_LENGTH = 200;
function toolKey(tool) {
	return tool.slice(0, TOOL_KEY_LENGTH).toWellFormed().replaceAll("\0", "�");
}
function orderOfTime(ms) {
	return Math.floor(ms) * 1e3;
}
function statusIn({ status, ask, claimed, record }) {
	if (typeof status === "string") return toolKey(status);
	if (ask) return "pending";
	return claimed ? "claimed" : record?.gate?.disposition?.kind === "allowed" ? "approved" : "denied";
}
function keysOf(json) {
	try {
		const body = JSON.parse(json);
		const call = body.ask ?? body.record;
		if (!call) return {
			status: "none",
			tool: "",
			order: 0
		};
		const order = Number(body.order ?? orderOfTime(Number(call.askedAt ?? 0)));
		return {
			status: statusIn(body),
			tool: toolKey(String(call.tool)),
			order: order > 0 && order < 1e400 ? order : 0
		};
	} catch {
		return {
			status: "unreadable",
			tool: "",
			order: 0
		};
	}
}
// js/waiting.ts
function pause(delayMs = 0) {
	return new Promise((resume) => setTimeout(resume, delayMs));
}
function inTurn(lastTurns, key, work) {
	const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
	lastTurns.set(key, turn);
	return turn;
}
// js/sql/schema.ts
function tableName(value, name) {
	const table = text(value, name);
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
function approvalSchema(dialect, options = {}) {
	const isPostgres = oneOf(["sqlite", "postgres"])(dialect, "dialect") === "postgres";
	const table = readTable(options);
	return `${(isPostgres ? postgresDefinition(table) : [creation(table)]).join(";\n")};\n`;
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
async function retrying(isConflict, action) {
	for (const deadline = Date.now() + RETRY_LIMIT_MS;;) try {
		return await action();
	} catch (error) {
		if (!isConflict(Object(error)) || Date.now() > deadline) throw error;
		await pause(Math.random() * 10);
	}
}
// js/approval/store/store.ts
function readingThrough(get, getMany) {
	return function(ids) {
		if (this?.get === void 0 || this.get === get) return getMany(ids);
		return (async () => {
			const rows = [];
			for (const id of ids) rows.push(await this.get(id));
			return rows;
		})();
	};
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
		return retrying(({ code }) => CONFLICTS.includes(code), () => send(numbered, values));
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
	const query = (sql, values) => retrying(isBusy, () => run(sql, values)).catch(nameOversize);
	return storeOver({
		query,
		eachInList: "SELECT value FROM json_each(?)",
		prepareTable: () => prepareSqlite(query, table),
		maxRowBytes
	}, table);
}
export { approvalSchema, createPostgresStore, createSqliteStore };
