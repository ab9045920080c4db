import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const EXTENSION = new URL("../../extension/", import.meta.url);
const source = (url) => readFileSync(new URL(url), "utf8");

function withImports(module) {
  const imported = [...source(module).matchAll(/^import [^;]*"(.+)";$/gm)].map(
    ([, path]) => new URL(path, module).href,
  );
  return [module, ...imported.flatMap(withImports)];
}

test("start.js asks at once for all that the first module needs, and for no more", () => {
  const asked = [];
  const pending = new Promise(() => {});
  runInNewContext(source(new URL("content/start.js", EXTENSION)).replace("import(", "importModule("), {
    importModule: (url) => asked.push(url) && pending,
    chrome: {
      runtime: { getURL: (path) => EXTENSION + path, sendMessage: () => pending, onMessage: { addListener() {} } },
    },
    MutationObserver: class {
      observe() {}
    },
    document: {},
    location: { hostname: "example.org" },
  });
  assert.deepEqual(new Set(asked), new Set(withImports(`${EXTENSION}content/main.js`)));
});
