"""Labelled sentences and small articles, made by filling in the two files of templates."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from random import Random
from string import ascii_letters

from mathtips.article import Article
from mathtips.definitions import english
from mathtips.definitions.conventions.topics import Topics
from mathtips.training.labels.meanings import MeaningLabel
from mathtips.training.labels.sentences import LabelledSentence, parse_written
from mathtips.training.labels.written import lines_of, read_article, read_symbol

_SENTENCE_FILLINGS, _ARTICLE_FILLINGS = 25, 12
_SLOT = re.compile(r"<(?P<sort>[A-Za-z])(?P<number>\d?)(?P<plural>s?)>")
_LETTERS = sorted(set(ascii_letters + "αβγθλμρστω") - set("deio"))
_PADDING = "The {} depends on the {}."
_PADDING_LENGTHS = (0, 0, 0, 1, 3, 10, 30, 60)


def templated_sentences() -> Iterator[LabelledSentence]:
    """Letters are drawn apart from meanings, so that only the grammar can join the two."""
    templates, random = [line for line in lines_of("sentences/templates") if line[0] != "["], Random(0)
    filled = (_fill(template, random) for template in templates for _ in range(_SENTENCE_FILLINGS))
    return filter(None, map(parse_written, filled))


def templated_articles() -> Iterator[list[tuple[Article, list[MeaningLabel]]]]:
    """Each template's articles, with their labels."""
    random = Random(0)
    for template in lines_of("meanings/templates"):
        yield [_article(_fill(template, random), random) for _ in range(_ARTICLE_FILLINGS)]


def _article(line: str, random: Random) -> tuple[Article, list[MeaningLabel]]:
    text, _, answers = line.rpartition("=>")
    padding = (_PADDING.format(*random.sample(_fillers()["A"], 2)) for _ in range(random.choice(_PADDING_LENGTHS)))
    article, labels = read_article(text.replace("…", " ".join(padding))), []
    last = {each.symbol: formula for formula in article.formulas for each in formula.identifiers}
    for tex, _, accepted in (answer.strip().partition(": ") for answer in answers.split(" ; ")):
        if (symbol := read_symbol(tex)) in last:
            labels.append(MeaningLabel(last[symbol].index, str(symbol), "stated", accepted.split(" | "), str(symbol)))
    return article, labels


@cache
def _fillers() -> dict[str, list[str]]:
    listed: dict[str, list[str]] = defaultdict(list)
    for line in (line for line in lines_of("sentences/templates") if line[0] == "["):
        listed[line[1]] += line.split()[1:]
    meanings = sorted({entry.meaning for topic in Topics().all for entry in topic.entries})
    phrases = [each for each in meanings if re.fullmatch("[a-z]{3,}( [a-z]{2,}){0,3}", each)]
    return listed | dict.fromkeys("ABC", phrases) | dict.fromkeys("abcd", _LETTERS) | {"Q": sorted(english.QUANTITIES)}


def _fill(template: str, random: Random) -> str:
    chosen: dict[str, str] = {}

    def filler(slot: re.Match[str]) -> str:
        if (name := slot["sort"] + slot["number"]) not in chosen:
            chosen[name] = random.choice([each for each in _fillers()[slot["sort"]] if each not in chosen.values()])
        return english.plural(chosen[name]) if slot["plural"] else chosen[name]

    return _SLOT.sub(filler, template)
