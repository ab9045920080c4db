"""Where a saved page says that it came from, and under which licence."""

from typing import NamedTuple
from urllib.parse import urlsplit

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
    """A program that saves pages may leave a link to its own copy, which says nothing of the original."""
    try:
        parts = urlsplit(address or "", scheme="https")
    except ValueError:
        return None
    return parts._replace(fragment="").geturl() if parts.netloc else None
