"""What mathtips takes on for one page, by whichever way it comes. Limits on its content are in `article.limits`."""

MAX_INPUT_BYTES = 32 * 2**20
"""Of a request's body, a file, or a page of a collection."""
TOO_LARGE = f"is larger than the limit of {MAX_INPUT_BYTES >> 20} MiB"

SECONDS_FOR_A_REQUEST = 30
"""Ten times what the longest real article takes, and as long as the reader's other tabs should ever wait."""
SECONDS_FOR_A_CORPUS_PAGE = 120
"""Nobody is waiting there, and every core is busy."""
