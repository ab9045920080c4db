"""The default ranker: one model scores each candidate from one list of features."""
