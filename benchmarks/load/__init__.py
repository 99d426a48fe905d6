"""The server under load. Run `python -m benchmarks.load` from the repository's root."""
