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
		await new Promise((resume) => setTimeout(resume, Math.random() * 10));
	}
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
const TOOL_KEY_LENGTH = 64;
function toolKey(tool) {
	const start = [...JSON.stringify(tool)].slice(1, 65).join("");
	return start.slice(0, start.indexOf("\"") + 1);
}
function statusKey(status) {
	return status.slice(0, 3);
}
function keysIn(dialect) {
	const find = (within, part) => `${dialect === "sqlite" ? "instr" : "strpos"}(${within}, '${part}')`;
	const past = (part, length) => `substr(body, ${find("body", part)} + ${part.length}, ${length})`;
	const digits = (part) => dialect === "sqlite" ? `CAST(max(CAST(${past(part, 16)} AS INTEGER), 0) AS REAL)` : `CAST('0' || substring(${past(part, 16)} FROM '^[0-9]*') AS DOUBLE PRECISION)`;
	const byVersion = (first, later) => `(CASE WHEN substr(body, 1, 7) = '{"v":1,' THEN ${first} ELSE ${later} END)`;
	const firstStatus = `CASE WHEN is_open = 1 THEN 'pen' WHEN ${find("body", "},\"claimed\":true}")} > 0 THEN 'cla' WHEN ${find("body", "\"disposition\":{\"kind\":\"denied\"")} > 0 THEN 'den' ELSE 'app' END`;
	const name = past("\"tool\":\"", TOOL_KEY_LENGTH);
	return {
		order: byVersion(`${digits("\"askedAt\":")} * 1000`, digits("\"order\":")),
		status: byVersion(firstStatus, "substr(body, 18, 3)"),
		tool: `(substr(${name}, 1, ${find(name, "\"")}))`
	};
}
function definition(dialect, table) {
	const { order, status, tool } = keysIn(dialect);
	const [isOpen, isCall] = ["is_open = 1", "run <> ''"];
	const index = (name, columns, condition) => `CREATE INDEX IF NOT EXISTS "${table}_${name}" ON "${table}" (${columns}) WHERE ${condition}`;
	return [
		`CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
      is_open INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL)`,
		index("open_due", "expires_at, id", isOpen),
		index("open", `${order}, id`, isOpen),
		index("open_run", `run, ${order}, id`, isOpen),
		index("by_time", `${order}, id`, isCall),
		index("by_run", `run, ${order}, id`, isCall),
		index("by_tool", `${tool}, ${order}, id`, isCall),
		index("by_status", `${status}, ${order}, id`, isCall)
	];
}
function approvalSchema(dialect, options = {}) {
	return `${definition(oneOf(["sqlite", "postgres"])(dialect, "dialect"), readTable(options)).join(";\n")};\n`;
}
// js/approval/store/order.ts
function orderOfTime(ms) {
	return Math.floor(ms) * 1e3;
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
const COLUMNS = "id, run, revision, is_open AS unanswered, expires_at AS deadline, body";
const IDS_PER_READ = 90;
const ROWS_PER_PRUNE = 5e3;
const BYTES_BESIDE_BODY = 200;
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
	const keys = keysIn(database.dialect);
	let created;
	const query = async (sql, values) => {
		created ??= database.createTable().catch((error) => {
			created = void 0;
			throw error;
		});
		await created;
		return database.query(sql, values);
	};
	const select = async (...[condition, ...values]) => (await query(`SELECT ${COLUMNS} FROM "${table}" WHERE ${condition}`, values)).map(toRow);
	async function page(lists, order, side, from, limit) {
		const ranges = from ? [[[
			`${order} = ? AND id ${side} ?`,
			from.order,
			from.id
		]], [[`${order} ${side} ?`, from.order]]] : [[]];
		const parts = lists.flatMap((tests) => ranges.map((range) => where([...tests, ...range])));
		const direction = side === ">" ? "" : " DESC";
		const sorted = `ORDER BY place${direction}, id${direction} LIMIT ?`;
		const selects = parts.map(([condition], index) => {
			const inner = from && index % 2 === 0 ? `ORDER BY id${direction} LIMIT ?` : sorted;
			return `SELECT * FROM (SELECT ${COLUMNS}, ${order} AS place FROM "${table}" WHERE ${condition} ${inner}) AS part`;
		});
		const values = parts.flatMap(([, ...values]) => [...values, limit]);
		return (await query(`${selects.join(" UNION ALL ")} ${sorted}`, [...values, limit])).map((row) => ({
			...toRow(row),
			order: Number(row.place)
		}));
	}
	const get = async (id) => (await select("id = ?", id))[0];
	const isOpenRun = `NOT EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = ?)`;
	const insert = `INSERT INTO "${table}" (run, revision, is_open, expires_at, body, id)
    SELECT ?, CAST(? AS INTEGER), CAST(? AS INTEGER), CAST(? AS DOUBLE PRECISION), ?, ? WHERE ${isOpenRun}
    ON CONFLICT (id) DO NOTHING RETURNING id`;
	const update = `UPDATE "${table}" SET run = ?, revision = ?, is_open = ?, expires_at = ?, body = ?
    WHERE id = ? AND ${isOpenRun} AND revision = ? RETURNING id`;
	const prune = `DELETE FROM "${table}" WHERE id IN (SELECT id FROM "${table}" AS old
    WHERE run <> '' AND ${keys.order} >= ? AND ${keys.order} < ?
    AND EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = old.run AND COALESCE(marker.expires_at, 0) < ?)
    ORDER BY ${keys.order} LIMIT ${ROWS_PER_PRUNE}) RETURNING ${keys.order} AS place, substr(body, 9, 6) AS kind`;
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
		async getRevision(id) {
			const [row] = await query(`SELECT revision FROM "${table}" WHERE id = ?`, [id]);
			return row === void 0 ? void 0 : Number(row.revision);
		},
		async put({ id, run, revision, open, expiresAt, body, unlessClosed }) {
			requireFit(body, database.maxRowBytes);
			const values = [
				run,
				revision,
				Number(open),
				expiresAt,
				body,
				id,
				unlessClosed ? run : ""
			];
			return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
		},
		listOpen({ run, expiresBefore, limit, after }) {
			const tests = [["is_open = 1"], ...given({
				"run = ?": run,
				"expires_at < ?": expiresBefore
			})];
			if (limit === void 0) return select(...where(tests));
			return page([tests], expiresBefore === void 0 ? keys.order : "expires_at", ">", after, limit);
		},
		history({ run, tool, statuses, since, before, limit }) {
			const tests = given({
				"run = ?": run,
				[`${keys.tool} = ?`]: tool && toolKey(tool),
				[`${keys.order} >= ?`]: since
			});
			return page((statuses ?? [void 0]).map((status) => [
				["run <> ''"],
				...tests,
				...given({ [`${keys.status} = ?`]: status && statusKey(status) })
			]), keys.order, "<", before, limit);
		},
		async prune(before) {
			for (let [count, from] = [0, 0];;) {
				const gone = await query(prune, [
					from,
					orderOfTime(Math.ceil(before)),
					before
				]);
				count += gone.filter(({ kind }) => kind !== "grants").length;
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
	const createTable = async () => {
		if (await exists(`${table}_by_status`)) return;
		try {
			await send([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...definition("postgres", table)].join("; "));
		} catch (error) {
			if (Object(error).code !== INSUFFICIENT_PRIVILEGE || !await exists(table)) throw error;
		}
	};
	return storeOver({
		dialect: "postgres",
		query,
		createTable
	}, table);
}
// js/waiting.ts
function inTurn(lastTurns, key, work) {
	const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
	lastTurns.set(key, turn);
	return turn;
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
		statement.run?.();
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
	const createTable = async () => {
		const found = await query("SELECT 1 FROM sqlite_master WHERE name = ?", [`${table}_by_status`]);
		for (const sql of found.length > 0 ? [] : definition("sqlite", table)) await query(sql, []);
	};
	return storeOver({
		dialect: "sqlite",
		query,
		createTable,
		maxRowBytes
	}, table);
}
export { approvalSchema, createPostgresStore, createSqliteStore };
