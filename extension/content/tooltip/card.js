/** @file What a card says: the meaning of one symbol, or the legend of a whole formula. */

/** @import { Definition, Identifier } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Formula, Target } from "../page/formula.js" */
import { h } from "../../common/dom.js";
import { icon } from "../ui/icons.js";
import { sentence, symbol } from "../ui/math.js";
import { meaning, provenance } from "../ui/meaning.js";

/** @typedef {{close(): void, open(target: Target): void, singleOut(identifier: Identifier | null): void}} CardActions */

/**
 * @param {Article} article
 * @param {Target} target
 * @param {CardActions} actions
 */
export function cardFor(article, target, actions) {
  const { formula, identifier, indices } = target;
  const label = identifier ? `Meaning of ${identifier.symbol}` : `Symbols of ${formula.text}`;
  const card = h("div", { class: "card", role: "dialog", "aria-label": label, tabindex: -1 });
  card.append(h("button", { class: "close icon", "aria-label": "Close", click: actions.close }, icon("close")));
  if (!identifier) {
    card.append(h("h2", {}, "Symbols in this formula"), legend(article, formula, formula.identifiers, actions));
    return card;
  }

  const [definition] = identifier.definitions;
  const footer = [
    definition?.evidence &&
      h("button", { class: "link jump", click: () => jump(article, target, actions) }, "Show in article"),
    formula.identifiers.length > 1 + indices.length &&
      h("button", { class: "link all", click: () => actions.open(formula.legend) }, "All symbols"),
  ].filter(Boolean);
  card.dataset.symbol = identifier.symbol;
  card.append(
    h(
      "div",
      { class: "answer" },
      h("p", { class: "headline" }, symbol(article, identifier.symbol), meaning(article, definition)),
      definition && (quotation(article, definition) ?? provenance(article, definition)),
    ),
    indices.length > 0 ? legend(article, formula, indices, actions) : "",
    footer.length > 0 ? h("p", { class: "footer" }, ...footer) : "",
  );
  return card;
}

/**
 * @param {Article} article
 * @param {Formula} formula
 * @param {Identifier[]} identifiers
 * @param {CardActions} actions
 */
function legend(article, formula, identifiers, actions) {
  const rows = identifiers.map((identifier) => {
    const [definition] = identifier.definitions;
    const quote = definition?.evidence && article.reply.sentences[definition.evidence.sentence];
    const enter = () => actions.singleOut(identifier);
    const leave = () => actions.singleOut(null);
    return h(
      "li",
      { "data-symbol": identifier.symbol, pointerenter: enter, pointerleave: leave, focusin: enter, focusout: leave },
      symbol(article, identifier.symbol),
      h("div", {}, meaning(article, definition), definition && provenance(article, definition)),
      quote &&
        h(
          "button",
          {
            class: "icon jump",
            "aria-label": `Show the sentence that defines ${identifier.symbol}`,
            title: quote.text,
            click: () => jump(article, formula.targetOf(identifier), actions),
          },
          icon("jump"),
        ),
    );
  });
  return h("ul", { class: "legend" }, ...rows);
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
