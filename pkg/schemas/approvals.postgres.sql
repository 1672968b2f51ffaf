CREATE TABLE IF NOT EXISTS "gatewright_approvals" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
  is_pending INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL,
  status TEXT, tool TEXT, call_order DOUBLE PRECISION);
DO $$ DECLARE old regclass; BEGIN
  IF EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = '"gatewright_approvals"'::regclass AND attname = 'is_open') THEN
    ALTER TABLE "gatewright_approvals" RENAME COLUMN is_open TO is_pending;
    ALTER TABLE "gatewright_approvals" ADD COLUMN status TEXT, ADD COLUMN tool TEXT, ADD COLUMN call_order DOUBLE PRECISION;
    FOR old IN SELECT oid FROM pg_class JOIN pg_index ON oid = indexrelid WHERE indrelid = '"gatewright_approvals"'::regclass
      AND relname IN ('gatewright_approvals_due','gatewright_approvals_run','gatewright_approvals_open','gatewright_approvals_open_run','gatewright_approvals_by_time','gatewright_approvals_by_run','gatewright_approvals_by_tool','gatewright_approvals_by_status')
    LOOP EXECUTE 'DROP INDEX ' || old; END LOOP;
  END IF;
END $$;
CREATE INDEX IF NOT EXISTS "gatewright_approvals_open_due" ON "gatewright_approvals" (expires_at, id) WHERE is_pending = 1;
CREATE INDEX IF NOT EXISTS "gatewright_approvals_open_order" ON "gatewright_approvals" (call_order, id) WHERE is_pending = 1;
CREATE INDEX IF NOT EXISTS "gatewright_approvals_open_in_run" ON "gatewright_approvals" (run, call_order, id) WHERE is_pending = 1;
CREATE INDEX IF NOT EXISTS "gatewright_approvals_by_deadline" ON "gatewright_approvals" (expires_at, id) WHERE is_pending = 0 AND run <> '' AND expires_at IS NOT NULL;
CREATE INDEX IF NOT EXISTS "gatewright_approvals_by_order" ON "gatewright_approvals" (call_order, id) WHERE run <> '';
CREATE INDEX IF NOT EXISTS "gatewright_approvals_by_run_order" ON "gatewright_approvals" (run, call_order, id) WHERE run <> '';
CREATE INDEX IF NOT EXISTS "gatewright_approvals_by_tool_name" ON "gatewright_approvals" (tool, call_order, id) WHERE run <> '';
CREATE INDEX IF NOT EXISTS "gatewright_approvals_by_state" ON "gatewright_approvals" (status, call_order, id) WHERE run <> '';
