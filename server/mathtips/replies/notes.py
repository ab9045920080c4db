"""What is printed after a meaning that is not the article's own word for the symbol."""

DOUBTFUL = 0.7
"""A meaning with a lower score is only "probably" so."""
MEASURE_NOTES = {"article": "", "codata": " (CODATA, not the article's)", "si": " (SI, not the article's)"}
_SOURCES = {"convention": " (by convention)", "namespace": " (as in related articles)", "reader": " (my correction)"}


def source_note(source: str, borrowed: bool, topic: str | None = None) -> str:
    if topic and source == "convention":
        return f" (by convention in {topic})"
    return _SOURCES.get(source, " (from a related symbol)" if borrowed else "")
