"""What is known about each site. To add one, subclass `Site` in a module of its own and list it here."""

from mathtips.article.page.parsing import Page
from mathtips.article.sites.kiwix import Kiwix
from mathtips.article.sites.latexml import LaTeXML
from mathtips.article.sites.site import Site
from mathtips.article.sites.wikipedia import Wikipedia

_SITES = (LaTeXML, Kiwix, Wikipedia)


def find_site(page: Page) -> Site:
    return next((site for site in _SITES if page.has(site.signature)), Site)()
