"""The queues in Redis that carry jobs to the workers, who take from each in turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from sapper.engine.errors import SapperError

PLANNED = "sapper.planned"  # by the scheduler
REQUESTED = "sapper.requested"  # by `sapper dailies fill`
PATIENCE_SECONDS = 3


class QueueError(SapperError):
    """Redis is out of reach, or no worker takes jobs from it."""


def queue_length(url: str, *queues: str) -> int:
    """How many jobs wait in the queues together."""
    with _client(url) as client:
        return sum(client.llen(queue) for queue in queues)


def require_writable(url: str) -> None:
    """A replica, or a Redis that is out of memory, tells a queue's length but takes no job."""
    with _client(url) as client:
        client.set("sapper.probe", "", ex=1)


@contextmanager
def _client(url: str) -> Iterator[Redis]:
    try:
        with Redis.from_url(
            url,
            socket_timeout=PATIENCE_SECONDS,
            socket_connect_timeout=PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            yield client
    # The last two come from an option in the URL that redis-py cannot read or does not know.
    except (RedisError, ValueError, TypeError) as error:
        raise QueueError(f"Cannot use Redis: {str(error).rstrip('.')}.") from error
