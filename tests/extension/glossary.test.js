import assert from "node:assert/strict";
import { test } from "node:test";
import { glossary } from "../../extension/content/sidebar/glossary.js";
import { search } from "../../extension/content/sidebar/search.js";

const use = (section, symbol, text, correction) => ({
  section,
  identifiers: [{ symbol, definitions: text ? [{ text }] : [], correction }],
});
const rows = (entries) => entries.map(({ symbol, definition, sections }) => [symbol, definition?.text, [...sections]]);

test("a reused letter has an entry for each meaning, and none for other wordings or for having no meaning", () => {
  const uses = [use(0, "c"), use(0, "c", "speed"), use(1, "c", "wave speed"), use(2, "c", "constructor"), use(2, "q")];
  assert.deepEqual(rows(glossary(uses, { c: { speed: "wave speed" } })), [
    ["c", "wave speed", [0, 1]],
    ["c", "constructor", [2]],
    ["q", undefined, [2]],
  ]);
});

test("what the reader has corrected or hidden keeps an entry of its own", () => {
  const uses = [use(0, "c", "wave speed"), use(1, "c", "speed", { text: "speed" }), use(2, "c", "", { text: null })];
  assert.deepEqual(rows(glossary(uses, { c: { speed: "wave speed" } })), [
    ["c", "wave speed", [0]],
    ["c", "speed", [1]],
    ["c", undefined, [2]],
  ]);
});

const SYMBOLS = [
  ["ε_r", String.raw`\varepsilon_{r}`, "relative permittivity"],
  ["ε", String.raw`\varepsilon`, "permittivity"],
  ["ε_0", String.raw`\varepsilon_{0}`, "permittivity of free space"],
  ["v", "v", "speed of light in glass"],
  ["C", "C", "capacitance"],
  ["c", "c", "speed of light"],
  ["k_B", String.raw`k_{\mathrm{B}}`, "Boltzmann constant"],
  ["𝐅", String.raw`\mathbf{F}`, "Ampère force"],
  ["θ̇", String.raw`\dot{\theta}`, "angular velocity"],
  ["η", String.raw`\eta`, "viscosity"],
];
const ENTRIES = glossary(SYMBOLS.map(([symbol, , text]) => use(0, symbol, text)));
const SPELLINGS = Object.fromEntries(SYMBOLS.map(([symbol, latex]) => [symbol, { latex }]));

for (const [queries, found] of [
  [["ε₀", "ε0", "ϵ_0", "epsilon_0", "epsilon 0", "\\varepsilon_0", "$\\epsilon_{0}$"], "ε_0"],
  [["kB", "kb", "k_B", "k_\\mathrm{B}", "boltz"], "k_B"],
  [["light speed", "speed of light"], "c v"],
  [["epsilon", "ε", "permittivity"], "ε ε_r ε_0"],
  [["c"], "c C"],
  [["C"], "C c"],
  [["f", " AMPERE ", "forces", "\\mathbf{F}"], "𝐅"],
  [["theta"], "θ̇"],
  [["eta"], "η"],
  [["math", "\\", "light force"], ""],
]) {
  test(`a search for ${queries[0]} finds ${found || "nothing"}`, () => {
    for (const query of queries) {
      const symbols = search(ENTRIES, query, SPELLINGS).map(({ symbol }) => symbol);
      assert.equal(symbols.join(" "), found, query);
    }
  });
}
