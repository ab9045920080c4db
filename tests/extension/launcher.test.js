import assert from "node:assert/strict";
import { test } from "node:test";
import { checkOrLaunch } from "../../extension/background/launcher.js";

/** A server that goes through these states once the host has been asked, and the messages that the host got. */
function stage(...states) {
  const asked = [];
  globalThis.chrome = { runtime: { sendNativeMessage: async (_, message) => asked.push(message) } };
  const next = () => (states.length > 1 ? states.shift() : states[0]);
  return { asked, server: { check: async () => ({ state: asked.length ? next() : "stopped" }) } };
}

test("ten tabs at once ask the host once, and each hears when the server is ready", async () => {
  const { asked, server } = stage("starting", "working");
  const statuses = await Promise.all(Array.from({ length: 10 }, () => checkOrLaunch(server, 9001)));
  assert.deepEqual(asked, [{ type: "start", port: 9001 }]);
  assert.deepEqual(statuses, Array(10).fill({ state: "working" }));
});

test("a server that dies while it loads is not started over and over", async () => {
  const { asked, server } = stage("starting", "stopped");
  for (const _ of [1, 2, 3]) assert.equal((await checkOrLaunch(server, 9002)).state, "stopped");
  assert.equal(asked.length, 1);
});

test("without the permission the server stays stopped, and a later grant works at once", async () => {
  globalThis.chrome = { runtime: {} };
  assert.equal((await checkOrLaunch({ check: async () => ({ state: "stopped" }) }, 9003)).state, "stopped");
  assert.equal((await checkOrLaunch(stage("working").server, 9003)).state, "working");
});
