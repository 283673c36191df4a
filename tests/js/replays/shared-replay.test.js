import assert from "node:assert/strict";
import { test } from "node:test";
import { Reel } from "../../../static/js/board/playback/recording-player.js";
import { Screening } from "../../../static/js/replays/shared-replay.js";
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
  const reel = new Reel({ geometry });
  const screening = new Screening({ code: "1abc", shots }, reel, server, () => {});
  screening.open(1);
  screening.roll();
  await settle();
  function playOut() {
    for (const now of [0, 100]) {
      reel.advance(now);
      screening.follow();
    }
  }
  async function endInterval() {
    intervals.shift()?.();
    await settle();
  }
  return { screening, reel, playOut, endInterval };
}

test("a match plays through to its end, and the score waits for the balls", async () => {
  const { screening, reel, playOut, endInterval } = await playing();
  assert.deepEqual([reel.playing, screening.score], [true, 0]);
  playOut();
  assert.deepEqual([screening.index, screening.score], [0, 1]);
  await endInterval();
  assert.deepEqual([screening.index, reel.playing], [1, true]);
  playOut();
  await endInterval();
  assert.deepEqual([screening.index, reel.playing, screening.score], [1, false, 2]);
});

test("scrubbing back or turning it off in the interval keeps the shot", async () => {
  for (const stay of [({ reel }) => reel.seek(0.2), (s) => Object.assign(s, { playsOn: false })]) {
    const { screening, playOut, endInterval } = await playing();
    playOut();
    stay(screening);
    await endInterval();
    assert.equal(screening.index, 0);
  }
});

test("stepping keeps a match playing, or paused", async () => {
  const { screening, reel } = await playing();
  screening.go(1);
  assert.equal(reel.playing, true);
  reel.pause();
  screening.go(0);
  assert.equal(reel.atStart, true);
});
