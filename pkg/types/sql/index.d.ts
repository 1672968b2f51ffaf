export { createPostgresStore, type PostgresPool } from "./postgres.js";
export { approvalSchema, type SqlStoreOptions } from "./schema.js";
export { createSqliteStore, type SqliteDatabase } from "./sqlite.js";
