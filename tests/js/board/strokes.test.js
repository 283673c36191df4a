import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { View } from "../../../static/js/board/2d/view.js";
import { composeScene, personal } from "../../../static/js/board/controller/scene-builder.js";
import { fingerPress, mousePress } from "../../../static/js/board/input/gestures.js";
import { pressKey } from "../../../static/js/board/input/keys.js";
import { FULL_FLICK, flick, SLOWEST_FLICK, slide } from "../../../static/js/board/input/strokes.js";
import { powerOf, speedOf } from "../../../static/js/board/state/cue.js";
import { preferences } from "../../../static/js/board/state/preferences.js";
import { along } from "../../../static/js/board/state/vectors.js";
import { strokeHintOf } from "../../../static/js/play/words/stroke-hints.js";
import { near } from "../support/assert-near.js";
import { geometry, seated } from "../support/fixtures.js";

const desk = new View(geometry, { x: 0, y: 0, width: 1600, height: 900 });
const RATES = [30, 60, 125, 240, 1000];
const defaults = { ...preferences };
afterEach(() => Object.assign(preferences, defaults));

const sceneOf = (play) => personal(composeScene(play, true), play);
const powerAt = (pace) => (pace - SLOWEST_FLICK) / (FULL_FLICK - SLOWEST_FLICK);

/** Reports `path`, from milliseconds to pixels forward, at a rate; a resting pointer is silent. */
function push(gesture, start, path, { rate = 125, until = 400, pause = 0 } = {}) {
  const at = (time) => along(start, [1, 0], path(time));
  const steps = Math.floor((until * rate) / 1000);
  for (let step = steps; step >= 0; step--) {
    const time = until - (1000 * step) / rate;
    if (path(time) !== path(time - 1000 / rate)) gesture.move(at(time), time);
  }
  gesture.release(at(until), until + pause);
}

function flicked(path, options) {
  const { play, sent } = seated();
  push(flick(play, [0, 0], [-1, 0], 500), [0, 0], path, options);
  return sent.length > 0 ? powerOf(sent[0].fields.speed) : null;
}

/** Back 60 pixels in 200 ms, then forward at a steady pace. */
const steady = (pace) => (ms) => (ms < 200 ? -0.3 * ms : -60 + (pace * (ms - 200)) / 1000);

test("a steady flick has the same power at every event rate", () => {
  for (const pace of [150, 900, 1900]) {
    for (const rate of RATES) near(flicked(steady(pace), { rate }), powerAt(pace));
  }
});

test("so has one that gathers speed, to within two percent", () => {
  const powers = RATES.map((rate) => flicked((ms) => 0.005 * Math.max(0, ms - 250) ** 2, { rate }));
  for (const power of powers) assert.ok(Math.abs(power - powerAt(1200)) < 0.02, `${powers}`);
});

test("so has a short jab after a long wait", () => {
  const jab = (ms) => Math.max(0, ms - 2950);
  const powers = RATES.map((rate) => flicked(jab, { rate, until: 3000 }));
  for (const power of powers) assert.ok(Math.abs(power - powerAt(50 / 0.06)) < 0.01, `${powers}`);
});

test("a release that comes an event late loses no power", () => {
  near(flicked(steady(900), { rate: 30, pause: 33 }), powerAt(900));
});

test("a flick that has stopped, is creeping, or is going backwards plays nothing", () => {
  assert.equal(flicked(steady(900), { pause: 120 }), null);
  assert.equal(flicked(steady(50), { until: 900 }), null);
  assert.equal(flicked(steady(-900)), null);
});

test("nor does the tremor of a click, or of a finger that stopped and then lifts", () => {
  for (const pushed of [0, 50]) {
    const tremor = (ms) => (Math.min(ms, 100) * pushed) / 100 + (ms < 400 ? 0 : 7);
    assert.equal(flicked(tremor), null);
  }
});

