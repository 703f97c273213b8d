"""Made-up results of a player who slowly gets better."""

import json
import random
from typing import Any

from tests.support.player import Player

FIRST_AT = 1_700_000_000_000
VERDICTS = ["certain_mine", *2 * ["safe_elsewhere"], *3 * ["forced_guess"], "wrong_flag", None]


def results(count: int, mode: str = "expert-ng") -> dict[str, Any]:
    """By id. They take as much room as real ones."""
    chance = random.Random(count)
    made = {}
    for n in range(count):
        skill = n / count
        bbbv = round(chance.gauss(170, 18))
        won = n == 0 or chance.random() < 0.45 + 0.2 * skill
        done = bbbv if won else chance.randrange(1, bbbv)
        clicks = 2 + done / chance.gauss(0.6 + 0.25 * skill, 0.06)
        flags = chance.random() < 0.9
        shares = (0.45, 0.3, 0.25) if flags else (1, 0, 0)
        result = {
            "won": won,
            "ms": round(1000 * done / (0.9 + skill**0.5) * chance.lognormvariate(0, 0.13)),
            "at": FIRST_AT + n * 2_000_000,
            "bbbv": bbbv,
            "done": done,
            "clicks": [round(clicks * share) for share in shares],
            "flags": flags,
            "mode": mode,
        }
        if not won and (verdict := chance.choice(VERDICTS)):
            result["verdict"] = verdict
        made[f"{n:013x}"] = result
    return made


def store_results(player: Player, by_id: dict[str, Any]) -> None:
    """Leaves the player away from the game, which finds them as it opens."""
    player.page.goto(f"{player.url}/art/icon.svg")
    player.page.evaluate(
        """(text) => { for (const [id, result] of Object.entries(JSON.parse(text)))
            localStorage.setItem(`sapper/1/results/${id}`, JSON.stringify(result)) }""",
        json.dumps(by_id),
    )
