/** @file Whether this site is read without being asked. */

import { tellBackground } from "../common/transport.js";
import { isWikipedia } from "./sites/wikipedia.js";

/** Only the background can see the permissions, which are the record of the reader's choice. */
export async function isAlwaysOn() {
  return isWikipedia(location.hostname) || (await tellBackground({ type: "chosen" })) === true;
}
