"""Where sentences are cut, against a treebank's own boundaries.

python -m tests.benchmarks.sentences FILE.conllu
"""

import sys
from itertools import accumulate
from pathlib import Path

import sentencex

from mathtips.article import read_text

SENTENCES_IN_A_PARAGRAPH = 5
SPLITTERS = {
    "mathtips": lambda text: [sentence.text for sentence in read_text(text).sentences],
    "sentencex": lambda text: sentencex.segment("en", text),
}


def boundaries(sentences):
    return set(accumulate(len("".join(sentence.split())) for sentence in sentences[:-1]))


def main(treebank):
    lines = Path(treebank).read_text("utf-8").splitlines()
    texts = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    paragraphs = [
        texts[start : start + SENTENCES_IN_A_PARAGRAPH] for start in range(0, len(texts), SENTENCES_IN_A_PARAGRAPH)
    ]
    for name, split in SPLITTERS.items():
        pairs = [(boundaries(paragraph), boundaries(split(" ".join(paragraph)))) for paragraph in paragraphs]
        missed, false = sum(len(true - found) for true, found in pairs), sum(len(found - true) for true, found in pairs)
        print(f"{name}: {missed} missed and {false} false, of {sum(len(true) for true, _ in pairs)} boundaries")


if __name__ == "__main__":
    main(*sys.argv[1:])
