"""A decade of Dailies. Nothing of a board is reported, since most are still secret."""

from datetime import date, timedelta

from sapper.engine.audit.trial import Check, Trial
from sapper.engine.errors import SearchCapError
from sapper.engine.generation.daily import daily_candidates, daily_faults
from sapper.engine.generation.fingerprint import fingerprint
from sapper.engine.generation.search import MAX_TRIES

FIRST_DAY = date(2026, 11, 1)


def _run(trial: Trial) -> None:
    secret = trial.secret or str(trial.seed())
    days = [FIRST_DAY + timedelta(offset) for offset in range(trial.count)]
    day_of: dict[str, date] = {}
    most_tries = passed = 0
    for day in days:
        trial.advance(1)
        try:
            daily = next(daily_candidates(secret, day))
        except SearchCapError as error:
            trial.faults.append(str(error))
            continue
        faults = daily_faults(daily.board)
        if daily.rejections["disagreement"]:
            faults.append("the checker contradicted the solver during its search")
        if (earlier := day_of.setdefault(fingerprint(daily.board), day)) != day:
            faults.append(f"it repeats that of {earlier}")
        trial.faults += [f"The Daily of {day} fails: {fault}." for fault in faults]
        passed += not faults
        most_tries = max(most_tries, daily.tries)
    trial.figures |= {
        "Dates": f"{days[0]} to {days[-1]}",
        "Passed": f"{passed:,} of {len(days):,}",
        "Different boards": f"{len(day_of):,}",
        "Most tries": f"{most_tries} of {MAX_TRIES}",
        "Secret": "the one in SAPPER_SECRET" if trial.secret else "made from the seed",
    }


DAILIES = Check(
    "dailies",
    "Ten years of Dailies",
    "Each date's board is found by the real recipe, then measured and solved afresh. It must need "
    "a comparison and nothing deeper, lie in both bands, and differ from every other however it "
    "is turned or mirrored.",
    3650,
    _run,
)
