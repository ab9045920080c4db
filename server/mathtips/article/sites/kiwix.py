"""Wikipedia as mwoffliner saves it for Kiwix."""

import re
from collections.abc import Mapping
from typing import ClassVar

from lxml.etree import _Element as Element

from mathtips.article.sites.parts import Part
from mathtips.article.sites.site import article_title
from mathtips.article.sites.wikipedia import Wikipedia

# Articles lie side by side, so a link is a bare title, after any steps up. Other sites' links have a scheme.
_NEIGHBOUR = re.compile(r"(?:\.\.?/)*+(?![a-z]++:|/)(.+)")


class Kiwix(Wikipedia):
    signature = ".zim-footer, link[href*='_mw_/'], link[href*='-/mw/'], link[href$='mw/site.styles.css']"

    parts: ClassVar[Mapping[Part, str]] = {
        **Wikipedia.parts,
        Part.UNREAD: f"{Wikipedia.parts[Part.UNREAD]} .zim-footer .subpages",
    }

    def link_title(self, link: Element) -> str | None:
        neighbour = _NEIGHBOUR.match(link.get("href", ""))
        return article_title(f"./{neighbour[1]}") if neighbour else None
