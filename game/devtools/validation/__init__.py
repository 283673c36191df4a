"""Evidence about the engine: properties that no shot may break, and published values to match."""
