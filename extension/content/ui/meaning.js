/** @file A meaning and where it comes from, as tooltip, legend and sidebar all put them. */

/** @import { Definition, Identifier, Measure } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
import { h } from "../../common/dom.js";

const ARTICLES_NAMED = 3;
/** A score is the chance of being right. Of the meanings that are shown with less, about four in ten are wrong. */
const SURE = 0.7;
const NOT_THE_ARTICLES = { article: null, codata: "CODATA", si: "SI" };

/** @param {Definition} definition */
export function isDoubtful({ score }) {
  return score < SURE;
}

/**
 * @param {Article} article
 * @param {Definition | undefined} definition
 * @param {Identifier["correction"]} [correction]
 */
export function meaning(article, definition, correction) {
  if (!definition)
    return h("span", { class: "unknown" }, correction ? "Hidden by you" : "No meaning found in this article");
  const words = phrase(article, definition, "meaning");
  return isDoubtful(definition) ? h("span", {}, h("span", { class: "doubt" }, "probably"), " ", words) : words;
}

/**
 * A second meaning that is nearly as likely as the first.
 * @param {Article} article
 * @param {Definition | undefined} definition
 */
export function rival(article, definition) {
  return definition && h("p", { class: "rival" }, "or perhaps ", phrase(article, definition, "other"));
}

/**
 * A symbol's value and unit. A value has a unit in it, so beside one only the article's own is worth a line.
 * @param {Definition} definition
 */
export function quantity({ value, unit }) {
  /** @type {(label: string, measure: Measure | undefined) => HTMLElement | undefined} */
  const line = (label, measure) => {
    if (!measure) return undefined;
    const source = NOT_THE_ARTICLES[measure.source];
    const note = source && h("span", { class: "source" }, ` (${source}, not from this article)`);
    return h("p", {}, `${label}: `, h("bdi", {}, measure.text), note);
  };
  const isUnitNews = !value || (unit?.source === "article" && value.source !== "article");
  return (value || unit) && h("div", { class: "quantity" }, line("Value", value), isUnitNews && line("Unit", unit));
}

/**
 * The phrase, as a link to the concept's article where it has one.
 * @param {Article} article
 * @param {Definition} definition
 * @param {string} name  Its class.
 */
function phrase(article, definition, name) {
  const { text, link, source } = definition;
  const attributes = { class: name, dir: "auto", lang: source === "article" ? article.reply.lang : "en" };
  return link ? h("a", { ...attributes, href: article.urlOf(link), title: link }, text) : h("span", attributes, text);
}

/**
 * A note for a meaning that is not the article's own.
 * @param {Article} article
 * @param {Definition} definition
 */
export function provenance(article, { source, articles, topic }) {
  if (source === "article") return null;
  if (source === "reader") return h("p", { class: "provenance" }, "Your correction");
  if (source === "convention") {
    return h("p", { class: "provenance" }, `By convention${topic ? ` in ${topic}` : ""}, not from this article`);
  }
  const links = articles.slice(0, ARTICLES_NAMED).map((title) => h("a", { href: article.urlOf(title) }, title));
  return h(
    "p",
    { class: "provenance" },
    "From related articles",
    ...links.flatMap((link, position) => [position === 0 ? ": " : ", ", link]),
    articles.length > links.length && ` and ${articles.length - links.length} more`,
  );
}
