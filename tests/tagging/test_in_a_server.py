"""The ways in which running Stanza inside a server is known to go wrong."""

import gc
import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathtips.article import read_text
from mathtips.tagging.tagger import BUNDLED_MODEL, LONGEST_PIECE

MEGABYTE = 2**20


def run_python(code):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=300).stdout.split()


def universal(tags):
    return [tag.universal for tag in tags]


def invented_paragraph(seed):
    random = Random(seed)
    words = ["".join(random.choices("aeioubcdlmnprst", k=random.randint(2, 12))) for _ in range(random.randint(5, 80))]
    return [tuple(words[start : start + 25]) for start in range(0, len(words), 25)]


def test_empty_words_and_sentences_keep_their_places(tagger):
    tags = tagger.tag_words([("where", "", "is", " ", "the", "mass"), (), ("Done",)])
    assert [len(sentence) for sentence in tags] == [6, 0, 1]
    assert universal(tags[0][4:]) == ["DET", "NOUN"]
    assert tagger.tag([]) == []


@given(st.lists(st.lists(st.text(st.characters(), max_size=30), max_size=8).map(tuple), max_size=4))
def test_any_words_get_a_real_tag_each(tagger, sentences):
    tags = tagger.tag_words(sentences)
    assert list(map(len, tags)) == list(map(len, sentences))
    assert all(tag.universal.isalpha() and not tag.penn.startswith("<") for sentence in tags for tag in sentence)


def test_tags_stay_with_their_tokens_after_the_first_sentence(tagger):
    sentences = read_text("It falls. Newton described the motion of a planet. It falls. We agree.").sentences
    assert list(map(universal, tagger.tag(sentences))) == [
        ["PRON", "VERB", "PUNCT"],
        ["PROPN", "VERB", "DET", "NOUN", "ADP", "DET", "NOUN", "PUNCT"],
        ["PRON", "VERB", "PUNCT"],
        ["PRON", "VERB", "PUNCT"],
    ]


def test_threads_get_what_they_would_get_alone(tagger):
    requests = [[words for seed in range(size * 5) for words in invented_paragraph(seed)] for size in range(1, 9)]
    alone = [tagger.tag_words(request) for request in requests]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(tagger.tag_words, requests)) == alone


def test_a_sentence_is_tagged_alike_in_any_company(tagger):
    sentences = [words for seed in range(10) for words in invented_paragraph(seed)]
    assert tagger.tag_words(sentences) == [tagger.tag_words([words])[0] for words in sentences]


@pytest.mark.parametrize("clauses", [LONGEST_PIECE // 7, LONGEST_PIECE // 7 + 1, 300])
def test_no_word_is_lost_or_shifted_where_a_long_sentence_is_cut(tagger, clauses):
    (tags,) = tagger.tag_words([("the", "sum", "is", "an", "integer", ",", "and") * clauses])
    assert universal(tags) == ["DET", "NOUN", "AUX", "DET", "NOUN", "PUNCT", "CCONJ"] * clauses


def test_memory_is_level_over_many_different_paragraphs(tagger):
    def resident_after(seeds):
        for seed in seeds:
            tagger.tag_words(invented_paragraph(seed))
        gc.collect()
        return psutil.Process().memory_info().rss

    early = resident_after(range(50))
    assert resident_after(range(50, 500)) - early < 10 * MEGABYTE


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory in Linux's unit")
def test_a_huge_sentence_among_short_ones_takes_little_memory():
    (growth,) = run_python("""
        from resource import RUSAGE_SELF, getrusage
        from mathtips.tagging import Tagger

        tagger = Tagger()
        tagger.tag_words([("This", "holds", ".")])
        before = getrusage(RUSAGE_SELF).ru_maxrss
        items = tuple(word for number in range(15_000) for word in (f"item{number}", ","))
        tagger.tag_words([items, ("x" * 1_000_000,), *[("This", "holds", str(number)) for number in range(5000)]])
        print((getrusage(RUSAGE_SELF).ru_maxrss - before) * 1024)
    """)
    assert int(growth) < 100 * MEGABYTE


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_model_loaded_before_a_fork_tags_in_the_child():
    assert run_python("""
        import os
        from mathtips.tagging import Tagger

        tagger = Tagger()
        tagger.tag_words([("It", "works", str(number)) for number in range(2000)])
        if os.fork():
            os.wait()
        else:
            print(*(tag.universal for tag in tagger.tag_words([("It", "is", "real", ".")])[0]))
    """) == ["PRON", "AUX", "ADJ", "PUNCT"]


def test_loading_is_lazy_and_uses_neither_the_network_nor_pickle():
    assert run_python("""
        import sys

        def forbid(event, arguments):
            if event in ("socket.connect", "socket.getaddrinfo", "pickle.find_class"):
                print(event)
                raise OSError(event)

        sys.addaudithook(forbid)
        from mathtips.tagging import Tagger

        print("torch" in sys.modules)
        print(*(tag.universal for tag in Tagger().tag_words([("It", "works")])[0]))
    """) == ["False", "PRON", "VERB"]


def test_the_python_api_leaves_its_callers_process_alone():
    assert run_python("""
        import gc, random
        import numpy, torch
        import mathtips

        def state():
            generators = torch.get_rng_state().tolist(), numpy.random.get_state()[1].tolist(), random.getstate()
            return generators, torch.get_num_threads(), torch.is_grad_enabled(), gc.get_threshold()

        torch.set_num_threads(3)
        before = state()
        mathtips.tooltips("<p>Here <i>m</i> is the mass.</p>")
        mathtips.summary(text="A wave travels along a string.")
        print(state() == before)
    """) == ["True"]


def test_the_bundled_model_is_small():
    assert sum(file.stat().st_size for file in BUNDLED_MODEL.iterdir()) < 10_000_000
