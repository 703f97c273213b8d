"""A sentence for each inference.

None says left, right, row or column, since the client may draw the board turned. "This" number is
the first of the step's numbers, and "that" one the second.
"""

from sapper.engine.analysis.hints.evidence import Evidence, Facts, Inference, Rule
from sapper.engine.analysis.hints.patterns import pattern_of

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def explain(evidence: Evidence, step: Inference, known: Facts) -> str:
    """`known` is what the steps before this one proved."""
    return _EXPLAINERS[step.rule](evidence, step, known)


def _single(evidence: Evidence, step: Inference, known: Facts) -> str:
    (number,) = step.numbers
    shown, (need, tiles) = int(evidence.position[number]), evidence.clue(number, known)
    count = len(tiles)
    if shown == 0:
        return (
            f"This blank touches no mine: {_the(count, 'covered tile', 'its')} {_are(count)} safe."
        )
    if need == 0:
        return (
            f"This {shown} already touches {_some(shown, 'mine')}: "
            f"{_the(count, 'covered tile', 'its other')} {_are(count)} safe."
        )
    if need == shown and tiles == evidence.clues[number].tiles:
        return f"This {shown} touches just {_some(count, 'covered tile')}: {_are_mines(count)}."
    return (
        f"This {shown} still needs {_some(need, 'mine')}, "
        f"and has just {_some(count, 'tile')} left: {_are_mines(count)}."
    )


def _pair(evidence: Evidence, step: Inference, known: Facts) -> str:
    this, that = (int(evidence.position[number]) for number in step.numbers)
    needs = tuple(evidence.clue(number, known).need for number in step.numbers)
    mined = sum(step.facts.values())
    safe = len(step.facts) - mined
    if mined:
        text = (
            f"this {this} needs {_some(mined, 'more mine')} than that {that}, "
            f"and has just {_some(mined, 'tile')} of its own: {_are_mines(mined)}."
        )
        if safe:
            text += (
                f" The tiles they share then fill that {that}, "
                f"so {_the(safe, 'tile', 'its other')} {_are(safe)} safe."
            )
    else:
        text = (
            f"this {this} needs {_some(needs[0], 'mine')}, and shares every tile it has left with "
            f"that {that}. Those tiles fill that {that} too, "
            f"so {_the(safe, 'tile', 'its other')} {_are(safe)} safe."
        )
    if needs != (this, that):
        text = f"with the known mines taken off, {text}"
    return _pattern(evidence, step, known) + text[0].upper() + text[1:]


def _pattern(evidence: Evidence, step: Inference, known: Facts) -> str:
    line = pattern_of(evidence, step, known)
    if line is None:
        return ""
    name = "-".join(map(str, line.values()))
    shown = "-".join(evidence.position[number] for number in line)
    return f"A {name} pattern. " if shown == name else f"A {name} pattern, hidden in {shown}. "


def _deep(_evidence: Evidence, step: Inference, _known: Facts) -> str:
    return (
        f"Take {_these(len(step.numbers))} together. "
        f"Every way to give them all their mines {_outcome(step.facts)}."
    )


def _count(evidence: Evidence, step: Inference, known: Facts) -> str:
    left = evidence.position.mines - len(evidence.defused) - sum(known.values())
    count, numbers = len(step.facts), len(step.numbers)
    if left == 0:
        return f"The mine count decides. No mine is left, so {_those(count)} {_are(count)} safe."
    opening = f"The mine count decides. {_some(left, 'mine').capitalize()} {_are(left)} left"
    if numbers == 0:
        return f"{opening}, and just as many tiles: {_are_mines(left)}."
    touched = any(not evidence.clues[tile].tiles.isdisjoint(step.facts) for tile in step.numbers)
    if not (touched or any(step.facts.values())):
        return (
            f"{opening}, and {_these(numbers)} {'needs' if numbers == 1 else 'need'} "
            f"{_all(left)}: {_the(count, 'tile')} elsewhere {_are(count)} safe."
        )
    return (
        f"{opening}, and every way to place {'it' if left == 1 else 'them'} "
        f"that fits {_these(numbers)} {_outcome(step.facts)}."
    )


def _outcome(facts: Facts) -> str:
    mined = sum(facts.values())
    safe = len(facts) - mined
    parts = [f"leaves {_those(safe)} safe"] if safe else []
    if mined:
        where = _some(mined, "other") if safe else _those(mined)
        parts.append(f"puts {'a mine' if mined == 1 else 'mines'} on {where}")
    return " and ".join(parts)


def _spelled(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)


def _some(count: int, noun: str) -> str:
    return f"{_spelled(count)} {noun}{'s' * (count != 1)}"


def _the(count: int, noun: str, article: str = "the") -> str:
    return f"{article} {noun if count == 1 else _some(count, noun)}"


def _these(count: int) -> str:
    return _the(count, "number", "this" if count == 1 else "these")


def _those(count: int) -> str:
    return _the(count, "marked tile")


def _are(count: int) -> str:
    return "is" if count == 1 else "are"


def _all(count: int) -> str:
    return {1: "it", 2: "both"}.get(count, f"all {_spelled(count)}")


def _are_mines(count: int) -> str:
    return "that tile is a mine" if count == 1 else f"{_all(count)} are mines"


_EXPLAINERS = {Rule.SINGLE: _single, Rule.PAIR: _pair, Rule.DEEP: _deep, Rule.COUNT: _count}
