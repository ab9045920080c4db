import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEFAULTS, readSettings } from "../../extension/common/settings.js";

test("the settings that 0.1.0 stored open whole", () => {
  const { version, ...chosen } = JSON.parse(readFileSync(new URL("../released/0.1.0/settings.json", import.meta.url)));
  assert.deepEqual(readSettings({ version, ...chosen }), { ...DEFAULTS, ...chosen });
  assert.deepEqual(Object.keys(chosen).sort(), ["port", "sidebarOpen", "summaryWords", "tooltips"]);
});
