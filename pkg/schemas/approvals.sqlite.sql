CREATE TABLE IF NOT EXISTS "gatewright_approvals" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
  is_pending INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL,
  status TEXT, tool TEXT, call_order DOUBLE PRECISION);
