"""Where a saved page says that it came from, and under which licence."""

from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from mathtips.article.page.parsing import parse_page

# Parsoid's pages have no canonical link, but say what they are a version of.
_ADDRESS_RELATIONS = {"canonical", "dc:isVersionOf"}


class Origin(NamedTuple):
    address: str | None
    licence: str | None


def find_origin(html: str) -> Origin:
    page = parse_page(html).root
    links = [(set(link.get("rel", "").split()), link) for link in page.iter("link", "a")]
    addresses = (link.get("href") for rel, link in links if link.tag == "link" and rel & _ADDRESS_RELATIONS)
    licences = (link.get("href") for rel, link in links if "license" in rel or link.get("id") == "license-tr")
    return Origin(_absolute(next(addresses, None)), _absolute(next(licences, None)))


def _absolute(address: str | None) -> str | None:
    try:
        return urldefrag(urljoin("https:", address)).url if address else None
    except ValueError:
        return None
