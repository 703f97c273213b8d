"""Replay files. Each reader gives a `Recording`, and one model of the mouse plays them all."""
