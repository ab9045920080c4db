/** @file Has the browser start the server when none is running. */

/** @import { Status } from "../common/status.js" */
/** @import { Transport } from "../common/transport.js" */
import { askHost } from "../common/host.js";

/** Tabs ask again ever more rarely, which would leave a ready server waiting. So the first to ask is kept until then. */
const LOOK_MS = 100;
/** Firefox ends a background that has been quiet for 30 s. After this the tabs are told that it is starting. */
const LONGEST_WAIT_MS = 20_000;
/** A server that cannot load its models would otherwise be started over and over. */
const PAUSE_AFTER_FAILURE_MS = 60_000;

/** @type {Map<number, Promise<Status>>} */
const launches = new Map();
/** @type {Map<number, number>} */
const pausedUntil = new Map();

/**
 * The server's status, after starting it if it was stopped and the reader has set that up.
 * @param {Pick<Transport, "check">} server
 * @param {number} port
 * @returns {Promise<Status>}
 */
export async function checkOrLaunch(server, port) {
  const status = await (launches.get(port) ?? server.check());
  if (status.state !== "stopped" || Date.now() < (pausedUntil.get(port) ?? 0)) return status;
  const launch = launches.get(port) ?? launchServer(server, port).finally(() => launches.delete(port));
  launches.set(port, launch);
  return launch;
}

/**
 * @param {Pick<Transport, "check">} server
 * @param {number} port
 * @returns {Promise<Status>}
 */
async function launchServer(server, port) {
  if (!(await askHost({ type: "start", port }))) return { state: "stopped", port };
  const deadline = Date.now() + LONGEST_WAIT_MS;
  let status = await server.check();
  while (status.state === "starting" && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    status = await server.check();
  }
  if (status.state !== "working") pausedUntil.set(port, Date.now() + PAUSE_AFTER_FAILURE_MS);
  return status;
}
