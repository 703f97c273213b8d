"""Replays from other programs, and Sapper's games for them."""
