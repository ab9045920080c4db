import assert from "node:assert/strict";
import { test } from "node:test";
import { CorrectionStore } from "../../extension/common/corrections.js";
import { Corrections } from "../../extension/content/corrections.js";
import { Formula } from "../../extension/content/page/formula.js";

const PAGE = "https://en.wikipedia.org/wiki/Drag";
/** As format 1 stores it. */
const STORED = {
  version: 1,
  page: PAGE,
  title: "Drag",
  anchor: "Example_2",
  heading: "Example",
  formula: "F = kv",
  symbol: "k",
  sense: null,
  was: "mass",
  text: "drag coefficient",
  date: "2026-01-02T03:04:05.000Z",
};
const exportOf = (corrections, more) =>
  JSON.stringify({ format: "mathtips corrections", version: 1, corrections, ...more }, null, 2);

/** What k means in each of these sections, given as anchor, heading and, if it has been answered yet, formula. */
async function meanings(...sections) {
  const formulas = sections.flatMap(([, , text], section) => {
    if (!text) return [];
    const identifiers = [{ symbol: "k", occurrences: [[0]], definitions: [{ text: "mass" }] }];
    return new Formula({ text, section, identifiers });
  });
  const reply = { sections: sections.map(([anchor, title]) => ({ anchor, title })) };
  const store = new CorrectionStore();
  await store.save(STORED);
  const isComplete = formulas.length === sections.length;
  await new Corrections({ formulas, reply, isComplete, announceChange() {} }, store, PAGE).refresh();
  return formulas.map(({ identifiers }) => identifiers[0].definitions[0].text);
}

test("a correction finds its section after an edit", async () => {
  const [ours, theirs] = ["mass", "drag coefficient"];
  const first = ["Example", "Example", "k = 1"];
  assert.deepEqual(await meanings(first, ["Example_2", "Example", "F = kv²"]), [ours, theirs]);
  assert.deepEqual(await meanings(first, ["Spheres", "Spheres", "F = kv"]), [ours, theirs]);
  const shifted = await meanings(["Example_2", "Example", "k = 1"], ["Example_3", "Example", "F = kv"]);
  assert.deepEqual(shifted, [ours, theirs]);
  assert.deepEqual(await meanings(first), [ours]);
});

test("a correction does not go to a namesake while its own section is yet to be answered", async () => {
  assert.deepEqual(await meanings(["Example", "Example", "F = kv"], ["Example_2", "Example"]), ["mass"]);
  assert.deepEqual(await meanings(["Example", "Example"], ["Example_2", "Example", "F = kv"]), ["drag coefficient"]);
});

test("an export comes back whole, also with a byte order mark and Windows line ends", async () => {
  const store = new CorrectionStore();
  const saved = `\ufeff${exportOf([STORED]).replaceAll("\n", "\r\n")}`;
  assert.deepEqual(await store.import(new Blob([saved])), { added: 1, known: 0 });
  assert.deepEqual(JSON.parse(await store.export()).corrections, [STORED]);
});

test("an import never replaces a later correction", async () => {
  const store = new CorrectionStore();
  const later = { ...STORED, text: null, date: "2026-06-01T00:00:00.000Z" };
  await store.import(new Blob([exportOf([later, STORED])]));
  assert.deepEqual(await store.import(new Blob([exportOf([STORED])])), { added: 0, known: 1 });
  assert.deepEqual(await store.all(), [later]);
});

test("a faulty file is refused whole, with the cause", async () => {
  const store = new CorrectionStore();
  for (const [content, cause] of [
    ["", /not complete JSON/],
    [Buffer.from(exportOf([STORED]), "utf16le"), /UTF-8/],
    ["null", /not an export/],
    [exportOf([STORED], { version: 2 }), /format 2/],
    [exportOf([STORED, null]), /Correction 2/],
    [exportOf([{ ...STORED, page: "javascript:f()" }]), /Correction 1/],
    [exportOf([{ ...STORED, text: " " }]), /Correction 1/],
    [" ".repeat(6e6), /larger than 5 MB/],
  ]) {
    await assert.rejects(store.import(new Blob([content])), cause);
  }
  assert.deepEqual(await store.all(), []);
});

test("what a later version has stored is passed over", async () => {
  const stored = { version: 1, port: 80, "correction a": STORED, "correction b": { ...STORED, version: 2 } };
  assert.deepEqual(await new CorrectionStore({ get: async () => stored }).all(), [STORED]);
});
