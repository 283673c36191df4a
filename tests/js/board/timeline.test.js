import assert from "node:assert/strict";
import { test } from "node:test";
import { THRUST_TIME, Timeline } from "../../../static/js/board/playback/timeline.js";
import { near } from "../support/assert-near.js";
import { segment, shot, snapshot } from "../support/fixtures.js";

const after = (version, more) => snapshot({ version, pending_shot: shot(version, more) });

function watching(...snapshots) {
  const timeline = new Timeline(snapshot(), 0);
  for (const each of snapshots) timeline.receive(each, 0);
  return timeline;
}

test("news waits until the balls have stopped", () => {
  const timeline = watching(after(2));
  timeline.advance(2);
  assert.equal(timeline.shown.version, 1);
  timeline.advance(2.1);
  assert.equal(timeline.shown.version, 2);
  assert.equal(timeline.playback, null);
});

test("other news that comes in mid-shot waits too, and does not restart the shot", () => {
  const timeline = watching(after(2));
  timeline.receive({ ...after(2), version: 3 }, 1);
  timeline.receive(snapshot({ version: 4 }), 1.5);
  assert.equal(timeline.shown.version, 1);
  timeline.advance(2.1);
  assert.equal(timeline.shown.version, 4);
});

test("a shot that arrives during another plays after it, with the news of the first", () => {
  const timeline = watching(after(2), after(3, { elapsed: -2 }));
  timeline.advance(2.1);
  assert.equal(timeline.shown.version, 2);
  assert.equal(timeline.playback.shot.number, 3);
  near(timeline.playback.startsAt, 2 + 2 * THRUST_TIME);
});

test("a tab that was hidden through two shots comes back to the end of both", () => {
  const timeline = watching(after(2), after(3));
  timeline.advance(60);
  assert.equal(timeline.shown.version, 3);
  assert.equal(timeline.playback, null);
});

test("skipping releases the news, and leaves the balls turned as watching would", () => {
  const [skipped, watched] = [watching(after(2)), watching(after(2))];
  skipped.skip();
  watched.poses(1);
  watched.advance(3);
  assert.equal(skipped.shown.version, 2);
  const attitude = (timeline) => timeline.poses(3).find(({ name }) => name === "cue").attitude;
  near(attitude(skipped), attitude(watched));
});

test("a skipped shot is not played again when a poll repeats it", () => {
  const timeline = watching(after(2));
  timeline.skip();
  timeline.receive(after(2, { elapsed: 1 }), 1);
  assert.equal(timeline.playback, null);
});

test("an old snapshot is never applied again", () => {
  const timeline = watching(snapshot({ version: 5 }), after(2));
  assert.equal(timeline.shown.version, 5);
  assert.equal(timeline.playback, null);
});

test("a shot heard of late is joined where it has got to", () => {
  near(watching(after(2, { elapsed: 1.8 })).poses(0)[0].at, [0.86, 0.5]);
});

test("a page opened during the winning shot joins it, and keeps the outcome to itself", () => {
  const paths = { ...shot(1).paths, 8: [segment(0, [1, 1])] };
  const won = snapshot({
    phase: "finished",
    pool: 0,
    pending_shot: shot(9, { elapsed: 1, paths }),
    potted_order: ["3", "8"],
    result: { winner: "ann", pool: 100 },
    seed: { hash: "hash", value: "secret" },
    me: { username: "ann", seat: 0, balance: 1050 },
  });
  const timeline = new Timeline(won, 0);
  near(timeline.poses(0).find(({ name }) => name === "cue").at, [0.7, 0.5]);
  const { phase, result, pool, potted_order, me, seed } = timeline.shown;
  assert.deepEqual(
    [phase, result, pool, potted_order, me.balance, seed.value],
    ["playing", null, 100, ["3"], 950, null],
  );
  timeline.advance(1);
  assert.equal(timeline.shown, won);
});
