"""Benchmarks. Each module with a `run()` that returns a list of `Result` is one."""
