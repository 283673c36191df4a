"""Engine validation: properties that no shot may break, and published values to match."""
