"""Developers' tools: benchmarks, engine validation, self-play and the makers of stored shots."""
