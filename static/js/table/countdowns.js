/**
 * The server's deadlines, counted down between its messages.
 * @import { Snapshot } from "./protocol.js"
 */

/** Seconds before an idle seat is lost at which its player is warned. */
const SEAT_WARNING = 60;

/**
 * @param {Snapshot} snapshot
 * @param {number} age seconds since it arrived
 */
export function moveTimeLeft({ time_left, clock_starts_in }, age) {
  if (time_left === null) return null;
  return Math.max(0, time_left - Math.max(0, age - clock_starts_in));
}

/**
 * Seconds until this player loses their seat, once that is near enough to tell them.
 * @param {Snapshot} snapshot
 * @param {number} age
 */
export function seatTimeLeft({ seats, me }, age) {
  const expires = me.seat === null ? null : seats[me.seat]?.seat_expires_in;
  if (typeof expires !== "number" || expires - age > SEAT_WARNING) return null;
  return Math.max(0, expires - age);
}

/**
 * For each seat, the seconds for which it is still held, or null unless its player is away.
 * @param {Snapshot} snapshot
 * @param {(number | null)[]} idle each seat's silence, as last reported
 * @param {number} age seconds since that report
 */
export function holdTimesLeft({ seats, me, mode, config }, idle, age) {
  if (mode === "hotseat") return [null, null];
  return seats.map((seat, index) => {
    const silence = idle[index] ?? 0;
    if (!seat || index === me.seat || silence <= config.present_within) return null;
    return Math.max(0, config.hold_time - silence - age);
  });
}