test("the cue follows a flick and reddens, cools when it stops, and goes back if it is lost", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  preferences.stroke_style = "flick";
  const { play, sent } = seated();
  const resting = sceneOf(play).stick;
  const gesture = flick(play, [0, 0], [-1, 0], 500);
  const ready = sceneOf(play).stick.gap;
  gesture.move([-100, 30], 0);
  near([sceneOf(play).stick.gap, sceneOf(play).stick.heat], [ready + 0.2, 0]);
  gesture.move([-40, 30], 60);
  near(sceneOf(play).stick.heat, powerAt(1000));
  t.mock.timers.tick(100);
  near([sceneOf(play).stick.gap, sceneOf(play).stick.heat], [ready + 0.08, 0]);
  gesture.cancel();
  assert.deepEqual([sceneOf(play).stick, sent], [resting, []]);
});

test("a mouse flicks along the aim that it pressed on, and a finger only from the cue", () => {
  preferences.stroke_style = "flick";
  for (const [press, point, strokes] of [
    [mousePress, [1.5, 0.5], 1],
    [fingerPress, [0.2, 0.5], 1],
    [fingerPress, [1, 0.8], 0],
  ]) {
    const { play, sent } = seated();
    const start = desk.toScreen(point);
    push(press(play, desk, start), start, steady(900));
    assert.equal(sent.length, strokes);
    if (strokes) near([sent[0].fields.angle, sent[0].fields.speed], [0, speedOf(powerAt(900))]);
  }
});

test("the slider keeps its power, does not jump when gripped, and gives up a lost drag", () => {
  const { play } = seated();
  const track = { top: 100, travel: 200 };
  slide(play, [0, 200], track);
  assert.equal(play.cue.power, 0.5);
  const nudge = slide(play, [0, 215], track);
  nudge.move([0, 219]);
  assert.equal(play.cue.power, 0.52);
  nudge.cancel();
  assert.equal(play.cue.power, 0.5);
});

test("in the slider style nothing on the cloth shoots or spoils the power, and Enter shoots", () => {
  preferences.stroke_style = "slider";
  const { play, sent } = seated();
  play.adjust({ power: 0.4 });
  const start = desk.toScreen([0.3, 0.5]);
  for (const press of [fingerPress, mousePress]) {
    push(press(play, desk, start), start, (ms) => -ms / 4);
    press(play, desk, start).release(start, 0);
    press(play, desk, start).cancel?.();
  }
  assert.deepEqual([sent.length, play.cue.power], [0, 0.4]);
  pressKey({ key: "Enter" }, play, desk);
  near(sent[0].fields.speed, speedOf(0.4));
});

test("the keyboard shoots in every style, and each has a hint of its own", () => {
  const hints = ["pull", "slider", "flick"].map((style) => {
    preferences.stroke_style = style;
    const { play, sent } = seated();
    const hint = strokeHintOf(play, "touch");
    for (const key of ["ArrowUp", " "]) pressKey({ key }, play, desk);
    near(sent[0].fields.speed, speedOf(0.05));
    return hint;
  });
  assert.equal(new Set(hints).size, 3);
});

test("sensitivity scales a swing and an arrow, and a lost swing gives the aim back", () => {
  preferences.sensitivity = 0.5;
  const { play } = seated();
  const start = along(desk.toScreen(play.cueBall), [200, 0], 1);
  const swing = fingerPress(play, desk, start);
  swing.move(along(start, [0, -20], 1));
  near(play.cue.heading, Math.atan(0.1) / 2);
  swing.cancel();
  pressKey({ key: "ArrowLeft" }, play, desk);
  near(play.cue.heading, Math.PI / 360);
});

test("with the guide off there is no line and no ghost ball, but still a cue", () => {
  preferences.guide = false;
  const { guide, stick } = sceneOf(seated().play);
  assert.deepEqual([guide.ghost, guide.cut, guide.objectLine], [stick.ball, true, null]);
});
