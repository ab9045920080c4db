/** @file The options' list of the reader's corrections, with their export and import. */

/** @import { Correction } from "../common/corrections.js" */
import { CorrectionStore } from "../common/corrections.js";
import { fill, h } from "../common/dom.js";

const store = new CorrectionStore(chrome.storage.local);
const list = h("div", { class: "list" });
const outcome = h("p", { role: "status" });
const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: "", change: importFile });
const exporter = h("button", { class: "export", click: exportFile }, "Export");

async function draw() {
  const corrections = await store.all();
  exporter.disabled = corrections.length === 0;
  fill(
    list,
    corrections.length === 0 && h("p", {}, "None yet. Choose Correct on a card to change or hide a meaning."),
    ...[...Map.groupBy(corrections.toReversed(), ({ page }) => page)].flatMap(([page, made]) => [
      h("h3", {}, h("a", { href: page, target: "_blank", dir: "auto" }, made[0].title || page)),
      h("ul", {}, ...made.map(row)),
    ]),
  );
}

/** @param {Correction} correction */
function row(correction) {
  const { symbol, text, was, heading } = correction;
  const [base, ...subscript] = symbol.split("_");
  async function remove() {
    await store.remove(correction);
    const restore = h(
      "button",
      { class: "restore", click: () => store.save(correction).then(() => fill(outcome)) },
      "Restore",
    );
    fill(outcome, `Removed the correction of ${symbol}. `, restore);
    restore.focus();
  }
  return h(
    "li",
    {},
    h("span", { class: "symbol" }, base, h("sub", {}, subscript.join("_"))),
    h(
      "div",
      {},
      text === null ? h("em", {}, "Hidden") : h("bdi", {}, text),
      h("small", {}, h("bdi", {}, heading || "Introduction"), was && ", in place of ", was && h("q", {}, was)),
    ),
    h("button", { class: "remove", "aria-label": `Remove the correction of ${symbol}`, click: remove }, "Remove"),
  );
}

async function exportFile() {
  const href = URL.createObjectURL(new Blob([await store.export()], { type: "application/json" }));
  h("a", { href, download: "mathtips-corrections.json" }).click();
}

async function importFile() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  try {
    const { added, known } = await store.import(file);
    fill(
      outcome,
      `Imported ${added}.`,
      known > 0 && ` Passed over ${known} that you have already, or have changed since.`,
    );
  } catch (error) {
    fill(outcome, `Nothing was imported. ${/** @type {Error} */ (error).message}`);
  }
  chooser.value = "";
}

/** The toolbar's panel closes when a file dialog opens, and takes the dialog's answer with it. */
async function chooseFile() {
  if (chrome.extension.getViews({ type: "popup" }).includes(window)) chrome.runtime.openOptionsPage();
  else chooser.click();
}

const files = h(
  "p",
  { class: "files" },
  exporter,
  h("button", { class: "import", click: chooseFile }, "Import"),
  chooser,
);
document.getElementById("corrections")?.append(h("h2", {}, "Your corrections"), list, files, outcome);
store.watch(draw);
draw();
