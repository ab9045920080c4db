import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { DEFAULTS, readSettings } from "../../extension/common/settings.js";
import { ARXIV, patternsFor } from "../../extension/common/sites.js";
import { explain } from "../../extension/common/status.js";
import { API_VERSION, directTransport } from "../../extension/common/transport.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("settings of the first version keep opening", () => {
  const settings = { port: 9000, tooltips: false, summaryWords: 300, sidebarOpen: true };
  assert.deepEqual(readSettings({ version: 1, ...settings }), { ...DEFAULTS, ...settings });
});

test("an unusable setting costs only itself", () => {
  const stored = { version: 7, port: "80/x", tooltips: false, summaryWords: -1, later: 1 };
  assert.deepEqual(readSettings(stored), { ...DEFAULTS, tooltips: false });
});

test("the command that starts the server names the port only if it has to", () => {
  assert.equal(explain({ state: "stopped", port: DEFAULTS.port }).command, "mathtips serve");
  assert.equal(explain({ state: "stopped", port: 9000 }).command, "mathtips serve --port 9000");
});

test("the extension has the server's versions, and is given no site but Wikipedia", () => {
  const manifest = JSON.parse(read("extension/manifest.json"));
  const versions = read("server/mathtips/version.py");
  assert.ok(versions.includes(`__version__ = "${manifest.version}"`));
  assert.ok(versions.includes(`API_VERSION = ${API_VERSION}\n`));
  assert.deepEqual(manifest.permissions, ["storage", "activeTab", "scripting"]);
  assert.deepEqual(manifest.host_permissions, ["http://127.0.0.1/*"]);
  assert.deepEqual(
    manifest.content_scripts.flatMap(({ matches }) => matches),
    ["https://*.wikipedia.org/*"],
  );
  assert.equal(manifest.externally_connectable, undefined);
});

test("a program that redirects is a stranger, and is not followed", async (context) => {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(307, { Location: "/elsewhere", Connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const { state } = await directTransport(`http://127.0.0.1:${server.address().port}`).check();
  assert.deepEqual([state, paths], ["foreign", ["/v1/health"]]);
});

test("a request is given up when the server falls silent, and when only the request does", async (context) => {
  let isSuspended = false;
  const server = createServer((request, response) => {
    if (request.method === "GET" && !isSuspended) response.end(JSON.stringify({ name: "mathtips", api: API_VERSION }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stateAfter = async (patience) => (await directTransport(origin, patience).post("tooltips", {})).status.state;

  assert.equal(await stateAfter({ health: 60_000, beforeHealth: 20, reply: 100 }), "silent");
  isSuspended = true;
  assert.equal(await stateAfter({ health: 20, beforeHealth: 20, reply: 600_000 }), "silent");
});

test("a blocked port that was stored is named as the cause, and is never tried", async (context) => {
  const fetch = context.mock.method(globalThis, "fetch", () => Promise.reject(new Error("no request is expected")));
  const status = await directTransport("http://127.0.0.1:6666").check();
  assert.deepEqual([explain(status).title, fetch.mock.callCount()], ["Browsers block port 6666", 0]);
  assert.equal(explain(status).command, "mathtips serve --port 6670");
});

test("a site is switched on by its own host alone, and the server's host is never one", () => {
  assert.deepEqual(patternsFor("https://notes.example:8443/a?b"), ["https://notes.example/*"]);
  assert.deepEqual(patternsFor("https://ar5iv.labs.arxiv.org/html/1"), ARXIV);
  assert.deepEqual(patternsFor("https://notarxiv.org/"), ["https://notarxiv.org/*"]);
  for (const address of ["http://127.0.0.1:8888/", "file:///a.html", "about:blank", undefined]) {
    assert.deepEqual(patternsFor(address), []);
  }
});
