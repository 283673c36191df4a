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
 * @property {string | null} code with which to invite somebody
 */

/** @param {number} amount */
export const coins = (amount) => amount.toLocaleString("en");

/** @param {Snapshot} snapshot @returns {Invitation | null} */
export function invitationOf(snapshot) {
  if (snapshot.phase === "playing") return null;
  const { result, me } = snapshot;
  const next = me.seat === null ? toVisitor(snapshot) : toPlayer(snapshot, me.seat);
  const card = { won: false, outcome: "", readiness: [], code: null, ...next };
  if (!result) return card;
  const won = result.winner === me.username && snapshot.mode !== "hotseat";
  const winner = won ? "You win" : `${result.winner} wins`;
  const prize = result.pool > 0 ? ` ${coins(result.pool)} coins` : "";
  const undecided = result.pool > 0 ? "Stakes returned" : "No result";
  const title = result.winner ? winner + prize : undecided;
  return { ...card, title, won, outcome: result.explanation };
}

/** @param {number} stake */
const price = (stake) =>
  stake > 0
    ? `Each player stakes ${coins(stake)} coins, and the winner takes ${coins(2 * stake)}.`
    : "A friendly game.";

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
      ? `${price(stake)}${privilege(waiting)}${stake > 0 ? " By sitting you agree to the first rack." : ""}`
      : `A seat here needs ${coins(config.min_balance)} coins, and you have ${coins(me.balance)}.`,
    offer: { action: "sit", label: "Sit at the table", enabled },
  };
}

/** @param {Snapshot} snapshot @param {number} seat */
function toPlayer({ access, seats, stake, phase, mode, retry_of, code = "" }, seat) {
  if (mode !== "house" && mode !== "room") {
    const label = retry_of ? "Try again" : mode === "ai" ? "Rematch" : "Play again";
    const offer = { action: "start_game", label, enabled: access !== "closed" };
    return { title: "Ready when you are", terms: "", offer };
  }
  const [mine, theirs] = [seats[seat], seats[1 - seat]];
  if (!mine || !theirs) {
    const title = "Waiting for an opponent";
    if (access !== "open") {
      return { title, terms: "The table is locked, so nobody can join you just now.", offer: null };
    }
    const address = code ? "this link, or the code" : "this page’s address";
    return { title, terms: `The other seat is free. Send someone ${address}.`, offer: null, code };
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
