import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { composeScene } from "../../../static/js/board/controller/scene-builder.js";
import { speedOf } from "../../../static/js/board/state/cue.js";
import { seat, seated, snapshot } from "../support/fixtures.js";

const seats = [seat("ann", { pot_chance: true }), seat("bob")];

function vip(more) {
  const table = seated(snapshot({ seats, ...more }));
  table.play.changed = () => table.play.odds.follow();
  table.play.changed();
  return table;
}

async function answer({ sent }, chance) {
  sent.at(-1).answer({ chance, route: "direct" });
  await settled();
}

test("only a VIP whose turn it is asks", () => {
  assert.equal(vip({ seats: [seat("ann"), seat("bob", { pot_chance: true })] }).sent.length, 0);
  assert.equal(vip({ turn: 1 }).sent.length, 0);
  assert.equal(vip().sent[0].fields.speed, speedOf(0.5));
});

test("a moving cue has one question open, and the next is about where it stopped", async () => {
  const table = vip();
  for (const heading of [0.01, 0.02, 0.03]) table.play.adjust({ heading, power: 0.3 });
  assert.equal(table.sent.length, 1);
  await answer(table, 0.9);
  assert.equal(table.play.odds.latest.fresh, false);
  assert.ok(Math.abs(table.sent[1].fields.angle - 0.03) < 1e-9);
  assert.equal(table.sent[1].fields.speed, speedOf(0.3));
  await answer(table, 0.4);
  assert.deepEqual(table.play.odds.latest, { chance: 0.4, route: "direct", fresh: true });
  assert.equal(table.sent.length, 2);
});

test("there is no figure for a ball that may not be hit, nor from an earlier turn", async () => {
  const table = vip();
  await answer(table, 0.9);
  assert.equal(composeScene(table.play, true).odds.chance, 0.9);
  table.play.aimAt([0.5, 0.8]);
  assert.equal(composeScene(table.play, true).odds, null);
  table.play.receive(snapshot({ seats, version: 2, moves: 4 }));
  assert.equal(table.play.odds.latest, null);
});
