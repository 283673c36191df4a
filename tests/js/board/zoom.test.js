import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../../static/js/board/2d/camera.js";
import { LOUPE_RADIUS, placeLoupe } from "../../../static/js/board/2d/loupe-place.js";
import { rimOf } from "../../../static/js/board/2d/view.js";
import { composeScene } from "../../../static/js/board/controller/scene-builder.js";
import { pressZoomKey } from "../../../static/js/board/input/keys.js";
import { along, distance, unit } from "../../../static/js/board/state/vectors.js";
import { near } from "../support/assert-near.js";
import { geometry, seated } from "../support/fixtures.js";

const config = { geometry: { ...geometry, ball_radius: 0.015 } };
const upright = { x: 6, y: 84, width: 304, height: 448 };
const sideways = { x: 116, y: 50, width: 604, height: 287 };

function type(camera, ...keys) {
  for (const key of keys) assert.ok(pressZoomKey({ key }, camera));
  camera.advance(0, true);
}

test("a pinch keeps the cloth under the fingers, whichever way the table lies", () => {
  for (const box of [upright, sideways]) {
    const camera = new Camera(config, box);
    const from = camera.view.toScreen([0.8, 0.4]);
    camera.move(from, [200, 220], 3);
    near(
      [camera.view.scale / camera.whole.scale, ...camera.view.toScreen([0.8, 0.4])],
      [3, 200, 220],
    );
    near(camera.view.toTable([200, 220]), [0.8, 0.4]);
  }
});

test("a picture stretched from one view lies where the other would have drawn it", () => {
  const camera = new Camera(config, upright);
  camera.move([100, 200], [150, 300], 4);
  const [k, , , , dx, dy] = camera.whole.stretchTo(camera.view);
  near(along([dx, dy], camera.whole.toScreen([1.2, 0.1]), k), camera.view.toScreen([1.2, 0.1]));
});

test("the table cannot be dragged away, shrunk, or magnified without end", () => {
  const camera = new Camera(config, upright);
  camera.move([150, 300], [0, 0], 0.2);
  assert.deepEqual(camera.view.matrix, camera.whole.matrix);
  camera.move([150, 300], [150, 300], 1000);
  near(camera.view.scale * 0.015, 24);
  camera.move([150, 300], [90000, -90000]);
  const rim = rimOf(geometry);
  near(camera.view.toScreen([-rim, 1 + rim]), [6 + 40, 84 + 448 - 40]);
});

test("turning the phone keeps the zoom and what it was looking at", () => {
  const camera = new Camera(config, upright);
  camera.move(camera.view.toScreen([1.2, 0.5]), [158, 308], 4);
  camera.fit(config, sideways);
  near([camera.zoom, ...camera.view.centre], [4, 1.2, 0.5]);
});

test("the keys step in and out, and 0 shows the whole table", () => {
  const camera = new Camera(config, upright);
  type(camera, "+", "=", "+", "-");
  near(camera.view.zoom, 2.25);
  type(camera, "-", "-");
  assert.equal(camera.view.zoom, 1);
  type(camera, "+", "0");
  assert.deepEqual(camera.view.matrix, camera.whole.matrix);
});

test("a close-up shows all of a short shot, and the contact of a long one", () => {
  for (const [cueBall, shown] of [
    [[1.2, 0.3], true],
    [[0.1, 0.3], false],
  ]) {
    const camera = new Camera(config, upright);
    camera.watch([cueBall, [1.8, 0.6]]);
    type(camera, "z");
    assert.ok(camera.view.zoom >= 2 && camera.view.shows([1.8, 0.6], 40));
    assert.equal(camera.view.shows(cueBall), shown);
    type(camera, "Z");
    assert.equal(camera.view.zoom, 1);
  }
});

test("a zoomed view goes after the aim only when it is asked to", () => {
  const camera = new Camera(config, upright);
  camera.watch([[0.3, 0.3]]);
  type(camera, "z");
  for (const asked of [false, true]) {
    if (asked) camera.follow();
    camera.watch([[1.8, 0.8]]);
    camera.advance(0, true);
    assert.equal(camera.view.shows([1.8, 0.8]), asked);
  }
});

test("the camera settles after a glide, and after a pinch only when it is let go", () => {
  const camera = new Camera(config, upright);
  const motions = (...times) => times.map((now) => camera.advance(now, false));
  camera.step(1);
  assert.deepEqual(motions(0, 0.1, 0.3), ["moving", "moving", "settled"]);
  camera.hold(true);
  camera.move([150, 300], [160, 300]);
  assert.deepEqual(motions(1, 2), ["moving", "held"]);
  camera.hold(false);
  assert.deepEqual(motions(2), ["settled"]);
});

test("the loupe never hides the line of aim, and seldom moves", () => {
  const { view } = new Camera(config, upright);
  const { play } = seated();
  let [spot, moves] = [null, 0];
  for (let degrees = 0; degrees < 360; degrees++) {
    play.adjust({ heading: (degrees * Math.PI) / 180 });
    const scene = composeScene(play, true);
    const { from, ghost } = scene.guide;
    const next = placeLoupe(scene, scene.guide, view, spot);
    if (spot && distance(spot, next) > 0) moves++;
    spot = next;
    for (let out = 0; out < distance(from, ghost); out += 0.02) {
      const pixel = view.toScreen(along(from, unit(play.cue.heading), out));
      assert.ok(distance(pixel, spot) > LOUPE_RADIUS, `at ${degrees}°`);
    }
  }
  assert.ok(moves <= 4, `${moves} moves`);
});
