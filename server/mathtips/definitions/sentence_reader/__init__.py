"""A small network that reads a sentence and points, for each of its symbols, at the words that define it."""
