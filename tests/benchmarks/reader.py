"""The sentence reader as it ships, on sentences that it has not seen: `python -m tests.benchmarks.reader SHARED`."""

import json
import sys
from pathlib import Path

from mathtips.definitions.sentence_reader.reader import SentenceReader
from mathtips.tagging import Tagger
from mathtips.training.labels.sentences import read_sentences
from mathtips.training.labels.store import Tally
from mathtips.training.sentence_reader.examples import labelled_spans
from mathtips.training.sentence_reader.scoring import best_f1


def main(shared):
    tally = Tally()
    labelled = [each for found in read_sentences("test", shared, tally).values() for each in found]
    tagged = list(zip(labelled, Tagger().tag([each.sentence for each in labelled]), strict=True))
    wanted = {(span.sentence, span.symbol): span for each, tags in tagged for span in labelled_spans(each, tags)}
    print(tally)
    print(json.dumps(best_f1(SentenceReader().read((each.sentence, tags) for each, tags in tagged), wanted)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
