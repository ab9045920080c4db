"""The conventions of data/conventions.toml, each with the context that it needs."""

import tomllib
from collections import defaultdict
from collections.abc import Set
from typing import NamedTuple

from mathtips.article import Role, Symbol
from mathtips.definitions import english
from mathtips.definitions.concordance import Concordance
from mathtips.definitions.conventions.spelling import parse_symbol, plain


class Convention(NamedTuple):
    meaning: str
    link: str | None
    is_universal: bool
    roles: frozenset[Role]
    unless: frozenset[Role]
    beside: frozenset[str]
    topic: frozenset[str]

    def fits(self, roles: Set[Role], letters_beside: Set[str], concordance: Concordance) -> bool:
        if self.unless & roles or (self.roles and not self.roles & roles):
            return False
        if self.beside and self.beside.isdisjoint(letters_beside):
            return False
        if self.topic:
            return concordance.has_any(self.topic)
        needs_own_words = not (self.is_universal or self.roles or self.beside)
        return not needs_own_words or bool(concordance.together(english.noun_phrase(self.meaning).words))


def _load() -> dict[Symbol, list[Convention]]:
    by_symbol = defaultdict(list)
    for group, entries in tomllib.loads(english.DATA.joinpath("conventions.toml").read_text("utf-8")).items():
        for entry in entries:
            roles, unless, beside, topic = (
                entry.get(key, "").split() for key in ("roles", "unless", "beside", "topic")
            )
            convention = Convention(
                entry["meaning"],
                entry.get("link"),
                group == "universal",
                frozenset(map(Role, roles)),
                frozenset(map(Role, unless)),
                frozenset(beside),
                frozenset(map(english.singular, topic)),
            )
            for spelling in entry["symbols"].split():
                symbol = parse_symbol(spelling)
                by_symbol[symbol._replace(base=spelling) if Symbol(spelling).is_bold else symbol].append(convention)
    return dict(by_symbol)


_BY_SYMBOL = _load()


def conventions_of(symbol: Symbol) -> list[Convention]:
    """Every convention for a symbol, whatever the context. A bold letter may have its own, as 𝐙 has."""
    of_plain = _BY_SYMBOL.get(plain(symbol), [])
    return _BY_SYMBOL.get(symbol, []) + of_plain if symbol.is_bold else of_plain
