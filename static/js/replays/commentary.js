/** @import { Screening } from "./shared-replay.js" */

import { rackLabel, strokeWords } from "../board/state/stroke-words.js";
import { part, say, write } from "../lib/dom.js";

/** The score and the referee's words, which wait for the balls to stop. @param {Screening} screening */
export function mountCommentary(screening) {
  const { players, shots, result } = screening.match;
  const [shooter, place, stroke, explanation, afterwards, racks, points, trouble] = [
    "shooter",
    "shot-place",
    "stroke",
    "explanation",
    "afterwards",
    "racks",
    "points",
    "trouble",
  ].map((name) => part(name));

  return () => {
    const { shot, score, reel, index, isOver, loading } = screening;
    const film = loading ? null : reel.takes.played?.film;
    const isTold = isOver || reel.atStart;
    shooter.dataset.seat = String(shot.seat);
    write(shooter, players[shot.seat]);
    write(
      place,
      result
        ? `${rackLabel(screening.match, shot.rack)} · Shot ${index + 1} of ${shots.length}`
        : "",
    );
    write(stroke, film ? strokeWords(film.stroke) : "");
    write(explanation, isTold ? shot.explanation : "");
    explanation.classList.toggle("foul", shot.foul !== null);
    say(afterwards, isOver ? shot.afterwards : "");
    write(racks, score ? score.racks.join("–") : "v");
    say(points, score?.points ? `Points ${score.points.join("–")}` : "");
    say(trouble, screening.trouble);
  };
}
