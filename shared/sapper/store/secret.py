"""The secret that Dailies and tickets derive from."""

from secrets import token_urlsafe

from sqlalchemy import select

from sapper.settings import Settings
from sapper.store.database import Database, insert
from sapper.store.tables import secrets

_NAME = "secret"


def resolve_secret(settings: Settings, database: Database) -> str:
    """The secret that was set, which is never stored, or else the one the first caller makes."""
    if settings.secret:
        return settings.secret.get_secret_value()
    stored = select(secrets.c.value).where(secrets.c.name == _NAME)
    # Reading first lets a server start on a full disk.
    with database.read() as connection:
        secret: str | None = connection.scalar(stored)
    if secret:
        return secret
    with database.write() as connection:
        draft = insert(connection, secrets).values(name=_NAME, value=token_urlsafe(32))
        connection.execute(draft.on_conflict_do_nothing())
        return str(connection.scalar(stored))
