import assert from "node:assert/strict";
import { test } from "node:test";
import { View } from "../../../static/js/board/2d/view.js";
import { Sight } from "../../../static/js/board/3d/sight.js";
import { angled, behind, overhead } from "../../../static/js/board/3d/stances.js";
import { pocketName, pocketNameFromBehind } from "../../../static/js/board/state/names.js";
import { geometry as plain } from "../support/fixtures.js";

const middles = [-0.05, 1.05].map((y) => ({ centre: [1, y], radius: 0.06 }));
const geometry = { ...plain, pockets: [...plain.pockets, ...middles] };
const BOXES = [
  { x: 0, y: 0, width: 1000, height: 600 },
  { x: 0, y: 0, width: 330, height: 600 },
];
const namesFrom = (ball, heading) =>
  geometry.pockets.map((_, pocket) => pocketNameFromBehind(geometry, pocket, ball, heading));

test("from behind the cue, pockets are named as the player sees them", () => {
  const up = ["rear right", "far right", "rear left", "far left", "near right", "near left"];
  assert.deepEqual(namesFrom([0.5, 0.5], 0), up);
  const down = ["front left", "far rear left", "front right", "far rear right"];
  assert.deepEqual(namesFrom([0.5, 0.5], Math.PI).slice(0, 4), down);
  assert.equal(namesFrom([1, 0.5], Math.PI / 2)[5], "straight-ahead");
});

test("from any place and at any angle, each has its own name, whose side is the screen's", () => {
  const [box] = BOXES;
  const places = [0.03, 0.4, 1, 1.97].flatMap((x) => [0.03, 0.3, 0.97].map((y) => [x, y]));
  for (const ball of places) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
      const names = namesFrom(ball, angle);
      assert.equal(new Set(names).size, 6, names.join());
      const sight = new Sight(behind(geometry, box, { ball, angle, elevation: 0 }, "cue"), box, 0);
      geometry.pockets.forEach(({ centre }, pocket) => {
        const side = sight.toScreen(centre)[0] < box.width / 2 ? "left" : "right";
        assert.match(names[pocket], new RegExp(`^[a-z ]*(${side}|straight-ahead)$`));
      });
    }
  }
});

test("the 3D views of the whole table have each pocket where the flat view names it", () => {
  for (const box of BOXES) {
    const whole = new View(geometry, box);
    for (const stance of [
      overhead(geometry, whole),
      angled({ geometry, display: [1600, 1000] }, whole),
    ]) {
      const sight = new Sight(stance, box, 0);
      const middle = sight.toScreen([1, 0.5]);
      geometry.pockets.forEach(({ centre }, pocket) => {
        const words = pocketName(geometry, pocket, (at) => whole.toScreen(at)).split(" ");
        const [right, down] = sight
          .toScreen(centre)
          .map((pixel, axis) => Math.round(pixel - middle[axis]));
        assert.equal(words[0], down === 0 ? "middle" : down < 0 ? "top" : "bottom");
        assert.equal(words[1], right === 0 ? "middle" : right < 0 ? "left" : "right");
      });
    }
  }
});
