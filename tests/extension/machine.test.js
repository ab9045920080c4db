import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, IDLE, showsCard, TIMEOUTS } from "../../extension/content/hover/machine.js";

const point = (target) => ({ type: "point", target });
const pin = (target) => ({ type: "pin", target });
const toggle = (target) => ({ type: "toggle", target });
const arrive = (target) => ({ type: "arrive", target });
const [away, enterCard, timeout, dismiss] = ["away", "enterCard", "timeout", "dismiss"].map((type) => ({ type }));
const after = (...events) => events.reduce(advance, IDLE);

for (const [name, events, phase, target] of [
  ["pointing highlights before it opens", [point("c")], "dwelling", "c"],
  ["a dwell opens the card", [point("c"), timeout], "open", "c"],
  ["a pointer passing by opens nothing", [point("c"), away, timeout], "idle", null],
  ["a neighbour opens with no dwell", [point("c"), timeout, point("m")], "open", "m"],
  ["and so it does across a gap", [point("c"), timeout, away, point("m")], "open", "m"],
  ["coming back keeps the card", [point("c"), timeout, away, point("c")], "open", "c"],
  ["leaving closes it after a wait", [point("c"), timeout, away, timeout], "idle", null],
  ["the pointer can enter the card", [point("c"), timeout, away, enterCard, timeout], "open", "c"],
  ["a pinned card ignores the pointer", [pin("c"), away, timeout, point("m"), timeout], "pinned", "c"],
  ["a click on another symbol moves the pin", [toggle("c"), toggle("m")], "pinned", "m"],
  ["a second click closes it", [toggle("c"), toggle("c")], "dismissed", "c"],
  ["a double click does not", [toggle("c"), pin("c")], "pinned", "c"],
  ["a card that was closed from afar opens again", [pin("c"), away, dismiss, arrive("c"), timeout], "open", "c"],
  ["a closed card stays shut under the pointer", [point("c"), timeout, dismiss, point("c"), timeout], "dismissed", "c"],
  ["until the pointer has been away", [pin("c"), dismiss, away, point("c"), timeout], "open", "c"],
]) {
  test(name, () => assert.deepEqual(after(...events), { phase, target }));
}

test("a move within one symbol does not restart the dwell", () => {
  const state = after(point("c"));
  assert.equal(advance(state, point("c")), state);
});

test("whatever has happened, Escape closes the card and no timed phase outlasts its timeout", () => {
  const events = [point("c"), arrive("m"), pin("c"), toggle("c"), away, enterCard, timeout, dismiss];
  let states = [IDLE];
  for (let depth = 0; depth < 4; depth++) {
    states = states.flatMap((state) => events.map((event) => advance(state, event)));
    for (const state of states) {
      assert.equal(showsCard(advance(state, dismiss)), false);
      assert.equal(advance(state, timeout) !== state, state.phase in TIMEOUTS);
    }
  }
});
