"""A page's sections, kept as the walk meets their headings."""

import re

from lxml.etree import _Element as Element

from mathtips.article import limits, vocabulary
from mathtips.article.model import Section, Setting
from mathtips.article.sites.site import Site

_NUMBER = re.compile(r"^(?:\d[\d.]{0,12}|[IVX]{1,5}\.|[A-Z](?:\.\d{1,3}){1,3}) ")
_SETTINGS: dict[Setting, str] = {
    "abstract": r"abstract$",
    "notation": r"(?:(?:\w+ and |\w+ of )?(?:notations?|nomenclature)|\w+ of (?:symbols|variables))(?: and \w+)?$",
    "example": r"(?:\w+ ){0,3}(?:examples?|exercises?)\b",
    "proof": r"(?:\w+ ){0,2}proofs?(?:$| of| by| using| sketch| \d)",
    "theorem": r"(?:theorem|lemma|proposition|corollary)(?:$| \d)",
    "definition": r"definition \d",
    "remark": r"remarks?(?:$| \d)",
}
_SETTING = re.compile("|".join(f"(?P<{setting}>{pattern})" for setting, pattern in _SETTINGS.items()), re.IGNORECASE)


class Outline:
    def __init__(self, site: Site, title: str) -> None:
        self.sections = [Section(0, "", None, 1)]
        self.is_closed = False
        """In a section of navigation or citations, such as "See also"."""
        self.setting: Setting = ""
        self._site, self._title = site, title
        self._closed_level = 0
        self._open: list[tuple[Section, Setting]] = []

    def open(self, heading: Element) -> None:
        title, level = self._site.title_text(heading), max(2, int(heading.tag[1]))
        if heading.tag == "h1" and title == self._title:
            return
        name = _NUMBER.sub("", title).rstrip(".:")
        if not self.is_closed or level <= self._closed_level:
            self.is_closed, self._closed_level = name.lower() in vocabulary.CLOSING_SECTIONS, level
        if self.is_closed:
            return
        self._open = [(section, setting) for section, setting in self._open if section.level < level]
        outer, outer_setting = self._open[-1] if self._open else (self.sections[0], "")
        self.setting = setting_named(name) or outer_setting
        if self.setting == "abstract" and len(self.sections) == 1:
            return  # an abstract is its paper's lead
        is_appendix = outer.is_appendix or self._site.is_appendix(heading)
        self.sections.append(Section(len(self.sections), title, self._site.find_anchor(heading), level, is_appendix))
        self._open.append((self.sections[-1], self.setting))
        limits.check(len(self.sections), limits.MAX_SECTIONS, "sections")


def setting_named(label: str) -> Setting:
    """What a heading such as "Worked examples", or a paragraph's label such as "Lemma 2", announces."""
    match = _SETTING.match(label)
    return next((setting for setting in _SETTINGS if match and match[setting]), "")
