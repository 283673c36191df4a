import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ignoresVolume } from "../../../static/js/audio/radio/audio-player.js";
import { compose } from "../../../static/js/audio/radio/composer.js";
import { RadioHistory } from "../../../static/js/audio/radio/history.js";
import { Openverse, songOf } from "../../../static/js/audio/radio/openverse.js";
import { Playlist } from "../../../static/js/audio/radio/playlist.js";
import { Radio } from "../../../static/js/audio/radio/radio.js";
import { STATIONS } from "../../../static/js/audio/radio/stations.js";
import { TabLock } from "../../../static/js/audio/radio/tab-lock.js";
import { seeded } from "../../../static/js/audio/waves.js";
import { withStorage } from "../../../static/js/lib/storage.js";

const ORIGIN = "http://127.0.0.1:9";
const START = 1_800_000_000;

const result = (number, more) => ({
  title: `Song ${number}`,
  creator: `Artist ${number % 3}`,
  url: `https://songs.example/${number}`,
  license: "by",
  license_version: "4.0",
  ...more,
});

/** A radio on a clock that the test moves, which asks `answer` for each page. */
class Listener {
  now = START;
  requests = [];
  played = [];
  sleepers = [];
  stored = new Map();
  chance = seeded(5);
  isBandPlaying = false;
  plays = () => true;
  /** There are just 100 songs, by three artists. */
  answer = () => {
    const results = Array.from({ length: 20 }, () => result(Math.floor(100 * this.chance())));
    return Response.json({ page_count: 500, results });
  };

  constructor() {
    this.load();
  }

  /** A fresh page in the same browser. */
  load() {
    const { stored, chance } = this;
    const storage = {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    };
    const memory = new RadioHistory((use) => withStorage(() => use(storage)));
    const fetch = async (url) => {
      this.requests.push({ at: this.now - START, ...Object.fromEntries(url.searchParams) });
      return this.answer();
    };
    this.radio?.turn(false);
    this.radio = new Radio({
      openverse: new Openverse(`${ORIGIN}/v1/`, memory, { fetch, chance, now: () => this.now }),
      playlist: new Playlist(memory, chance),
      audioPlayer: { start: async () => this.plays(), ended: () => this.sleep(180), stop() {} },
      band: {
        start: () => Object.assign(this, { isBandPlaying: true }),
        stop: () => Object.assign(this, { isBandPlaying: false }),
      },
      sleep: (seconds) => this.sleep(seconds),
      changed: () => this.radio.song && this.played.push(this.radio.song),
    });
  }

  sleep(seconds) {
    return new Promise((wake) => this.sleepers.push({ at: this.now + seconds, wake }));
  }

  async listen(seconds) {
    const until = this.now + seconds;
    for (;;) {
      await setImmediate();
      this.sleepers.sort((a, b) => a.at - b.at);
      if (!(this.sleepers[0]?.at <= until)) break;
      const { at, wake } = this.sleepers.shift();
      this.now = at;
      wake();
    }
    this.now = until;
  }

  async turnOn(seconds) {
    this.radio.turn(true);
    await this.listen(seconds);
  }

  get times() {
    return this.requests.map(({ at }) => at);
  }
}

// Node has no `localStorage`, and the real `withStorage` is wanted for what it catches.
Object.defineProperty(globalThis, "localStorage", { value: null });

test("only a song that is CC BY or BY-SA, safe and creditable is taken", () => {
  assert.equal(songOf(result(1, { license: "by-sa" }), ORIGIN).licence, "CC BY-SA 4.0");
  const faults = [
    ...["by-nc", "by-nd", "by-nc-sa", "cc0", "constructor", null].map((license) => ({ license })),
    { mature: true },
    { unstable__sensitivity: ["sensitive_text"] },
    { creator: " " },
    { title: 7 },
    { url: "http://songs.example/1" },
    { duration: 3000 },
  ];
  for (const fault of faults) assert.equal(songOf(result(1, fault), ORIGIN), null);
  assert.equal(songOf(null, ORIGIN), null);
  const links = { creator_url: "http://a.example/", license_url: "https://b.example/" };
  const song = songOf(result(1, { ...links, foreign_landing_url: "javascript:0" }), ORIGIN);
  assert.deepEqual(song.links, { title: null, artist: null, licence: "https://b.example/" });
});

