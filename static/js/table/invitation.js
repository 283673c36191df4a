/**
 * What the card in the middle of the table says and offers between racks.
 * @import { Seat, Snapshot } from "./protocol.js"
 *
 * @typedef {object} Invitation
 * @property {string} title
 * @property {boolean} won
 * @property {string} outcome
 * @property {string} terms
 * @property {{action: string, label: string, enabled: boolean} | null} offer
 * @property {string[]} readiness
 */

/** @param {number} amount */
export const coins = (amount) => amount.toLocaleString("en");

/** @param {Snapshot} snapshot @returns {Invitation | null} */
export function invitationOf(snapshot) {
  if (snapshot.phase === "playing") return null;
  const { result, me } = snapshot;
  const next = me.seat === null ? toVisitor(snapshot) : toPlayer(snapshot, me.seat);
  const card = { won: false, outcome: "", readiness: [], ...next };
  if (!result) return card;
  const won = result.winner === me.username;
  const winner = won ? "You win" : `${result.winner} wins`;
  const title = result.winner ? `${winner} ${coins(result.pool)} coins` : "Stakes returned";
  return { ...card, title, won, outcome: result.explanation };
}

/** @param {number} stake */
const price = (stake) =>
  `Each player stakes ${coins(stake)} coins, and the winner takes ${coins(2 * stake)}.`;

/** @param {Seat | undefined} seat */
const privilege = (seat) =>
  seat?.pot_chance ? ` ${seat.username} is a VIP, and is shown the chance of potting.` : "";

/** @param {Snapshot} snapshot */
function toVisitor({ access, seats, stake, me, config }) {
  if (access === "closed") {
    return {
      title: "This table is closed",
      terms: "The lobby lists those that are open.",
      offer: null,
    };
  }
  if (access === "locked") {
    return { title: "This table is locked", terms: "Nobody new may sit just now.", offer: null };
  }
  if (!seats.includes(null)) {
    return { title: "About to start", terms: "Both seats are taken. Stay and watch.", offer: null };
  }
  const waiting = seats.find((seat) => seat !== null);
  const enabled = me.balance >= config.min_balance;
  return {
    title: waiting ? `${waiting.username} wants a game` : "The table is free",
    terms: enabled
      ? `${price(stake)}${privilege(waiting)} By sitting you agree to the first rack.`
      : `A seat here needs ${coins(config.min_balance)} coins, and you have ${coins(me.balance)}.`,
    offer: { action: "sit", label: "Sit at the table", enabled },
  };
}

/** @param {Snapshot} snapshot @param {number} seat */
function toPlayer({ access, seats, stake, phase }, seat) {
  const [mine, theirs] = [seats[seat], seats[1 - seat]];
  if (!mine || !theirs) {
    const terms =
      access === "open"
        ? "The other seat is free. Send someone this page’s address."
        : "The table is locked, so nobody can join you just now.";
    return { title: "Waiting for an opponent", terms, offer: null };
  }
  const enabled = !mine.ready || theirs.ready;
  const label = phase === "finished" ? "Rematch" : "Start game";
  return {
    title: `You play ${theirs.username}`,
    terms: price(stake) + privilege(theirs),
    offer: { action: "start_game", label, enabled },
    readiness: [
      ...(mine.ready ? ["You are ready"] : []),
      ...(theirs.ready ? [`${theirs.username} is ready`] : []),
      ...(enabled ? [] : [`Waiting for ${theirs.username}`]),
    ],
  };
}
