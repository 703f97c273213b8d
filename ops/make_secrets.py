"""Writes the secrets of a Compose deployment into a folder, keeping those that are there."""

import secrets
import sys
from pathlib import Path


def write(path: Path, text: str) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(text + "\n")
    # Each image runs as a different user. What guards these is that only they mount the volume.
    draft.chmod(0o644)
    draft.replace(path)


def keep_or_make(path: Path) -> str:
    if not path.exists():
        write(path, secrets.token_hex(32))
    return path.read_text().strip()


def main(folder: Path) -> None:
    keep_or_make(folder / "secret")
    keep_or_make(folder / "ops-token")
    keep_or_make(folder / "editor-token")
    postgres = keep_or_make(folder / "postgres-password")
    redis = keep_or_make(folder / "redis-password")
    write(folder / "database-url", f"postgresql://sapper:{postgres}@postgres:5432/sapper")
    write(folder / "redis-url", f"redis://:{redis}@redis:6379/0")
    write(folder / "redis.conf", f"requirepass {redis}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