test("across reloads no song returns within 80, and no artist or search twice running", async () => {
  const listener = new Listener();
  for (let page = 0; page < 30; page++) {
    listener.load();
    await listener.turnOn(1000);
  }
  const { played, requests } = listener;
  assert.ok(played.length > 160);
  for (const [index, song] of played.entries()) {
    const before = played.slice(Math.max(0, index - 80), index);
    assert.ok(before.every(({ title }) => title !== song.title));
    assert.notEqual(before.at(-1)?.artist, song.artist);
  }
  const asked = new Set();
  for (const [index, { q, page, page_size, license, mature }] of requests.entries()) {
    assert.notEqual(q, requests[index - 1]?.q);
    assert.deepEqual([page_size, license, mature], ["20", "by,by-sa", undefined]);
    assert.ok(asked.has(q) || page === "1");
    asked.add(q);
  }
  assert.equal(Math.max(...requests.map(({ page }) => page)), 12);
});

test("a song is labelled with its own genre, or none, and never with the word that found it", async () => {
  const cases = [
    (word) => [["metal", word], word],
    (word) => [[`post${word}`, "metal"], `post${word}`],
    () => [null, undefined],
  ];
  for (const make of cases) {
    const listener = new Listener();
    const made = () => make(listener.requests.at(-1).q);
    listener.answer = () => Response.json({ results: [result(1, { genres: made()[0] })] });
    await listener.turnOn(1);
    assert.equal(listener.played[0].genre, made()[1]);
  }
});

test("where no song is of the genre sought, one of a genre not heard lately is chosen", async () => {
  const listener = new Listener();
  listener.answer = () => {
    const first = 20 * listener.requests.length;
    const genresOf = (n) => [n < 14 ? "metal" : `style ${first + n}`];
    const results = Array.from({ length: 20 }, (_, n) =>
      result(first + n, { genres: genresOf(n) }),
    );
    return Response.json({ results });
  };
  await listener.turnOn(180 * 8);
  assert.equal(new Set(listener.played.map(({ genre }) => genre)).size, 9);
});

test("nothing is asked while the radio is off", async () => {
  const listener = new Listener();
  listener.radio.turn(false);
  await listener.listen(100);
  assert.deepEqual(listener.requests, []);
  listener.answer = () => new Response("", { status: 400 });
  await listener.turnOn(10);
  listener.radio.turn(false);
  await listener.listen(1000);
  assert.deepEqual([listener.times, listener.isBandPlaying], [[100, 101, 102], false]);
});

const TROUBLES = {
  "a refusal": { answer: () => Response.json({ detail: "No." }, { status: 401 }) },
  "an answer of the wrong shape": { answer: () => Response.json({ results: [null, 3] }) },
  "songs that will not play": { plays: () => false },
};
for (const [name, trouble] of Object.entries(TROUBLES)) {
  test(`with ${name}, a station plays and the radio tries again every 40 s`, async () => {
    const listener = new Listener();
    const { answer, plays } = listener;
    await Object.assign(listener, trouble).turnOn(100);
    assert.deepEqual([listener.times, listener.isBandPlaying], [[0, 1, 2, 42, 82], true]);
    await Object.assign(listener, { answer, plays }).listen(30);
    assert.deepEqual([listener.radio.state, listener.isBandPlaying], ["song", false]);
  });
}

