"""Slow and obvious programs that the fast ones are held against."""
