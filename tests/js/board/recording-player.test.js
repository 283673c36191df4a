import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LEAD_IN,
  RecordingPlayer,
  SLOW,
} from "../../../static/js/board/playback/recording-player.js";
import { trailsOf } from "../../../static/js/board/viewer/trails.js";
import { near } from "../support/assert-near.js";
import { geometry, segment, shot } from "../support/fixtures.js";

const take = (more, aim) => ({
  recording: { balls: { cue: [0.5, 0.5], 9: [0.5, 0.8] }, ...shot(1), ...more },
  ...aim,
});
const rolling = (from, velocity, seconds = 1) => [
  segment(0, from, { velocity: [...velocity, 0] }),
  segment(seconds, [from[0] + velocity[0] * seconds, from[1] + velocity[1] * seconds]),
];
const cueBall = (recordingPlayer) =>
  recordingPlayer.scene().balls.find(({ name }) => name === "cue");

function loaded(takes = { played: take() }) {
  const recordingPlayer = new RecordingPlayer({ geometry });
  recordingPlayer.show(takes);
  return recordingPlayer;
}

test("a position is shown as it stood, with the cue lined up and nothing moving", () => {
  const { balls, stick, moving } = loaded().scene();
  assert.deepEqual(
    Object.fromEntries(balls.map(({ name, at }) => [name, at])),
    take().recording.balls,
  );
  assert.deepEqual([stick.ball, stick.angle, moving], [[0.5, 0.5], 0, false]);
});

test("a recording runs against the clock, waits while paused, and stops at its end", () => {
  const recordingPlayer = loaded();
  recordingPlayer.play();
  for (const now of [100, 101 + LEAD_IN]) recordingPlayer.advance(now);
  near(cueBall(recordingPlayer).at, [0.7, 0.5]);
  recordingPlayer.pause();
  recordingPlayer.advance(200);
  recordingPlayer.play();
  recordingPlayer.advance(300);
  near(cueBall(recordingPlayer).at, [0.7, 0.5]);
  recordingPlayer.advance(400);
  near(cueBall(recordingPlayer).at, [0.9, 0.5]);
  assert.equal(recordingPlayer.scene().moving, false);
  recordingPlayer.play();
  assert.equal(recordingPlayer.time, 0);
});

test("slow motion changes the pace without a jump", () => {
  const recordingPlayer = loaded();
  recordingPlayer.play();
  for (const now of [0, 1]) recordingPlayer.advance(now);
  recordingPlayer.setSlow(true);
  recordingPlayer.advance(2);
  assert.equal(recordingPlayer.time, 1 + SLOW);
});

test("seeking back shows what playing to that moment would, and keeps within the recording", () => {
  const [back, forth] = [loaded(), loaded()];
  back.seek(99);
  assert.equal(back.time, back.length);
  back.scene();
  for (const recordingPlayer of [back, forth]) recordingPlayer.seek(1.2);
  assert.deepEqual(back.scene(), forth.scene());
});

test("a bomb that has gone off is there again after a rewind", () => {
  const bomb = { kind: "bomb", at: [0.5, 0.8], radius: 0.2, to: null, ball: "9" };
  const events = [{ t: 1, type: "blast", balls: ["9"] }];
  const recordingPlayer = loaded({ played: take({ features: [bomb], events }) });
  recordingPlayer.seek(2);
  assert.deepEqual(recordingPlayer.scene().features, []);
  recordingPlayer.seek(1);
  assert.deepEqual(recordingPlayer.scene().features, [bomb]);
});

test("the better shot is marked, may come late, and is played from its own place", () => {
  const recordingPlayer = loaded();
  const elsewhere = { balls: { cue: [1, 0.2] }, paths: { cue: rolling([1, 0.2], [0.1, 0]) } };
  recordingPlayer.seek(1);
  recordingPlayer.compare(take(elsewhere, { ball: "9", pocket: 2 }));
  assert.equal(recordingPlayer.time, 1);
  recordingPlayer.lineUp("better");
  assert.deepEqual(recordingPlayer.scene().called, { ball: "9", pocket: 2 });
  near(cueBall(recordingPlayer).at, [1, 0.2]);
});

test("a bare table has nothing to play", () => {
  const recordingPlayer = loaded({});
  recordingPlayer.play();
  assert.deepEqual(
    [recordingPlayer.playing, recordingPlayer.length, recordingPlayer.scene().balls],
    [false, 0, []],
  );
});

test("trails follow the cue ball, the ball that it hits and any that drop, and no others", () => {
  const paths = Object.fromEntries(["cue", 1, 2, 3].map((name) => [name, rolling([0, 0], [1, 0])]));
  const events = [
    { t: 0.1, type: "ball", balls: ["cue", "1"] },
    { t: 0.2, type: "ball", balls: ["cue", "2"] },
    { t: 1, type: "pocket", balls: ["3"], pocket: 1 },
  ];
  const rests = trailsOf(take({ paths, events })).map(({ ball, rest }) => [ball, rest]);
  assert.deepEqual(Object.fromEntries(rests), { cue: [1, 0], 1: [1, 0], 3: null });
});

test("a trail tells a jump from a roll, and does not cross the cloth between portals", () => {
  const cue = [
    segment(0, [0, 0.5], { velocity: [1, 0, 1], acceleration: [0, 0, -10] }),
    segment(0.2, [0.2, 0.5], { velocity: [1, 0, 0] }),
    segment(0.3, [0.3, 0.5], { velocity: [1, 0, 0] }),
    segment(0.5, [1.5, 0.2], { velocity: [1, 0, 0] }),
    segment(0.6, [1.6, 0.2]),
  ];
  const [{ stretches }] = trailsOf(take({ paths: { cue } }));
  assert.deepEqual(
    stretches.map(({ airborne }) => airborne),
    [true, false, false],
  );
  near(stretches[1].points.at(-1), [0.5, 0.5]);
  near(stretches[2].points[0], [1.5, 0.2]);
});
