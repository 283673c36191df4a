/**
 * How far a ball has turned since it was racked, as a unit quaternion in the table's axes.
 * @typedef {[w: number, x: number, y: number, z: number]} Attitude
 * @typedef {[number, number, number]} Vector
 */

/** @type {Attitude} */
export const UNTURNED = [1, 0, 0, 0];

/**
 * @param {Attitude} attitude
 * @param {Vector} spin rad/s
 * @param {number} seconds
 * @returns {Attitude}
 */
export function spun(attitude, spin, seconds) {
  const rate = Math.hypot(spin[0], spin[1], spin[2]);
  if (rate === 0) return attitude;
  const half = (rate * seconds) / 2;
  const share = Math.sin(half) / rate;
  const [a, b, c, d] = [Math.cos(half), spin[0] * share, spin[1] * share, spin[2] * share];
  const [w, x, y, z] = attitude;
  return [
    a * w - b * x - c * y - d * z,
    a * x + b * w + c * z - d * y,
    a * y - b * z + c * w + d * x,
    a * z + b * y - c * x + d * w,
  ];
}

/**
 * Where a mark on the ball has been carried to.
 * @param {Attitude} attitude
 * @param {Vector} mark
 * @returns {Vector}
 */
export function carried([w, x, y, z], [a, b, c]) {
  const [p, q, r] = [2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)];
  return [a + w * p + y * r - z * q, b + w * q + z * p - x * r, c + w * r + x * q - y * p];
}

/**
 * Nobody racks with every number dead level; each ball leans a little, and always the same way.
 * @param {string} name
 */
export function racked(name) {
  const key = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7);
  return spun(UNTURNED, [Math.sin(key * 1.7), Math.sin(key * 2.9), 1.5 * Math.sin(key * 4.3)], 0.2);
}
