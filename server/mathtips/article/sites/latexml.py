"""Papers that LaTeXML has converted, as arXiv and ar5iv serve them."""

from collections.abc import Mapping
from typing import ClassVar

from lxml.etree import _Element as Element

from mathtips.article.model import Setting
from mathtips.article.page import markup
from mathtips.article.page.parsing import Page
from mathtips.article.sites.parts import Part
from mathtips.article.sites.site import Site


class LaTeXML(Site):
    name = "latexml"
    signature = ".ltx_document, .ltx_para, .ltx_p"
    may_have_bare_tex = False

    parts: ClassVar[Mapping[Part, str]] = {
        Part.UNREAD: """
            .ltx_title_document .ltx_subtitle .ltx_authors .ltx_dates .ltx_date .ltx_keywords .ltx_classification
            .ltx_title_abstract .ltx_acknowledgements .ltx_bibliography .ltx_TOC .ltx_page_logo .ltx_page_footer
            .ltx_pagination .ltx_rdf .ltx_note_frontmatter .ltx_role_thanks .ltx_role_footnotemark .ltx_note_mark
            .ltx_note_type .ltx_eqn_eqno .ltx_ERROR .ltx_phantom .ltx_lstlisting .ltx_listing_data .package-alerts
        """,
        Part.ASIDE: ".ltx_tag .ltx_title_theorem .ltx_title_proof",
        Part.CITATION: ".ltx_citemacro_cite .ltx_citemacro_citep .ltx_citemacro_citealp .ltx_citemacro_citeyearpar",
        Part.EQUATION: ".ltx_eqn_table",
        Part.BETWEEN_EQUATIONS: ".ltx_intertext",
        Part.EQUATION_NUMBER: ".ltx_eqn_eqno",
        Part.BOX: ".ltx_framed_rectangle",
        Part.BLOCK: ".ltx_p .ltx_para .ltx_title_theorem .ltx_title_proof",
        Part.ITEM: ".ltx_item .ltx_listingline",
        Part.CAPTION: ".ltx_caption",
        Part.TABLE: ".ltx_tabular",
        Part.ROW: ".ltx_tr",
        Part.CELL: ".ltx_td",
        Part.HEADER: ".ltx_th_column",
        Part.NOTE: ".ltx_note",
        Part.BOLD: ".ltx_font_bold",
        Part.LITERAL: ".ltx_font_typewriter .ltx_ref_tag .ltx_url",
    }
    settings: ClassVar[Mapping[Setting, str]] = {
        "abstract": ".ltx_abstract",
        "theorem": ".ltx_theorem",
        "definition": ".ltx_theorem_definition .ltx_theorem_defn .ltx_theorem_def .ltx_theorem_dfn",
        "example": ".ltx_theorem_example .ltx_theorem_exmp .ltx_theorem_ex .ltx_theorem_exercise",
        "remark": ".ltx_theorem_remark .ltx_theorem_rem .ltx_theorem_rmk",
        "notation": ".ltx_theorem_notation .ltx_glossary",
        "proof": ".ltx_proof .ltx_theorem_proof",
        "algorithm": ".ltx_algorithm .ltx_float_algorithm .ltx_listing",
    }

    def find_body(self, page: Page) -> Element:
        """arXiv's own footer has the class of the paper too."""
        papers = page.select(".ltx_document")
        return max(papers, key=lambda paper: sum(1 for _ in paper.iter("p", "math")), default=page.root)

    def find_title(self, page: Page, body: Element) -> str:
        titles = map(self.title_text, (*body.iter("h1"), *page.root.iterfind("head/title")))
        return next(filter(None, titles), "")

    def is_appendix(self, heading: Element) -> bool:
        return "ltx_title_appendix" in markup.classes(heading)
