/**
 * Names for the moment in which a player decided something. A command is only ever sent within its
 * own occasion, however long the connection was down.
 * @import { Snapshot } from "./protocol.js"
 */

/** One rack, or the pause before the next, at one price. @param {Snapshot} snapshot */
export const rackOf = ({ match, phase, stake }) => `${match.id}/${phase}/${stake}`;

/** One chance to shoot. @param {Snapshot} snapshot */
export const turnOf = (snapshot) =>
  [
    rackOf(snapshot),
    snapshot.moves,
    snapshot.turn,
    ...snapshot.seats.map((seat) => seat?.time_fouls),
  ].join("/");
