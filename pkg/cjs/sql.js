Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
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
// js/spelling.ts
const OTHER_NAMES = {
	args: /^(arguments|(approved|changed|edit|edited|modified|new|override|revised|updated)(args|arguments|input))$/,
	expectExit: /^((expect|expects|expected)(exit)?(code|status)?|exit(code|status))$/,
	expiresAt: /^(expires|expiry|expires(in|at)(ms)?)$/,
	expiresInMs: /^expires(in|at)$/,
	protect: /^protect(ed|ion)?(paths?|files?)?$/,
	protectIgnore: /^protect(ed)?ignored?$/,
	requiresRealApproval: /^(requires?|required|needs?)?(real|human)approval(required)?$/,
	signal: /^abortsignal$/,
	timeoutMs: /^timeout(s|secs?|seconds|millis)?$/
};
const ORDINARY_WORDS = /^(approved|cause|police|presume|project|restore|score|spell|stage|stone|story|verifier)$/;
const MAX_KEY_LENGTH = 40;
function letters(key) {
	return key.toLowerCase().replace(/[-_ ]/g, "");
}
function isWithinSlips(left, right, slips, mayReplace) {
	let same = 0;
	while (same < left.length && left[same] === right[same]) same++;
	const [a, b] = [left.slice(same), right.slice(same)];
	if (a === b) return true;
	if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
	const fits = (fromA, fromB) => isWithinSlips(a.slice(fromA), b.slice(fromB), slips - 1, mayReplace);
	return fits(1, 0) || fits(0, 1) || mayReplace && fits(1, 1) || a[0] === b[1] && a[1] === b[0] && fits(2, 2);
}
function isNearMiss(given, real) {
	const [typed, meant] = [letters(given), letters(real)];
	if (typed === meant || OTHER_NAMES[real]?.test(typed)) return true;
	if (meant.length < 4 || ORDINARY_WORDS.test(typed)) return false;
	return typed === `${meant}ed` || isWithinSlips(typed, meant, meant.length < 12 ? 1 : 2, meant.length > 4);
}
function findNearMiss(holder, keys) {
	const members = holder;
	for (const given of Object.keys(holder)) {
		if (given.length > MAX_KEY_LENGTH || keys.includes(given)) continue;
		const real = keys.find((key) => isNearMiss(given, key) && members[key] === void 0);
		if (real !== void 0 && members[given] !== void 0) return [given, real];
	}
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
function requireSpelling(value, name, keys) {
	const holder = object(value, name);
	const [given, real] = reading(name, () => findNearMiss(holder, keys)) ?? [];
	if (given !== void 0) throw argumentError(`in ${name}, ${describe(given)} should be ${real}`);
}
function settings(value, name, reads) {
	requireSpelling(value, name, Object.keys(reads));
	return members(value, name, reads);
}
// js/sql/table.ts
function tableName(value, name) {
	const table = text(value, name);
	if (/^[a-z_][a-z0-9_]{0,49}$/.test(table)) return table;
	throw wrongArgument(name, "up to 50 lower-case letters, digits and underscores", value, RangeError);
}
function readTable(options) {
	return settings(options, "options", { table: withDefault(tableName, "gatewright_approvals") }).table;
}
function definition(table) {
	return [
		`CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
      is_open INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL)`,
		`CREATE INDEX IF NOT EXISTS "${table}_due" ON "${table}" (expires_at) WHERE is_open = 1`,
		`CREATE INDEX IF NOT EXISTS "${table}_run" ON "${table}" (run) WHERE is_open = 1`
	];
}
function toRow(found) {
	const { id, run, revision, is_open, expires_at, body } = found;
	const expiresAt = expires_at === null ? null : Number(expires_at);
	return {
		id,
		run,
		revision: Number(revision),
		open: Number(is_open) === 1,
		expiresAt,
		body
	};
}
function storeOver(database, table) {
	let created;
	const query = async (sql, values) => {
		created ??= database.createTable(definition(table)).catch((error) => {
			created = void 0;
			throw error;
		});
		await created;
		return database.query(sql, values);
	};
	const select = async (condition, values) => {
		const sql = `SELECT id, run, revision, is_open, expires_at, body FROM "${table}" WHERE ${condition}`;
		return (await query(sql, values)).map(toRow);
	};
	const insert = `INSERT INTO "${table}" (run, revision, is_open, expires_at, body, id) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO NOTHING RETURNING id`;
	const update = `UPDATE "${table}" SET run = ?, revision = ?, is_open = ?, expires_at = ?, body = ?
    WHERE id = ? AND revision = ? RETURNING id`;
	return {
		get: async (id) => (await select("id = ?", [id]))[0],
		async put({ id, run, revision, open, expiresAt, body }) {
			const values = [
				run,
				revision,
				Number(open),
				expiresAt,
				body,
				id
			];
			return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
		},
		listOpen({ run, expiresBefore }) {
			const tests = Object.entries({
				"run = ?": run,
				"expires_at < ?": expiresBefore
			}).filter(([, it]) => it !== void 0);
			return select(["is_open = 1", ...tests.map(([test]) => test)].join(" AND "), tests.map(([, it]) => it));
		}
	};
}
// js/sql/index.ts
function refuseTransaction(isOpen) {
	if (isOpen) throw new Error("the connection is in a transaction, whose rollback could undo a claim");
}
const SQLITE_BUSY = 5;
const BUSY_LIMIT_MS = 3e4;
async function whenUnlocked(action) {
	for (const deadline = Date.now() + BUSY_LIMIT_MS;;) try {
		return action();
	} catch (error) {
		if ((Number(error.errcode) & 255) !== SQLITE_BUSY || Date.now() > deadline) throw error;
		await new Promise((resume) => setTimeout(resume, Math.random() * 10));
	}
}
function createSqliteStore(database, options = {}) {
	members(database, "database", { prepare: callback });
	const statements = /* @__PURE__ */ new Map();
	const query = (sql, values) => whenUnlocked(() => {
		refuseTransaction(database.isTransaction ?? database.inTransaction);
		const statement = statements.get(sql) ?? database.prepare(sql);
		statements.set(sql, statement);
		return statement.all(...values);
	});
	const createTable = async (definition) => {
		for (const sql of definition) await query(sql, []);
	};
	return storeOver({
		query,
		createTable
	}, readTable(options));
}
const CREATION_LOCK = 0x67617465;
function createPostgresStore(pool, options = {}) {
	members(pool, "pool", { query: callback });
	const table = readTable(options);
	const query = async (sql, values) => {
		let count = 0;
		const numbered = sql.replaceAll("?", () => `$${++count}`);
		const { rows } = await pool.query(numbered, values);
		refuseTransaction(pool.getTransactionStatus?.() === "T");
		return rows;
	};
	const createTable = async (definition) => {
		if ((await query("SELECT 1 WHERE to_regclass(?) IS NOT NULL", [`"${table}"`])).length > 0) return;
		await pool.query([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...definition].join("; "));
	};
	return storeOver({
		query,
		createTable
	}, table);
}
exports.createPostgresStore = createPostgresStore;
exports.createSqliteStore = createSqliteStore;
