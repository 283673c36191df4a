/**
 * The badge that shows a shot's grade.
 * @import { Grade } from "../board/state/review-protocol.js"
 */

import { GRADES } from "../board/state/stroke-words.js";
import { make } from "../lib/dom.js";

/** A grade's symbol and its word. @param {Grade} grade @param {string} [text] in place of the word */
export function gradeMark(grade, text = GRADES[grade].word) {
  const mark = make("span", "grade");
  const symbol = make("span", "grade-symbol", GRADES[grade].symbol);
  symbol.ariaHidden = "true";
  mark.dataset.grade = grade;
  mark.append(symbol, text);
  return mark;
}
