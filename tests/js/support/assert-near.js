import assert from "node:assert/strict";

/** Asserts that two numbers, or two lists of them, agree. */
export function near(actual, expected, tolerance = 1e-9) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  assert.equal(got.length, wanted.length);
  const close = got.every((value, index) => Math.abs(value - wanted[index]) <= tolerance);
  assert.ok(close, `${got} is not within ${tolerance} of ${wanted}`);
}
