import assert from "node:assert/strict";
import { test } from "node:test";
import { View } from "../../../static/js/board/2d/view.js";
import { carry, fingerPress, mousePress } from "../../../static/js/board/input/gestures.js";
import { pressKey } from "../../../static/js/board/input/keys.js";
import { FULL_PULL, SLACK } from "../../../static/js/board/input/strokes.js";
import { speedOf } from "../../../static/js/board/state/cue.js";
import { along } from "../../../static/js/board/state/vectors.js";
import { near } from "../support/assert-near.js";
import { geometry, inHand, seated, snapshot } from "../support/fixtures.js";

const screen = (width, height) => new View(geometry, { x: 0, y: 0, width, height });
const [desk, phone] = [screen(1600, 900), screen(360, 640)];

function drag(gesture, start, ...offsets) {
  for (const offset of offsets) gesture.move(along(start, offset, 1));
  return gesture;
}

test("the same pull gives the same stroke on a large table and a small one", () => {
  for (const view of [desk, screen(600, 340)]) {
    const { play, sent } = seated();
    const start = view.toScreen([1.5, 0.5]);
    drag(mousePress(play, view, start), start, [-SLACK - FULL_PULL / 2, 25]).release();
    near([sent[0].fields.angle, sent[0].fields.speed], [0, speedOf(0.5)]);
  }
});

test("easing the cue forward again, or losing the pointer, plays nothing", () => {
  const { play, sent } = seated();
  const start = desk.toScreen([1.5, 0.5]);
  drag(mousePress(play, desk, start), start, [-100, 0], [-3, 0]).release();
  drag(mousePress(play, desk, start), start, [-100, 0]).cancel();
  assert.deepEqual([sent.length, play.cue.power], [0, 0]);
});

test("a click locks the aim for a pull from anywhere, and another frees it", () => {
  const { play } = seated();
  mousePress(play, desk, desk.toScreen([1, 1])).release();
  const elsewhere = desk.toScreen([1.5, 0.5]);
  drag(mousePress(play, desk, elsewhere), elsewhere, [-50, 50]).cancel();
  near(play.cue.heading, Math.PI / 4);
  mousePress(play, desk, elsewhere).release();
  assert.equal(play.locked, false);
  near(play.cue.heading, 0);
});

test("a tap points the cue on an upright table", () => {
  const { play } = seated();
  fingerPress(play, phone, phone.toScreen([0.5, 0.9])).release();
  near(play.cue.heading, Math.PI / 2);
});

test("a finger swings the cue by the same angle on every phone, and never shoots", () => {
  for (const view of [phone, screen(430, 930)]) {
    const { play, sent } = seated();
    const start = along(view.toScreen(play.cueBall), [0, -200], 1);
    drag(fingerPress(play, view, start), start, [-20, 0]).release();
    near([play.cue.heading, sent.length], [Math.atan(0.1), 0]);
  }
});

test("a finger on the cue shoots by pulling along it, and aims by moving across it", () => {
  for (const [way, strokes] of [
    [[0, 1], 1],
    [[1, 0], 0],
  ]) {
    const { play, sent } = seated();
    const start = along(phone.toScreen(play.cueBall), [0, 60], 1);
    drag(fingerPress(play, phone, start), start, along([0, 0], way, 10), [10, 90]).release();
    assert.equal(sent.length, strokes);
  }
});

test("a ball gripped off centre does not jump under the finger", () => {
  const { play, sent } = seated(snapshot(inHand));
  const start = along(phone.toScreen(play.cueBall), [15, 0], 1);
  drag(carry(play, phone, start), start, [0, 0.1 * phone.scale]).release();
  near([sent[0].fields.x, sent[0].fields.y], [0.4, 0.5]);
});

const type = (play, ...keys) => keys.map((key) => pressKey({ key }, play, phone));

test("arrows move a ball in hand as the screen shows it, not as the table lies", () => {
  const { play, sent } = seated(snapshot(inHand));
  type(play, "b", "ArrowUp", "ArrowLeft", "Enter");
  near([sent[0].fields.x, sent[0].fields.y], [0.53, 0.53]);
});

test("N goes round the targets", () => {
  const { play } = seated(snapshot({ targets: ["1", "9"] }));
  near(play.cue.heading, Math.PI / 2);
  type(play, "n");
  near(play.cue.heading, 0);
  type(play, "n");
  near(play.cue.heading, Math.PI / 2);
});

test("power stepped up and down again is no stroke, nor is a Space that is held down", () => {
  const { play, sent } = seated();
  type(play, ...Array(3).fill("ArrowUp"), ...Array(3).fill("ArrowDown"), " ", "ArrowUp");
  pressKey({ key: " ", repeat: true }, play, phone);
  assert.equal(sent.length, 0);
  type(play, " ");
  near(sent[0].fields.speed, speedOf(0.05));
});
