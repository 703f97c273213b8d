"""The editor's desk: replaced Dailies, blocked words, and the log of changes."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "replaced_dailies",
        sa.Column("fingerprint", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("successor_tries", sa.Integer, nullable=False),
    )
    op.create_table(
        "blocked_words",
        sa.Column("folded", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("whole", sa.Boolean, nullable=False),
    )
    op.create_table(
        "changes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Index("changes_by_time", "at"),
    )
