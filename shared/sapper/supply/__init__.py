"""The jobs that keep boards in store. Each is safe to repeat, to interrupt and to overlap."""
