/** @file Papers on arXiv and ar5iv, and whatever else LaTeXML has converted. */

/** @import { Site } from "./index.js" */

/** @type {Site} */
export const arxiv = {
  // The site's footer and its warning about a conversion have this class too.
  body: () => document.querySelector("article.ltx_document"),
  isArticle: () => true,
  title: ".ltx_title_document",
  lead: "Abstract",
  // The site's scripts put a button for reporting errors after each paragraph.
  furniture: ".ltx_authors, .ltx_bibliography, .ltx_TOC, button",
  footnoteMark: ".ltx_note, .ltx_tag_equation",
  figure: "figure, .ltx_figure, .ltx_table",
  equation: ".ltx_eqn_table",
  popup: "#small-report-button",
  stickyHeader: "header.desktop_header, header.mob_header",
  // A paper has a number, which its later versions and ar5iv share.
  address() {
    const number = location.pathname.match(/^\/html\/(.+?\d)(?:v\d+)?\/?$/)?.[1];
    return number && `.${location.hostname}`.endsWith(".arxiv.org") ? `https://arxiv.org/html/${number}` : undefined;
  },
};
