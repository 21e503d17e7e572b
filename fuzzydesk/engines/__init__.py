"""The algorithms: arrays in, arrays out, each a generator of progress records."""
