/**
 * Where the fixtures of one side of a bracket go, in columns and rows.
 * @import { Fixture } from "./protocol.js"
 *
 * @typedef {{fixture: Fixture, column: number, row: number, feeders: Spot[]}} Spot
 */

/** The titles of the rounds, in order. @param {Fixture[]} fixtures */
export const roundsOf = (fixtures) => [...new Set(fixtures.map(({ title }) => title))];

/**
 * Each fixture sits midway between those whose winners it takes. Leaving out the rounds before
 * `from` closes up the rest, which is what makes a large draw readable on a phone.
 * @param {Fixture[]} fixtures in the order of their numbers @param {number} from
 */
export function layOut(fixtures, from) {
  const rounds = roundsOf(fixtures).slice(from);
  const shown = fixtures.filter(({ title }) => rounds.includes(title));
  /** @type {Spot[]} */
  const spots = [];
  let rows = 0;

  /** @param {Fixture} fixture @returns {Spot} */
  function place(fixture) {
    const feeders = fixture.slots
      .flatMap(({ winner_of }) => shown.filter(({ number }) => number === winner_of))
      .map(place);
    const row = feeders.length ? (feeders[0].row + feeders[feeders.length - 1].row) / 2 : rows++;
    const spot = { fixture, column: rounds.indexOf(fixture.title), row, feeders };
    spots.push(spot);
    return spot;
  }

  place(shown[shown.length - 1]);
  spots.sort((a, b) => a.fixture.number - b.fixture.number);
  return { rounds, rows, spots };
}
