import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { noteSolve, sendSolves, standingOf, unsent } from "../../static/js/offline/progress.js";

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};
beforeEach(() => stored.clear());

const solve = (key, stars, more) => ({ kind: "drill", key, stars, strokes: [{}], ...more });

test("the best solve of each drill waits, with its last strokes; a daily shot does not", () => {
  noteSolve(solve("a", 1, { strokes: [1, 2, 3, 4, 5, 6] }));
  assert.deepEqual(unsent().a.strokes, [3, 4, 5, 6]);
  for (const each of [solve("a", 3), solve("a", 2), solve("7", 3, { kind: "daily" })]) {
    noteSolve(each);
  }
  assert.deepEqual(unsent(), { a: solve("a", 3) });
  assert.equal(standingOf({ kind: "drill", key: "a" }).stars, 3);
});

test("a solve is sent until the server has entered it or found it wrong", async () => {
  const statuses = { a: 200, b: 400, c: 0, d: 200 };
  for (const key of Object.keys(statuses)) noteSolve(solve(key, 2));
  const post = async (_, { key }) => ({ ok: statuses[key] === 200, status: statuses[key] });
  assert.equal(await sendSolves(post), 1);
  assert.deepEqual(Object.keys(unsent()), ["c", "d"]);
  statuses.c = 200;
  assert.equal(await sendSolves(post), 2);
  assert.equal(stored.has("offline-unsent"), false);
});

test("what is damaged, or of another format, counts as absent", () => {
  for (const text of ["{", "null", '{"format": 2, "value": {"a": 1}}']) {
    stored.set("offline-unsent", text);
    assert.deepEqual(unsent(), {});
  }
});
