"""Tables and queries, the same on SQLite and on Postgres. Callers own the transaction."""
