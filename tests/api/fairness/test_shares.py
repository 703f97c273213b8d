import asyncio

from sapper.api.fairness.shares import Shares


def test_a_client_waits_at_its_share_and_room_goes_to_whoever_holds_least():
    async def scenario():
        shares, served = Shares(each=3, total=4), []

        async def claim(client, amount):
            await shares.take(client, amount)
            served.append(client)

        claims = [("a", 3), ("a", 1), ("b", 1), ("gone", 1), ("c", 1)]
        tasks = [asyncio.create_task(claim(*each)) for each in claims]
        await asyncio.sleep(0)
        assert served == ["a", "b"]
        tasks.pop(3).cancel()
        shares.give_back("a", 1)
        await tasks[-1]
        assert served == ["a", "b", "c"]
        shares.give_back("b", 1)
        await asyncio.gather(*tasks)
        assert not shares.has_room("d", 1)

    asyncio.run(scenario())
