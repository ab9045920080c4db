"""What is printed after a meaning that is not the article's own word for the symbol."""

_SOURCES = {"convention": " (by convention)", "namespace": " (as in related articles)"}


def source_note(source: str, borrowed: bool) -> str:
    return _SOURCES.get(source, " (from a related symbol)" if borrowed else "")
