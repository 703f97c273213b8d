"""No-guess boards, and any board by its code."""
