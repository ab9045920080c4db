/** @file The form in a card by which the reader chooses another meaning, types their own, or hides ours. */

/** @import { Identifier } from "../../common/replies.js" */
/** @import { Article } from "../page/article.js" */
/** @import { Formula } from "../page/formula.js" */
import { LONGEST_MEANING } from "../../common/corrections.js";
import { h } from "../../common/dom.js";
import { symbol } from "../ui/math.js";

/**
 * @param {Article} article
 * @param {Formula} formula
 * @param {Identifier} entry
 * @param {{candidates: string[], save(text: string | null): void, cancel(): void}} choices
 */
export function editor(article, formula, entry, { candidates, save, cancel }) {
  const field = h("input", {
    dir: "auto",
    required: "",
    pattern: String.raw`\s*\S.*`,
    maxlength: LONGEST_MEANING,
    autocomplete: "off",
    placeholder: "Your own words",
    "aria-label": `Your own meaning for ${entry.symbol}`,
    value: entry.correction?.text ?? "",
    // The page sees only our host, and would take a letter for one of its shortcuts.
    keydown: (event) => event.key === "Tab" || event.stopPropagation(),
  });
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    save(field.value.trim());
  }
  const choices = candidates.map((text) =>
    h("li", {}, h("button", { type: "button", dir: "auto", click: () => save(text) }, text)),
  );
  return [
    h(
      "form",
      { class: "editor", submit },
      h("p", { class: "headline" }, symbol(article, entry.symbol), h("strong", {}, "What does it mean here?")),
      h(
        "p",
        { class: "provenance" },
        "For the section ",
        h("q", article.language, article.sectionTitle(formula.section)),
      ),
      choices.length > 0 && h("ul", { class: "candidates", "aria-label": "Other candidates" }, ...choices),
      h("p", { class: "own" }, field, h("button", { class: "save" }, "Save")),
    ),
    h(
      "p",
      { class: "footer" },
      entry.definitions.length > 0 && h("button", { class: "link hide", click: () => save(null) }, "Hide the meaning"),
      h("button", { class: "link cancel", click: cancel }, "Cancel"),
    ),
  ];
}
