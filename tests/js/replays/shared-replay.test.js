import assert from "node:assert/strict";
import { test } from "node:test";
import { RecordingPlayer } from "../../../static/js/board/playback/recording-player.js";
import { SharedReplay } from "../../../static/js/replays/shared-replay.js";
import { geometry, shot } from "../support/fixtures.js";

const settle = () => new Promise(setImmediate);

/** Two shots, the first of them playing. An interval lasts until the test ends it. */
async function playing() {
  const intervals = [];
  const server = {
    get: async () => ({ ok: true, status: 200, content: { balls: {}, ...shot(1) } }),
    wait: async (seconds) => seconds > 1 && new Promise((resolve) => intervals.push(resolve)),
  };
  const shots = [1, 2].map((number) => ({ number, before: number - 1, after: number }));
  const recordingPlayer = new RecordingPlayer({ geometry });
  const sharedReplay = new SharedReplay({ code: "1abc", shots }, recordingPlayer, server, () => {});
  sharedReplay.open(1);
  sharedReplay.roll();
  await settle();
  function playOut() {
    for (const now of [0, 100]) {
      recordingPlayer.advance(now);
      sharedReplay.follow();
    }
  }
  async function endInterval() {
    intervals.shift()?.();
    await settle();
  }
  return { sharedReplay, recordingPlayer, playOut, endInterval };
}

test("a match plays through to its end, and the score waits for the balls", async () => {
  const { sharedReplay, recordingPlayer, playOut, endInterval } = await playing();
  assert.deepEqual([recordingPlayer.playing, sharedReplay.score], [true, 0]);
  playOut();
  assert.deepEqual([sharedReplay.index, sharedReplay.score], [0, 1]);
  await endInterval();
  assert.deepEqual([sharedReplay.index, recordingPlayer.playing], [1, true]);
  playOut();
  await endInterval();
  assert.deepEqual(
    [sharedReplay.index, recordingPlayer.playing, sharedReplay.score],
    [1, false, 2],
  );
});

test("scrubbing back or turning it off in the interval keeps the shot", async () => {
  for (const stay of [
    ({ recordingPlayer }) => recordingPlayer.seek(0.2),
    (s) => Object.assign(s, { playsOn: false }),
  ]) {
    const { sharedReplay, playOut, endInterval } = await playing();
    playOut();
    stay(sharedReplay);
    await endInterval();
    assert.equal(sharedReplay.index, 0);
  }
});

test("stepping keeps a match playing, or paused", async () => {
  const { sharedReplay, recordingPlayer } = await playing();
  sharedReplay.go(1);
  assert.equal(recordingPlayer.playing, true);
  recordingPlayer.pause();
  sharedReplay.go(0);
  assert.equal(recordingPlayer.atStart, true);
});
