/** @import { Study } from "./match-review.js" */

import { capitalised } from "../board/state/stroke-words.js";
import { part } from "../lib/dom.js";
import { mountShotList } from "../replays/shot-list.js";
import { gradeMark } from "./grade-mark.js";

/** The list of shots, with their grades as these come. @param {Study} study @param {() => void} chosen */
export function mountGradedList(study, chosen) {
  const { rows, choose, show } = mountShotList(study, chosen);
  const nextError = part("next-error");
  const ungraded = new Set(rows);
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
    show();
  };
}
