import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt, rolled } from "../../../static/js/board/playback/path.js";
import { FALL_TIME, Playback } from "../../../static/js/board/playback/playback.js";
import { carried, UNTURNED } from "../../../static/js/board/state/attitude.js";
import { distance } from "../../../static/js/board/state/vectors.js";
import { near } from "../support/assert-near.js";
import { geometry, RADIUS, segment, shot } from "../support/fixtures.js";

const played = (record) => new Playback(record, geometry, 10, new Map([["cue", UNTURNED]]));

test("a position is the quadratic of the segment in force, height included", () => {
  const path = [
    segment(0, [0, 0]),
    segment(1, [1, 0.5], { velocity: [2, 0, 1], acceleration: [-1, 0, -10] }),
  ];
  near(positionAt(path, 1.1), [1.195, 0.5, 0.05]);
});

test("a rolling ball carries its top forwards, by its distance over its radius", () => {
  const quarterTurn = ((Math.PI / 2) * RADIUS) / 0.2;
  const [pose] = played(shot(1)).poses(10 + quarterTurn);
  near(carried(pose.attitude, [0, 0, 1]), [1, 0, 0]);
});

test("side spin runs down to nothing and does not reverse", () => {
  const path = [segment(0, [0, 0], { spin: [0, 0, 2], spinRate: [0, 0, -2] }), segment(5, [0, 0])];
  near(carried(rolled(UNTURNED, path, 0, 5), [1, 0, 0]), [Math.cos(1), Math.sin(1), 0], 1e-3);
});

test("one late frame shows what a hundred punctual ones would", () => {
  const [smooth, late] = [played(shot(1)), played(shot(1))];
  for (let frame = 0; frame < 100; frame++) smooth.poses(10 + frame * 0.015);
  const [[a], [b]] = [smooth.poses(11.5), late.poses(11.5)];
  near(a.at, b.at);
  near(a.attitude, b.attitude);
});

test("a potted ball falls from where it left the cloth, without a jump, and is then gone", () => {
  const lip = [1.99, 0.01];
  const playback = played(
    shot(1, {
      duration: 1,
      paths: { cue: [segment(0, [1.49, 0.51], { velocity: [0.5, -0.5, 0] }), segment(1, lip)] },
      events: [{ t: 1, type: "pocket", balls: ["cue"], pocket: 1 }],
    }),
  );
  near(playback.endsAt, 11 + FALL_TIME);
  near(playback.poses(11.001)[0].at, lip, 0.001);
  const [sinking] = playback.poses(11.3);
  assert.ok(distance(sinking.at, geometry.pockets[1].centre) < 0.01);
  assert.ok(sinking.gone > 0.5);
  assert.deepEqual(playback.poses(12), []);
});

test("a ball that leaves the table flies on as it vanishes", () => {
  const playback = played(
    shot(1, {
      duration: 1,
      paths: { cue: [segment(0, [0.1, 0.5], { velocity: [2, 0, 0] }), segment(1, [2.1, 0.5])] },
      events: [{ t: 1, type: "off_table", balls: ["cue"] }],
    }),
  );
  near(playback.poses(11.1)[0].at, [2.3, 0.5]);
});
