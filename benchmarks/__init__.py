"""Each module measures some targets. Run one as `python -m benchmarks.NAME`."""
