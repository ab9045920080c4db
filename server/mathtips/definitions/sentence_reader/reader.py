"""The bundled sentence reader, run by ONNX Runtime."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import onnxruntime

from mathtips.article import Sentence
from mathtips.definitions.sentence_reader.decoding import Outputs, decode
from mathtips.definitions.sentence_reader.encoding import Encoder, Inputs, Piece, Window, as_inputs, batches
from mathtips.definitions.span import DefiningSpan
from mathtips.tagging import Tag

BUNDLED_READER = Path(__file__).parent / "model"
NETWORK_FILE, TOKENIZER_FILE = "network.onnx", "tokenizer.json"
_PIECES_IN_BATCH, _THREADS = 192, 2


class SentenceReader:
    def __init__(self, model: Path = BUNDLED_READER) -> None:
        options = onnxruntime.SessionOptions()
        # Its pool of threads would spin, and it would keep a plan of memory for each shape of batch.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(model / NETWORK_FILE, options, ["CPUExecutionProvider"])
        self._tidying = onnxruntime.RunOptions()
        """For a page's last batch, or the memory of the largest page would be kept."""
        self._tidying.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        self._encoder = Encoder(model / TOKENIZER_FILE)

    def read(self, sentences: Iterable[tuple[Sentence, Sequence[Tag]]]) -> Iterator[DefiningSpan]:
        """The likeliest spans for each symbol of each tagged sentence.

        The network starts at once on threads of its own, so a caller may do other work before taking the spans.
        """
        # Tables and boilerplate repeat a sentence, which is then read once.
        copies: dict[tuple[Piece, ...], list[Window]] = defaultdict(list)
        for window in (window for sentence, tags in sentences for window in self._encoder.windows(sentence, tags)):
            copies[tuple(window.pieces)].append(window)
        waiting = list(batches((alike[0] for alike in copies.values()), _PIECES_IN_BATCH))
        threads = ThreadPoolExecutor(_THREADS)
        running = [(each, threads.submit(self._run, as_inputs(each), each is waiting[-1])) for each in waiting]
        threads.shutdown(wait=False)
        return (
            replace(span, sentence=copy.sentence)
            for batch, outputs in running
            for window, span in decode(batch, outputs.result())
            for copy in copies[tuple(window.pieces)]
        )

    def _run(self, inputs: Inputs, is_last: bool) -> Outputs:
        return Outputs(*self._session.run(None, inputs, self._tidying if is_last else None))
