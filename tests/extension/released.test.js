import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEFAULTS, readSettings } from "../../extension/common/settings.js";

test("the settings that 0.1.0 stored open whole", () => {
  const { version, ...chosen } = JSON.parse(readFileSync(new URL("../released/0.1.0/settings.json", import.meta.url)));
  assert.deepEqual(readSettings({ version, ...chosen }), { ...DEFAULTS, ...chosen });
  assert.deepEqual(Object.keys(chosen).sort(), ["port", "sidebarOpen", "summaryWords", "tooltips"]);
});

test("an update from 0.1.0 keeps the extension's id, and asks for no new site", () => {
  const manifest = JSON.parse(readFileSync(new URL("../../extension/manifest.json", import.meta.url)));
  const sites = [...manifest.host_permissions, ...manifest.content_scripts.flatMap(({ matches }) => matches)];
  assert.deepEqual(sites, ["http://127.0.0.1/*", "https://*.wikipedia.org/*"]);
  assert.equal(manifest.key, undefined);
  assert.equal(manifest.browser_specific_settings.gecko.id, "{6f0b5c1e-8a47-4d3b-9c52-1e7d4a90b3f6}");
});
