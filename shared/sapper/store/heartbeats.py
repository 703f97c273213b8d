"""When each process was last seen: finishing a job, ticking, or using its secret."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from sapper.store.database import insert
from sapper.store.tables import heartbeats

WORKER = "worker"
SCHEDULER = "scheduler"
SECRET = "secret"  # in place of a job, it holds the fingerprint of a process's secret


@dataclass(frozen=True)
class Heartbeat:
    name: str
    role: str
    started_at: float
    seen_at: float
    job: str | None


def put(connection: Connection, heartbeat: Heartbeat) -> None:
    values = asdict(heartbeat)
    statement = insert(connection, heartbeats).values(values)
    connection.execute(statement.on_conflict_do_update(index_elements=["name"], set_=values))


def of_role(connection: Connection, role: str) -> list[Heartbeat]:
    """In the order in which they started."""
    statement = select(heartbeats).where(heartbeats.c.role == role)
    return [Heartbeat(*row) for row in connection.execute(statement.order_by("started_at"))]


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(heartbeats).where(heartbeats.c.name == name))


def remove_older(connection: Connection, moment: float) -> None:
    connection.execute(delete(heartbeats).where(heartbeats.c.seen_at < moment))
