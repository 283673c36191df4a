/**
 * What the tournament routes answer.
 *
 * @import * as Api from "#api"
 * @typedef {Api.TournamentCall} Call
 * @typedef {Api.FixtureSlot} Slot
 * @typedef {Api.Fixture} Fixture
 * @typedef {Api.Entrant} Entrant
 * @typedef {Api.TournamentMe} Me
 *
 * @typedef {Api.Tournament} Tournament
 */
export {};
