"""The database's schema: one set of Alembic migrations for SQLite and Postgres."""
