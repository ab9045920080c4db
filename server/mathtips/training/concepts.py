"""Builds the bundled list of concepts' articles: `python -m mathtips.training.concepts CACHE`."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import click

from mathtips.article import Article
from mathtips.definitions.concepts import BUNDLED_CONCEPTS, term_key, wikilinks
from mathtips.training.labels.pages import cache_argument, pages_to_fit

_AGREEMENT = 0.6
_FEWEST_FOR_ONE_WORD = 2
_FEWEST_FOR_ONE_SENSE = 5


def agreed_titles(articles: Iterable[Article]) -> list[str]:
    """The titles that their own words lead to, in most of the articles that link those words."""
    targets: dict[str, Counter[str]] = defaultdict(Counter)
    for article in articles:
        for key, title in sorted({(term_key(text), title) for text, title in wikilinks(article)}):
            targets[key][title] += 1
    return sorted(filter(None, (_agreed_title(key, counts) for key, counts in targets.items())))


def _agreed_title(key: str, counts: Counter[str]) -> str | None:
    # "Integers" redirects to "Integer", so the two share their votes.
    plain = [title for title in counts if term_key(title) == key and _is_plain_term(title)]
    needed = max(_AGREEMENT * counts.total(), 1 if " " in key else _FEWEST_FOR_ONE_WORD)
    if sum(counts[title] for title in plain) >= needed:
        return min(plain, key=len)
    # "Matrix (mathematics)" has no rival, while "Field (mathematics)" has one in physics.
    (title, count), *others = counts.most_common()
    is_only_sense = count >= _FEWEST_FOR_ONE_SENSE and all(votes == 1 for _, votes in others)
    return title if is_only_sense and term_key(title) == key else None


def _is_plain_term(title: str) -> bool:
    """Not a person or a place, nor one sense of several, as "Power (physics)" is."""
    return "(" not in title and (title.istitle() if " " not in title else title.split()[-1].islower())


@click.command()
@cache_argument
def main(cache: Path) -> None:
    """Build the list from the links of the pages to fit on."""
    titles = agreed_titles(filter(None, (page.read(cache) for page in pages_to_fit())))
    Path(str(BUNDLED_CONCEPTS)).write_text(json.dumps(titles, ensure_ascii=False, indent=0) + "\n", "utf-8")
    click.echo(f"{BUNDLED_CONCEPTS}: {len(titles)} titles")


if __name__ == "__main__":
    main()
