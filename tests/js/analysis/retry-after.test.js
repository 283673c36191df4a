import assert from "node:assert/strict";
import { test } from "node:test";
import { Analysis } from "../../../static/js/analysis/analysis.js";
import { server } from "../../../static/js/replays/server.js";

test("an analysis is asked for again no sooner than the server says", async (t) => {
  const refusal = (status, seconds) =>
    Response.json({ detail: "Wait." }, { status, headers: { "Retry-After": seconds } });
  const done = Response.json({ state: "done", done: 0, shots: [], players: null });
  const [answers, waits] = [[refusal(429, "10"), refusal(503, "2"), done], []];
  t.mock.method(globalThis, "fetch", async () => answers.shift());
  const wait = async (seconds) => waits.push(seconds);
  await new Analysis({ id: 1 }, { ...server, wait }, () => {}).look();
  assert.deepEqual(waits, [10, 3]);
});
