"""Set-up, bundling, asset generation and benchmarks: `python -m tools TASK`."""
