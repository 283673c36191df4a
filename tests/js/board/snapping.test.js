import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { composeScene } from "../../../static/js/board/controller/scene-builder.js";
import { pressKey } from "../../../static/js/board/input/keys.js";
import { speedOf, squirtOf } from "../../../static/js/board/state/cue.js";
import { preferences } from "../../../static/js/board/state/preferences.js";
import { geometry, inHand, seat, seated, snapshot } from "../support/fixtures.js";

const DEGREE = Math.PI / 180;
const config = { ...snapshot().config, snap: true };
const calling = { balls: ["1", "9"], pocket: true, banked: false, options: ["safety"] };

const assertDegrees = (angle, degrees) =>
  assert.ok(Math.abs(angle / DEGREE - degrees) < 1e-6, `${angle / DEGREE}° is not ${degrees}°`);

/** Ann faces the 1 along heading 0, at a table that allows snapping. */
function snapping(more) {
  const table = seated(snapshot({ config, ...more }));
  const { play, sent } = table;
  play.changed = () => [play.snapper.follow(), play.odds.follow()];
  play.changed();
  const last = (action) => sent.findLast((each) => each.action === action);
  /** Answers the open question with a snap to so many degrees, or with none. */
  const answer = async (degrees, pocket = 3) => {
    last("snap").answer({ angle: degrees === null ? null : degrees * DEGREE, ball: "1", pocket });
    await settled();
  };
  return { ...table, last, answer };
}

test("nothing is asked where the table or the player has snapping off, or on the break", (t) => {
  assert.equal(snapping({ config: snapshot().config }).sent.length, 0);
  assert.equal(snapping({ breaking: true }).sent.length, 0);
  assert.equal(snapping({ turn: 1 }).sent.length, 0);
  assert.equal(snapping().last("snap").fields.speed, speedOf(0.5));
  t.after(() => Object.assign(preferences, { snap: true }));
  preferences.snap = false;
  assert.equal(snapping().sent.length, 0);
});

test("the cue, the guide, the call, the odds and the relayed aim all follow a snap", async () => {
  const seats = [seat("ann", { pot_chance: true }), seat("bob")];
  const { play, aims, last, answer } = snapping({ seats, calling });
  await answer(1, 2);
  last("pot_chance").answer({ chance: 0, route: null });
  await settled();
  const { stick, guide, snapped, called } = composeScene(play, true);
  assertDegrees(stick.angle, 1);
  assertDegrees(Math.atan2(guide.ghost[1] - 0.5, guide.ghost[0] - 0.5), 1);
  assertDegrees(aims.at(-1).angle, 1);
  assertDegrees(last("pot_chance").fields.angle, 1);
  assert.deepEqual([snapped.pocket, called], [2, { ball: "1", pocket: 2 }]);
});

test("a drag holds the snap steady, and comes out of it without waiting for the server", async () => {
  const { play, answer } = snapping();
  await answer(1);
  for (let step = 0; step < 3; step++) {
    play.turnBy(DEGREE);
    assertDegrees(play.heading, 1);
  }
  play.turnBy(1.5 * DEGREE);
  assertDegrees(play.heading, 4.5);
  // The answer about a place that the cue has left.
  await answer(1);
  assertDegrees(play.heading, 4.5);
});

test("a moving cue has one question open, and lets go when the answer is no", async () => {
  const { play, sent, last, answer } = snapping();
  for (const degrees of [1, 2]) play.adjust({ heading: degrees * DEGREE });
  assert.equal(sent.length, 1);
  await answer(1);
  assertDegrees(last("snap").fields.angle, 2);
  await answer(null);
  assertDegrees(play.heading, 2);
  assert.equal(sent.length, 2);
});

test("a fine step starts from the snap and stays free until the next coarse move", async () => {
  const { play, sent, answer } = snapping();
  await answer(1);
  pressKey({ key: "ArrowLeft", shiftKey: true }, play);
  pressKey({ key: "ArrowUp" }, play);
  assertDegrees(play.heading, 1.05);
  assert.equal(sent.length, 1);
  pressKey({ key: "ArrowLeft" }, play);
  await answer(1);
  assertDegrees(play.heading, 1);
});

test("speed and spin are asked about again, and a pace that does not pot keeps the line", async () => {
  const { play, last, answer } = snapping();
  await answer(1);
  play.adjust({ power: 0.02 });
  assert.equal(last("snap").fields.speed, speedOf(0.02));
  await answer(null);
  assertDegrees(play.heading, 1);
  assert.equal(play.snapper.pot.drops, false);
  play.adjust({ power: 0.4, side: 0.25 });
  await answer(0.1);
  assertDegrees(play.aim.angle, 0.1);
  assertDegrees(play.heading - squirtOf(geometry, 0.25), 0.1);
  assert.equal(play.snapper.pot.drops, true);
});

test("a stroke sends the cue's own angle, with the snap only if one is showing", async () => {
  const { play, last, answer } = snapping();
  await answer(1);
  play.adjust({ power: 0.5 });
  play.shoot();
  const { angle, snap } = last("shoot").fields;
  assert.deepEqual([angle, snap.ball, snap.pocket], [0, "1", 3]);
  assertDegrees(snap.angle, 1);
  assertDegrees(composeScene(play, true).stick.angle, 1);

  const early = snapping();
  early.play.adjust({ power: 0.5 });
  early.play.shoot();
  await early.answer(1);
  assert.equal("snap" in early.last("shoot").fields, false);
  assertDegrees(early.play.heading, 0);
});

test("an answer is dropped once the ball has been moved or the turn has passed", async () => {
  const { play, last, answer } = snapping(inHand);
  play.hand.moveBall([0.4, 0.5]);
  await answer(1);
  assert.equal(play.snapper.pot, null);
  assert.equal(last("snap").fields.x, 0.4);
  play.receive(snapshot({ config, version: 2, moves: 4 }));
  await answer(1);
  assert.equal(play.snapper.pot, null);
});

test("a snap gives way to another pocket that the player calls, and to a safety", async () => {
  const { play, answer } = snapping({ calling });
  await answer(1);
  play.caller.name({ pocket: 1 });
  assertDegrees(play.heading, 0);
  play.caller.followAim();
  assertDegrees(play.heading, 1);
  play.caller.declare("safety");
  assertDegrees(play.heading, 0);
});
