"""Both models, fitted in small and loaded as a server would."""

import gzip
import json
from itertools import islice
from shutil import copyfile

import pytest
import torch
from safetensors.torch import save_file

from mathtips.article import read_html
from mathtips.definitions.candidates.context import Context
from mathtips.definitions.conventions.topics import Topics
from mathtips.definitions.ranking.model import Model, StaleModelError
from mathtips.definitions.sentence_reader.encoding import Encoder, as_inputs
from mathtips.definitions.sentence_reader.reader import BUNDLED_READER, TOKENIZER_FILE, SentenceReader
from mathtips.tagging import TaggedArticle, Tagger
from mathtips.training.labels.meanings import MeaningLabel
from mathtips.training.labels.sentences import written_sentences
from mathtips.training.labels.store import Tally
from mathtips.training.ranker import fitting as ranker_fitting
from mathtips.training.ranker.examples import LabelledPage, examples, label_cases
from mathtips.training.ranker.scoring import figures, outcomes
from mathtips.training.sentence_reader import fitting as reader_fitting
from mathtips.training.sentence_reader.examples import labelled_spans
from mathtips.training.sentence_reader.export import save_network
from mathtips.training.sentence_reader.scoring import best_f1
from tests.pages import page


@pytest.fixture(scope="module")
def tagger():
    return Tagger()


def random_encoder(file):
    """Weights of MiniLM's shape, as a test downloads nothing."""
    shapes = {f"attention.self.{name}": (384, 384) for name in ("query", "key", "value")}
    shapes |= {"attention.output.dense": (384, 384), "intermediate.dense": (1536, 384), "output.dense": (384, 1536)}
    shapes |= {"attention.output.LayerNorm": (384,), "output.LayerNorm": (384,)}
    shapes = {f"encoder.layer.{layer}.{name}": shape for name, shape in shapes.items() for layer in range(3)}
    shapes |= {
        f"embeddings.{name}_embeddings": (n, 384) for name, n in (("word", 30522), ("position", 512), ("token_type", 2))
    }
    shapes |= {"embeddings.LayerNorm": (384,)}
    torch.manual_seed(0)
    weights = {f"{name}.weight": 0.02 * torch.randn(shape) + (len(shape) == 1) for name, shape in shapes.items()}
    save_file(weights | {f"{name}.bias": torch.zeros(shape[0]) for name, shape in shapes.items()}, file)
    return file


def test_reader_learns_its_sentences_and_survives_export(tagger, tmp_path):
    labelled = list(islice((each for each in written_sentences(Tally()) if each.definitions), 8))
    tagged = list(zip(labelled, tagger.tag([each.sentence for each in labelled]), strict=True))
    encoder = Encoder(copyfile(BUNDLED_READER / TOKENIZER_FILE, tmp_path / TOKENIZER_FILE))
    windows = [window for each, tags in tagged for window in encoder.windows(each.sentence, tags)]
    spans = {(span.sentence, span.symbol): span for each, tags in tagged for span in labelled_spans(each, tags)}
    losses = []
    network = reader_fitting.fit(random_encoder(tmp_path / "encoder"), windows, spans, 30, losses.append)
    save_network(network, as_inputs(windows[:2]), tmp_path)
    assert losses[-1] < losses[0] / 5
    assert best_f1(SentenceReader(tmp_path).read((each.sentence, tags) for each, tags in tagged), spans)["f1"] > 0.8


@pytest.fixture(scope="module")
def fitted(tagger):
    tagged = TaggedArticle(read_html(page("Here $m$ is a constant. The mass $m$ is small.", "So $$F = ma$$")), tagger)
    sentences = tagged.article.sentences
    context = Context(tagged, SentenceReader().read(zip(sentences, tagged.tags(sentences), strict=True)), Topics(), {})
    labels = label_cases([MeaningLabel(2, "m", "stated", ["mass", "constant"])], context, Tally())
    pages = [LabelledPage(number, labels) for number in range(200)]
    return pages[0], ranker_fitting.fit([example for each in pages for example in examples(each)])


def test_ranker_learns_to_want_the_telling_meaning(fitted, tmp_path):
    labelled, model = fitted
    model.save(tmp_path / "model")
    (outcome,) = outcomes(labelled, Model.load(tmp_path / "model"))
    assert outcome.shown().candidate.definition.text == "mass"
    assert figures([outcome]) == {"precision": 1, "recall": 1}


def test_model_of_other_features_refuses_to_load(fitted, tmp_path):
    fitted[1].save(file := tmp_path / "model")
    stored = json.loads(gzip.decompress(file.read_bytes()))
    stored["columns"][0] = "mention.bygone"
    file.write_bytes(gzip.compress(json.dumps(stored).encode()))
    with pytest.raises(StaleModelError, match=r"mention\.bygone.*make ranker"):
        Model.load(file)
