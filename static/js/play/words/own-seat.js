/**
 * What a page says of a seat that its player has at another table.
 *
 * @import * as Api from "#api"
 * @typedef {Api.OwnSeat} OwnSeat
 *
 * @typedef {object} SeatNotice
 * @property {"turn" | "playing" | "ended" | "seated"} kind
 * @property {string} title
 * @property {string} words
 * @property {string} label
 * @property {string} address
 */

/**
 * @param {OwnSeat | null} seat
 * @param {OwnSeat | null} lastInPlay the seat as this page last saw it during a match
 * @returns {SeatNotice | null}
 */
export function seatNoticeOf(seat, lastInPlay) {
  if (!seat) {
    if (!lastInPlay) return null;
    const way = { label: "See the result", address: "/matches/" };
    return { kind: "ended", title: "Your match has ended", words: lastInPlay.table_name, ...way };
  }
  const { table, table_name, phase, opponent, is_held, time_left } = seat;
  const way = { label: "Back to your table", address: `/tables/${table}/` };
  if (phase === "playing") {
    const words = `Against ${opponent} at ${table_name}.`;
    return time_left === null
      ? { kind: "playing", title: "Your match is in play", words, ...way }
      : { kind: "turn", title: "Your shot", words: `${words} The clock is running.`, ...way };
  }
  if (is_held) {
    const words = `${table_name}. The match starts as soon as your opponent sits down.`;
    return { kind: "seated", title: "Your seat is kept", words, ...way };
  }
  const words = `${table_name} holds your seat only briefly while you are away.`;
  return phase === "finished" && lastInPlay
    ? { kind: "ended", title: "Your match has ended", words, ...way }
    : { kind: "seated", title: "You have a seat", words, ...way };
}
