/**
 * Command scopes: keys for the turn, rack or offer in which a player gave a command. A command is
 * sent only while its scope lasts, however long the connection was down.
 * @import { Snapshot } from "./protocol.js"
 */

/** One rack, or the pause before the next, on one set of terms. @param {Snapshot} snapshot */
export const rackOf = ({ match, round, phase, offer }) =>
  `${match.id}/${round}/${phase}/${JSON.stringify(offer)}`;

/** One chance to shoot or to choose. @param {Snapshot} snapshot */
export const turnOf = (snapshot) =>
  [
    rackOf(snapshot),
    snapshot.moves,
    snapshot.turn,
    snapshot.choices,
    ...snapshot.seats.map((seat) => seat?.time_fouls),
  ].join("/");
