"""The weekly leaderboard."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "entries",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("week", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("ms", sa.Integer, nullable=False),
        sa.Column("bbbv", sa.Integer, nullable=False),
        sa.Column("key_hash", sa.Text, nullable=False),
        sa.Index("entries_fastest_first", "mode", "week", "ms", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "spent_tickets",
        sa.Column("signature", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("entry_id", sa.BigInteger),
        sa.Index("spent_tickets_by_expiry", "expires_at"),
    )
