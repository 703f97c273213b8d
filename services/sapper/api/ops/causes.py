"""What can be wrong with a deployment."""

from enum import StrEnum, auto
from typing import NamedTuple


class Cause(StrEnum):
    """Each has an alert rule, and an entry in the runbook."""

    DATABASE = auto()
    FILE_GONE = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    LOCKED = auto()
    REDIS = auto()
    SECRETS = auto()
    RECONNECTING = auto()
    SCHEDULER = auto()
    NO_WORKER = auto()
    SILENT_WORKER = auto()
    DRY_POOL = auto()
    MISSING_DAILIES = auto()
    CAP = auto()
    DISAGREEMENT = auto()
    FAULT = auto()
    LATE_ANALYSES = auto()


class Finding(NamedTuple):
    cause: Cause
    sentence: str
