"""A drill: a busy site loses each of its parts in turn. Run it with `python -m benchmarks.faults`."""
