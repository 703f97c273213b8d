import asyncio
import socket
from contextlib import ExitStack

from sapper.api.http import accepting
from sapper.api.server import listen


def test_connections_that_wait_are_taken_a_batch_at_a_time(monkeypatch):
    monkeypatch.setattr(accepting, "MAX_BATCH", 5)
    joined = []

    class Noting(asyncio.Protocol):
        def connection_made(self, transport):
            joined.append(transport.get_extra_info("peername"))
            transport.close()

    async def take_two_batches(listener):
        acceptor, counts = accepting.BatchAcceptor(listener, Noting), []
        for _ in range(2):
            acceptor()
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
            counts.append(len(joined))
        return counts

    with listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        address = listener.getsockname()
        clients = [stack.enter_context(socket.create_connection(address)) for _ in range(8)]
        assert asyncio.run(take_two_batches(listener)) == [5, 8]
        assert joined == [client.getsockname() for client in clients]
