import assert from "node:assert/strict";
import { test } from "node:test";
import { findRuns } from "../../extension/content/jumps/passage.js";
import { Formula } from "../../extension/content/page/formula.js";
import { articleUrl } from "../../extension/content/sites/wikipedia.js";
import { excerpt } from "../../extension/content/ui/excerpt.js";

test("an index is part of its symbol's target, and a target only where it stands alone", () => {
  const identifiers = [
    { symbol: "x_i", occurrences: [[0, 1]] },
    { symbol: "i", occurrences: [[1], [3]] },
  ];
  const targets = new Formula({ identifiers }).targets.map(({ identifier, leaves, indices }) => [
    identifier.symbol,
    leaves,
    indices.map(({ symbol }) => symbol),
  ]);
  assert.deepEqual(targets, [
    ["x_i", [0, 1], ["i"]],
    ["i", [3], []],
  ]);
});

test("no title leads off the wiki", () => {
  const wiki = "https://de.wikipedia.org";
  assert.equal(articleUrl(wiki, "Input/output delay?"), `${wiki}/wiki/Input/output_delay%3F`);
  for (const title of ["//example.org", "javascript:f()", "../../x", "\\\\example.org"]) {
    assert.equal(new URL(articleUrl(wiki, title)).origin, wiki);
  }
});

test("a sentence is found by its longest run of words", () => {
  const text = "Theend.Themisthemassofthebody,andvmoves.Next.";
  const { start, end } = findRuns(text, ["The", "isthemassofthebody,and", "moves."]);
  assert.equal(text.slice(start, end), "Themisthemassofthebody,andvmoves.");
  assert.equal(findRuns(text, ["absent"]), null);
  assert.equal(findRuns(text, []), null);
});

const spell = (pieces) => pieces.map(({ text, marked }) => (marked ? `[${text}]` : text)).join("");

test("a phrase is marked by code points, past bold letters and across a formula", () => {
  const segments = [
    { text: "𝐅", mathml: "<math/>" },
    { text: " is the " },
    { text: "x", mathml: "<math/>" },
    { text: " force." },
  ];
  assert.equal(spell(excerpt(segments, { start: 9, end: 16 })), "𝐅 is the [x][ force].");
});

test("a long sentence is cut at spaces around the phrase", () => {
  const filler = "word ".repeat(100);
  const shown = spell(excerpt([{ text: `${filler}mass ${filler}` }], { start: 500, end: 504 }));
  assert.match(shown, /^… (word ){20,26}\[mass\]( word){20,26} …$/);
});

test("a formula too wide for a card is left out", () => {
  const segments = [{ text: "x".repeat(60), mathml: "<math/>" }, { text: " is mass" }];
  assert.equal(spell(excerpt(segments, { start: 64, end: 68 })), "[…] is [mass]");
});
