/** @file What a card says: the meaning of one symbol or sign, or the legend of a whole formula. */

/** @import { Definition, Identifier } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Formula, Target } from "../page/formula.js" */
import { h } from "../../common/dom.js";
import { icon } from "../ui/icons.js";
import { sentence, symbol } from "../ui/math.js";
import { meaning, provenance, quantity, rival } from "../ui/meaning.js";

/**
 * @typedef {object} CardActions
 * @property {() => void} close
 * @property {(target: Target) => void} open
 * @property {(identifier: Identifier | null) => void} singleOut
 * @property {() => void} edit
 * @property {() => void} undo
 */

/**
 * An empty card. Until it is pinned, it says how to do that where its Close button will be.
 * @param {Target} target
 * @param {HTMLElement} content
 * @param {() => void} close
 */
export function cardFrame({ formula, identifier }, content, close) {
  const label = identifier ? `Meaning of ${identifier.symbol}` : `Symbols of ${formula.text}`;
  const hint = formula.button?.matches(":focus-visible") ? "Enter to pin" : "Click to pin";
  return h(
    "div",
    {
      class: "card",
      role: "dialog",
      "aria-label": label,
      tabindex: -1,
      ...(identifier && { "data-symbol": identifier.symbol }),
    },
    h("button", { class: "close icon", "aria-label": "Close", click: close }, icon("close")),
    h("span", { class: "pin-hint" }, hint),
    content,
  );
}

/**
 * @param {Article} article
 * @param {Target} target
 * @param {CardActions} actions
 */
export function cardContent(article, target, actions) {
  const { formula, identifier, indices, expression } = target;
  /** @type {(name: string, heading: string | null, entries: Identifier[]) => HTMLElement[]} */
  const list = (name, heading, entries) => {
    if (entries.length === 0) return [];
    const rows = entries.map((entry) => row(article, formula, entry, actions));
    return [...(heading ? [h("h2", {}, heading)] : []), h("ul", { class: name }, ...rows)];
  };
  if (!identifier) {
    return [
      ...list("legend", "Symbols in this formula", formula.identifiers),
      ...list("expressions", "Named parts", formula.expressions.filter(isListed)),
      ...list("signs", "Signs", formula.signs),
    ];
  }
  const named = expression?.identifier.definitions.length ? [expression.identifier] : [];
  return [
    answer(article, formula, identifier),
    ...list("legend", null, indices),
    ...list("expressions", "Part of", named),
    footer(article, target, identifier, formula.size > 1 + indices.length + named.length, actions),
  ];
}

/** @param {Identifier} expression */
const isListed = ({ definitions, correction }) => definitions.length > 0 || Boolean(correction);

/**
 * @param {Article} article
 * @param {Formula} formula
 * @param {Identifier} entry
 */
function answer(article, formula, entry) {
  const [definition, second] = entry.definitions;
  const sense = senseOf(article, entry);
  return h(
    "div",
    { class: "answer" },
    h("p", { class: "headline" }, symbol(article, entry.symbol), meaning(article, definition, entry.correction)),
    rival(article, second),
    operands(formula, entry),
    sense && h("p", { class: "explanation" }, sense.explanation),
    sense?.reading && h("p", { class: "reading" }, "Read aloud: ", h("q", {}, sense.reading)),
    definition && quantity(definition),
    definition && quotation(article, definition),
    definition && provenance(article, definition),
  );
}

/**
 * @param {Article} article
 * @param {Target} target
 * @param {Identifier} entry
 * @param {boolean} hasMore  Whether the legend has rows that this card lacks.
 * @param {CardActions} actions
 */
function footer(article, target, { definitions: [definition], correction }, hasMore, actions) {
  return h(
    "p",
    { class: "footer" },
    definition?.evidence &&
      h("button", { class: "link jump", click: () => jump(article, target, actions) }, "Show in article"),
    h("button", { class: "link correct", click: actions.edit }, definition || correction ? "Correct" : "Add a meaning"),
    correction && h("button", { class: "link undo", click: actions.undo }, "Undo"),
    hasMore && h("button", { class: "link all", click: () => actions.open(target.formula.legend) }, "All symbols"),
  );
}

/**
 * @param {Article} article
 * @param {Formula} formula
 * @param {Identifier} entry
 * @param {CardActions} actions
 */
function row(article, formula, entry, actions) {
  const [definition, second] = entry.definitions;
  const quote = definition?.evidence && article.reply.sentences[definition.evidence.sentence];
  const sense = senseOf(article, entry);
  const enter = () => actions.singleOut(entry);
  const leave = () => actions.singleOut(null);
  return h(
    "li",
    { "data-symbol": entry.symbol, pointerenter: enter, pointerleave: leave, focusin: enter, focusout: leave },
    h(
      "button",
      {
        class: "open",
        "aria-label": `More on ${entry.symbol}, or correct it`,
        title: "More, or correct it",
        click: () => actions.open(formula.targetOf(entry)),
      },
      symbol(article, entry.symbol),
    ),
    h(
      "div",
      {},
      meaning(article, definition, entry.correction),
      rival(article, second),
      operands(formula, entry) ?? (sense && h("p", { class: "explanation" }, sense.explanation)),
      definition && quantity(definition),
      // That a sign is customary goes without saying, a dozen times over.
      definition && !sense && provenance(article, definition),
    ),
    quote &&
      h(
        "button",
        {
          class: "icon jump",
          "aria-label": `Show the sentence that defines ${entry.symbol}`,
          title: quote.text,
          click: () => jump(article, formula.targetOf(entry), actions),
        },
        icon("jump"),
      ),
  );
}

/**
 * What a sign does and how it is read, unless the reader has said that it is another sign.
 * @param {Article} article
 * @param {Identifier} entry
 */
function senseOf(article, { sense, correction }) {
  return sense && !correction ? article.reply.senses?.[sense] : undefined;
}

/**
 * A sign said with its operands. It would repeat a meaning that the reader has corrected, and is then left out.
 * @param {Formula} formula
 * @param {Identifier} entry
 */
function operands(formula, { operands, correction }) {
  if (!operands || correction) return null;
  const words = operands.toLowerCase();
  const isOutdated = formula.entries.some(
    ({ correction }) => correction?.was && words.includes(correction.was.toLowerCase()),
  );
  return isOutdated ? null : h("p", { class: "operands" }, operands);
}

/**
 * @param {Article} article
 * @param {Definition} definition
 */
function quotation(article, { evidence }) {
  if (!evidence) return null;
  return h("blockquote", article.language, ...sentence(article.reply.sentences[evidence.sentence], evidence));
}

/**
 * @param {Article} article
 * @param {Target} target
 * @param {CardActions} actions
 */
function jump(article, target, actions) {
  const evidence = target.identifier?.definitions[0]?.evidence;
  actions.close();
  if (evidence) article.showSentence(article.reply.sentences[evidence.sentence], evidence, target);
}