const OUTAGES = {
  "no network": () => Promise.reject(new TypeError("Failed to fetch")),
  "a server error": () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  "a 503 whose Retry-After is hidden": () => Response.json({ detail: "Busy." }, { status: 503 }),
};
for (const [name, answer] of Object.entries(OUTAGES)) {
  test(`after ${name}, not even a reload searches within 5 s`, async () => {
    const listener = Object.assign(new Listener(), { answer });
    for (let reload = 0; reload < 3; reload++) {
      listener.load();
      await listener.turnOn(1.5);
      assert.equal(listener.isBandPlaying, reload < 2);
    }
    await listener.listen(50);
    assert.deepEqual([listener.times, listener.isBandPlaying], [[0, 5, 45], true]);
  });
}

const LATER = new Date(1000 * (START + 100)).toUTCString();
const BARS = {
  "Retry-After in seconds": [{}, { status: 429, headers: { "Retry-After": "100" } }, 120],
  "Retry-After as a date": [{}, { status: 503, headers: { "Retry-After": LATER } }, 120],
  "a 429's words": [{ detail: "Expected available in 130 seconds." }, { status: 429 }, 160],
  "a bare 429": [{}, { status: 429 }, 80],
};
for (const [name, [body, head, next]] of Object.entries(BARS)) {
  test(`the radio stays away for ${name}, even after a reload`, async () => {
    const listener = new Listener();
    listener.answer = () => Response.json(body, head);
    await listener.turnOn(0);
    listener.load();
    await listener.turnOn(next);
    assert.deepEqual(listener.times.slice(0, 2), [0, next]);
  });
}

test("pressing Next again and again stays within 20 requests a minute", async () => {
  const listener = new Listener();
  await listener.turnOn(0);
  for (let press = 0; press < 110; press++) {
    if (listener.radio.state === "song") listener.radio.next();
    await listener.listen(0.5);
  }
  assert.equal(listener.requests.length, 20);
});

test("a day of listening stays within 200 requests", async () => {
  const listener = new Listener();
  await listener.turnOn(86000);
  assert.deepEqual([listener.requests.length, listener.isBandPlaying], [200, true]);
  await listener.listen(500);
  assert.equal(listener.radio.state, "song");
});

test("a damaged or foreign memory is ignored", async () => {
  for (const text of ["{", "null", '{"format":1,"songs":7}', '{"format":2}']) {
    const listener = new Listener();
    listener.stored.set("radio", text);
    await listener.turnOn(1);
    assert.equal(listener.radio.state, "song");
  }
});

test("a device that puts the volume back is known to ignore it", async () => {
  globalThis.CSS = { supports: () => false };
  globalThis.Audio = class {};
  assert.equal(await ignoresVolume(), false);
  globalThis.Audio = class {
    constructor() {
      queueMicrotask(() => Object.assign(this, { volume: 1 }));
    }
  };
  assert.equal(await ignoresVolume(), true);
});

test("every station stays in its key and its bars, and no two tunes are alike", () => {
  for (const station of STATIONS) {
    const tunes = [1, 2, 3, 4].map((seed) => compose(station, seeded(seed)));
    assert.equal(new Set(tunes.map((tune) => JSON.stringify(tune))).size, 4);
    for (const { key, bars, barLength } of tunes) {
      assert.ok(bars.length * barLength > 80);
      for (const { at, gain, rate, length = 1 } of bars.flat()) {
        assert.ok(at >= 0 && at < barLength && gain < 0.5 && length > 0);
        // Every pitched instrument is made at a C.
        const step = rate === undefined ? 0 : (Math.round(12 * Math.log2(rate)) + 120 - key) % 12;
        assert.ok([0, 2, 4, 5, 7, 9, 11].includes(step), `${station.name} strays`);
      }
    }
  }
});

test("where tabs cannot share a lock, the radio plays all the same", async () => {
  const refusing = { request: () => Promise.reject(new DOMException("", "SecurityError")) };
  for (const locks of [undefined, refusing]) {
    const tabLock = new TabLock(locks, () => {});
    tabLock.want(true);
    await setImmediate();
    assert.equal(tabLock.isHeld, true);
    tabLock.want(false);
    assert.deepEqual([tabLock.isHeld, tabLock.isAwaited], [false, false]);
  }
});
