import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { currentOwner, put, take } from "../../../static/js/offline/local-storage.js";
import { DAY, Progress } from "../../../static/js/offline/progress.js";
import { sync } from "../../../static/js/offline/sync.js";

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};
beforeEach(() => stored.clear());

const [ANN, BOB, GUEST] = ["person", "person", "guest"].map((kind, n) => ({ id: n + 1, kind }));
const TODAY = new Date().toISOString().slice(0, 10);
const UNTRIED = { misses: 0, hinted: false };

const drill = (key, more) => ({ kind: "drill", key, ...more });
const solve = (key, stars, more) => drill(key, { stars, strokes: [{}], ...more });
const standing = (key, more) => ({ key, stars: 0, hinted_on: null, unfinished: UNTRIED, ...more });
const here = () => new Progress(currentOwner());

/** Opens an online page as that player, and returns what it sent. */
async function visit(player, { drills = [], answer = () => 200, canPost = true } = {}) {
  const sent = [];
  await sync({
    get: async () => ({ ok: true, content: { player, drills } }),
    async post(_, report) {
      sent.push(JSON.parse(JSON.stringify(report)));
      const status = answer(report);
      return { ok: status === 200, status };
    },
    canPost: () => canPost,
  });
  return sent;
}
const keysOf = (reports) => reports.map(({ key }) => key);

test("the best solve of each drill waits, with its last strokes; a daily shot does not", () => {
  here().noteSolve(solve("a", 1, { strokes: [1, 2, 3, 4, 5, 6] }));
  assert.deepEqual(here().unsent.a.strokes, [3, 4, 5, 6]);
  for (const each of [solve("a", 3), solve("a", 2), solve("7", 3, { kind: "daily" })]) {
    here().noteSolve(each);
  }
  assert.deepEqual(here().unsent, { a: solve("a", 3) });
  assert.equal(here().standingOf(drill("a")).stars, 3);
});

test("a solve is sent until the server has entered it or found it wrong", async () => {
  const statuses = { a: 200, b: 400, c: 0, d: 200 };
  const answer = ({ key }) => statuses[key];
  for (const key of Object.keys(statuses)) here().noteSolve(solve(key, 2));
  await visit(ANN, { answer });
  assert.deepEqual(Object.keys(here().unsent), ["c", "d"]);
  statuses.c = 200;
  assert.deepEqual(keysOf(await visit(ANN, { answer })), ["c", "d"]);
  assert.deepEqual(await visit(ANN), []);
});

test("misses and Show me go to the account, and only a solve wipes out misses", async () => {
  await visit(ANN);
  for (const misses of [2, 0]) here().noteUnfinished(drill("a", { misses, hinted: false }));
  here().noteHint(drill("b"));
  assert.deepEqual(await visit(ANN, { drills: [standing("a")] }), [
    { key: "a", unfinished: { misses: 2, hinted: false } },
    { key: "b", hinted_on: TODAY },
  ]);
  here().noteUnfinished(drill("a", { misses: 3, hinted: true }));
  here().noteSolve(solve("a", 1));
  assert.deepEqual((await visit(ANN))[0].unfinished, UNTRIED);
});

test("the account's stars, misses and Show me come to the device, and replace a stale table", async () => {
  await visit(ANN);
  put("shot", { kept: "before the hint", wish: drill("a") }, ANN.id);
  const unfinished = { misses: 2, hinted: true };
  const drills = [standing("a", { stars: 2, hinted_on: TODAY, unfinished })];
  assert.deepEqual(await visit(ANN, { drills }), []);
  const hintedOn = Math.floor(Date.now() / DAY);
  assert.deepEqual(here().standingOf(drill("a")), { stars: 2, hintedOn, unfinished });
  assert.equal(here().wasHinted(drill("a")), true);
  assert.deepEqual(take("shot", ANN.id), { wish: drill("a") });
});

test("what another tab plays while a report is on its way is sent next time", async () => {
  await visit(ANN);
  here().noteSolve(solve("a", 1));
  await visit(ANN, { answer: () => here().noteSolve(solve("a", 3, { attempts: 1 })) ?? 200 });
  assert.equal((await visit(ANN))[0].attempts, 1);
});

test("two accounts on one browser get nothing of each other's", async () => {
  await visit(ANN, { drills: [standing("a", { stars: 3 })] });
  here().noteSolve(solve("b", 2));
  here().noteHint(drill("c"));
  put("shot", { kept: "hers" }, ANN.id);
  for (const other of [null, BOB]) {
    assert.deepEqual(await visit(other), []);
    for (const key of "abc") assert.deepEqual(here().standingOf(drill(key)), {});
    assert.equal(take("shot", currentOwner()), null);
  }
  assert.deepEqual(keysOf(await visit(ANN)), ["b", "c"]);
  await visit(null);
  assert.deepEqual([...stored.keys()], ["offline-player"]);
});

test("what a visitor or a guest had yet to send goes to the next player, and to no other", async () => {
  for (const first of [null, GUEST]) {
    await visit(first, { canPost: false });
    here().noteSolve(solve("a", 2));
    here().noteUnfinished(drill("b", { misses: 1, hinted: false }));
    assert.deepEqual(keysOf(await visit(ANN)), ["a", "b"]);
    assert.deepEqual(await visit(BOB), []);
  }
});

test("what the first release stored opens whole, and goes to whoever is logged in", async (t) => {
  const file = new URL("../../game/offline/stored_in_a_browser.json", import.meta.url);
  for (const entry of Object.entries(JSON.parse(readFileSync(file)))) stored.set(...entry);
  const [table, shot, { "straight-in": solved }] = ["table", "shot", "unsent"].map((it) =>
    take(it),
  );
  t.mock.timers.enable({ apis: ["Date"], now: here().standingOf(drill("across")).hintedOn * DAY });
  assert.equal(here().standingOf(solved).stars, 2);

  const [first, second] = await visit(ANN);
  assert.deepEqual([first.strokes, second.key], [solved.strokes, "across"]);
  assert.equal(here().standingOf(solved).stars, 2);
  assert.equal(here().wasHinted(drill("across")), true);
  assert.ok(table.kept && shot.kept);
  assert.deepEqual([take("table", ANN.id), take("shot", ANN.id)], [table, shot]);
  assert.deepEqual(take("preferences"), { left_handed: true });
});

test("what is damaged, or of another format, counts as absent", () => {
  for (const text of ["{", "null", '{"format": 2, "value": {"a": 1}}']) {
    stored.set("offline-unsent", text);
    assert.deepEqual(here().unsent, {});
  }
});
