"""Parts of speech for sentences of any length and number, from any thread."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from mathtips.article.model import Sentence
from mathtips.tagging.tags import FORMULA, Tag
from mathtips.tagging.vocabulary import STAND_IN

BUNDLED_MODEL = Path(__file__).parent / "model"

# Together these bound the network's memory. A longer sentence is read in pieces, which overlap by CONTEXT words.
LONGEST_PIECE = 96
CONTEXT = 8
WORDS_IN_BATCH = 4096

Words = tuple[str, ...]

_TORCH = threading.Lock()


class Tagger:
    """Stanza's tagger with the bundled English model. Creating one imports torch, which takes seconds."""

    def __init__(self, model: Path = BUNDLED_MODEL) -> None:
        import torch

        from mathtips.tagging.network import Network

        # Stanza fills its layers with random numbers before the weights replace them.
        with _one_thread(), torch.random.fork_rng(devices=[]):
            self._network = Network.load(model)

    def tag(self, sentences: Sequence[Sentence]) -> list[tuple[Tag, ...]]:
        """A tag for each token of each sentence. A formula is always a noun."""
        return self.tag_words(
            [tuple(STAND_IN if token.formula else token.text for token in sentence.tokens) for sentence in sentences]
        )

    def tag_words(self, sentences: Sequence[Words]) -> list[tuple[Tag, ...]]:
        pieces = dict.fromkeys(piece for words in sentences for piece, _ in _pieces(words))
        tags: dict[Words, list[Tag]] = {}
        for batch in _batches(sorted(pieces, key=len, reverse=True)):
            # For one batch only, so that a short article does not wait for the whole of a long one.
            with _one_thread():
                tags.update(zip(batch, self._network.predict(batch), strict=True))
        return [
            tuple(
                FORMULA if word == STAND_IN else tag
                for piece, own in _pieces(words)
                for word, tag in zip(piece[own], tags[piece][own], strict=True)
            )
            for words in sentences
        ]


@contextmanager
def _one_thread() -> Iterator[None]:
    """The matrices are too small for a second thread to help, and a pool of threads would not survive a fork.

    The setting belongs to the whole process, so it is put back, and taggers take turns.
    """
    import torch

    with _TORCH:
        threads = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            yield
        finally:
            torch.set_num_threads(threads)


def _pieces(words: Words) -> Iterator[tuple[Words, slice]]:
    """Each piece of a sentence with its context, and where in that the piece itself lies."""
    for start in range(0, len(words), LONGEST_PIECE):
        before = min(start, CONTEXT)
        yield words[start - before : start + LONGEST_PIECE + CONTEXT], slice(before, before + LONGEST_PIECE)


def _batches(pieces: Sequence[Words]) -> Iterator[list[Words]]:
    batch: list[Words] = []
    size = 0
    for piece in pieces:
        if size + len(piece) > WORDS_IN_BATCH:
            yield batch
            batch, size = [], 0
        batch.append(piece)
        size += len(piece)
    if batch:
        yield batch
