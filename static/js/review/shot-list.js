/** @import { Study } from "./study.js" */
import { make, part } from "../ui/parts.js";
import { gradeMark } from "./grade-mark.js";
import { capitalised, outcomeWords } from "./words.js";

/** Every shot, rack by rack. @param {Study} study @param {() => void} chosen */
export function mountShotList(study, chosen) {
  const { shots, players } = study.match;
  const list = part("shots");
  const nextError = /** @type {HTMLButtonElement} */ (part("next-error"));

  /** @param {number} index */
  function choose(index) {
    study.go(index);
    chosen();
  }

  const rows = shots.map((shot, index) => {
    if (shot.rack !== shots[index - 1]?.rack) {
      list.append(make("h3", "rack-name", `Rack ${shot.rack}`), make("ol", ""));
    }
    const row = Object.assign(make("button", "shot-row"), { type: "button", tabIndex: -1 });
    const name = make("span", "player-name", players[shot.seat]);
    const outcome = make("span", "shot-outcome", outcomeWords(shot));
    name.dataset.seat = String(shot.seat);
    row.append(make("span", "shot-number", String(index + 1)), name, outcome);
    row.addEventListener("click", () => choose(index));
    list.lastElementChild?.appendChild(make("li", "")).append(row);
    return { row, outcome, number: shot.number };
  });
  const ungraded = new Set(rows);
  /** @type {HTMLElement | null} */
  let current = null;

  /** Only the open shot's row is a tab stop, or a long match would be hundreds of them. @param {HTMLElement} row */
  function moveTo(row) {
    const focused = list.contains(document.activeElement);
    if (current) Object.assign(current, { ariaCurrent: null, tabIndex: -1 });
    current = Object.assign(row, { ariaCurrent: "true", tabIndex: 0 });
    if (focused) row.focus({ preventScroll: true });
    keepInSight();
  }

  /** `scrollIntoView` would also carry the page away from the table. */
  function keepInSight() {
    const { row } = rows[study.index];
    const [top, room] = [row.offsetTop - list.scrollTop, list.clientHeight - row.offsetHeight];
    if (top < row.offsetHeight || top > room) list.scrollTop = row.offsetTop - room / 2;
  }

  new ResizeObserver(keepInSight).observe(list);
  nextError.addEventListener("click", () => choose(study.nextError ?? study.index));

  return () => {
    for (const each of ungraded) {
      const review = study.analysis.reviews.get(each.number);
      if (!review) continue;
      ungraded.delete(each);
      const { grade, difficulty, intent } = review;
      const kind = intent === "break" ? intent : difficulty;
      if (kind) each.outcome.append(` · ${capitalised(kind)}`);
      if (grade) each.row.append(gradeMark(grade));
    }
    nextError.hidden = study.nextError === null;
    if (current !== rows[study.index].row) moveTo(rows[study.index].row);
  };
}
