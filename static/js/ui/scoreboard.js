/**
 * The players, the pool, the potted balls and the other facts of the rack.
 * @import { Snapshot } from "../table/protocol.js"
 */
import { coins } from "../table/invitation.js";
import { showBalls } from "./ball-row.js";
import { part, say, write } from "./parts.js";

/** @param {Snapshot} snapshot */
export function showScoreboard(snapshot) {
  const { phase, pool, stake, round, moves, seed, me } = snapshot;
  snapshot.seats.forEach((_, index) => {
    showSeat(snapshot, index);
  });
  write(part("pool-label"), phase === "playing" ? "Pool" : "Stake");
  write(part("pool"), coins(phase === "playing" ? pool : stake));
  showBalls(part("potted"), snapshot.potted_order);
  write(part("progress"), round > 0 ? `Round ${round} · Move ${moves}` : "");
  write(part("seed-hash"), seed?.hash ?? "Shown when a rack starts.");
  write(part("seed-value"), seed?.value ?? "Shown when the rack ends.");
  for (const balance of document.querySelectorAll("[data-balance]")) {
    write(balance, coins(me.balance));
  }
}

/** @param {Snapshot} snapshot @param {number} index */
function showSeat({ seats, phase, turn, me }, index) {
  const seat = seats[index];
  const card = part(`seat-${index}`);
  const playing = phase === "playing";
  card.classList.toggle("empty", !seat);
  card.setAttribute("aria-current", String(playing && turn === index));
  const avatar = part("avatar", card);
  avatar.hidden = !seat;
  if (seat && avatar.getAttribute("src") !== seat.avatar) avatar.setAttribute("src", seat.avatar);
  write(part("name", card), seat?.username ?? "Free seat");
  const rank = part("rank", card);
  say(rank, seat && seat.rank !== "normal" ? seat.rank : "");
  rank.dataset.rank = seat?.rank;
  const standing = playing ? seat?.group : seat?.ready && "ready";
  write(part("group", card), [index === me.seat && "you", standing].filter(Boolean).join(" · "));
  showBalls(part("left", card), playing ? (seat?.balls_left ?? []) : []);
}
