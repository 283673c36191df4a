"""The coach: what happened on a shot, how good it was, and what would have been better."""

from dataclasses import replace

from game.ai.coaching import grading
from game.ai.coaching.advice import instruction
from game.ai.coaching.attempts import Attempt, attempt_of
from game.ai.coaching.leaves import Leave, leave_of, odds_of_safety
from game.ai.coaching.phrases import how_often, sentence
from game.ai.coaching.played import Played
from game.ai.coaching.remarks import remark_on
from game.ai.counting import call_for
from game.ai.levels import STEADY
from game.ai.planner import Appraisal, Intent, Plan, appraise, best_plan
from game.ai.prospects import prospect
from game.ai.review import Better, Difficulty, Grade, Review
from game.physics import CUE, Geometry, Outcome, Stroke
from game.rules.practice import Practice
from game.rules.rack import Call, Rack
from game.rules.rule_set import RuleSet

__all__ = ["Review", "review"]

_NOTICEABLY = 0.08  # Odds that differ by less are not worth comparing.
_LIKELY_FOUL = 0.25
_SEED = "coach"


def review(
    rules: RuleSet,
    geometry: Geometry,
    rack: Rack,
    stroke: Stroke,
    call: Call | None,
    outcome: Outcome,
) -> Review:
    """Review a shot played from `rack`. The same table and stroke always get the same words."""
    practising = isinstance(rules, Practice)
    # In free practice the cue ball is always in hand, but the lesson is the shot from where it lay.
    table = replace(rack, seed="", shots=0, in_hand=None if practising else rack.in_hand)
    played = Played(rules, geometry, table, stroke, call, outcome)
    leave = leave_of(played)
    stays = played.ruling.rack.turn == rack.turn
    attempt = attempt_of(played, left_safe=bool(leave and not leave.is_on and not stays))
    remark = remark_on(played, attempt, leave)
    left = _what_is_left(played, leave)
    meant_safe = attempt.intent is Intent.SAFETY and not attempt.fluke and not practising
    made = played.scored and not attempt.fluke
    described = Review(
        seat=rack.turn,
        intent=attempt.intent,
        foul=played.ruling.verdict.foul,
        grade=None,
        difficulty=None,
        odds=None,
        headline=remark.headline,
        words=[words for words in (f"You {remark.deed}.", remark.why, left) if words],
        note=f"{sentence(remark.deed)} {remark.why or left}".strip(),
        winning_before=_seat_zeros_chance(rules, geometry, rack),
        winning_after=_seat_zeros_chance(
            rules, geometry, rules.judge(geometry, rack, outcome, call).rack
        ),
        pot=attempt.pot in played.facts.pots and played.scored if attempt.pot else None,
        position=leave.is_on if leave and made and stays and not rack.breaking else None,
        safety=bool(leave and not leave.is_on and not played.went_wrong) if meant_safe else None,
        better=None,
    )
    return (
        described if rack.breaking or not played.targets else _compared(described, played, attempt)
    )


def _compared(described: Review, played: Played, attempt: Attempt) -> Review:
    """Add the odds, the grade and the coach's shot."""
    rules, geometry, rack = played.rules, played.geometry, played.rack
    appraisal = appraise(rules, geometry, rack, played.stroke, played.call, STEADY)
    odds = _odds(played, attempt.intent, attempt.pot is not None, appraisal)
    true_odds = max(odds, _odds_if_aimed_true(played, attempt))
    difficulty = grading.difficulty_of(true_odds)

    plan = best_plan(rules, geometry, rack, STEADY, _SEED)
    placed = replace(rack, balls={**rack.balls, CUE: plan.place or rack.balls[CUE]})
    shown = Played.out(rules, geometry, placed, plan.stroke, plan.call)
    its_odds = _odds(shown, plan.intent, plan.pocket is not None, plan.appraisal)
    advice = instruction(plan, shown, leave_of(shown))

    if isinstance(rules, Practice):
        grade, same = None, bool(described.pot) and odds > its_odds - _NOTICEABLY
    else:
        grade = _grade(played, attempt, difficulty, appraisal, plan)
        same = grade is Grade.BEST
    verdict = "The coach has nothing better."
    if not same:
        verdict = f"The coach would {advice}. That works {how_often(its_odds)}."
    return replace(
        described,
        grade=grade,
        difficulty=difficulty if attempt.pot or attempt.intent is Intent.ESCAPE else None,
        odds=round(odds, 3),
        words=[*described.words, _odds_in_words(played, attempt, odds, true_odds), verdict],
        better=Better(
            plan.intent,
            plan.place,
            plan.stroke,
            plan.call,
            plan.ball,
            plan.pocket,
            round(its_odds, 3),
            sentence(advice),
            same,
        ),
    )


def _grade(
    played: Played, attempt: Attempt, difficulty: Difficulty, appraisal: Appraisal, plan: Plan
) -> Grade:
    """In a long or one-sided rack no shot moves the chances much, so plain errors have limits."""
    grade = grading.grade_of(plan.appraisal.value, appraisal.value)
    seat, winner = played.rack.turn, played.ruling.rack.winner
    if played.went_wrong:
        forced = plan.appraisal.fouls > _LIKELY_FOUL
        return grading.at_best(grade, Grade.GOOD if forced else Grade.MISTAKE)
    if attempt.pot and (attempt.fluke or not played.scored):
        return grading.at_best(grade, grading.MISSED[difficulty])
    if attempt.pot:
        # A person's stroke has no error added, so the edge of the pocket may have been meant.
        return grading.at_worst(grade, Grade.GOOD if winner == seat else Grade.INACCURACY)
    return grade


def _odds(played: Played, intent: Intent, for_a_pot: bool, appraisal: Appraisal) -> float:
    if for_a_pot or isinstance(played.rules, Practice):
        return appraisal.pots
    return odds_of_safety(played) if intent is Intent.SAFETY else 1 - appraisal.fouls


def _odds_if_aimed_true(played: Played, attempt: Attempt) -> float:
    if (aim := attempt.aim) is None:
        return 0.0
    rules, geometry, rack = played.rules, played.geometry, played.rack
    odds = [0.0]
    for stroke in aim.potting:
        call = call_for(rules, geometry, rack, stroke, aim.ball, aim.drop.pocket)
        odds.append(appraise(rules, geometry, rack, stroke, call, STEADY).pots)
    return max(odds)


def _odds_in_words(played: Played, attempt: Attempt, odds: float, true_odds: float) -> str:
    if attempt.pot or isinstance(played.rules, Practice):
        result = "scores"
    else:
        result = "leaves it safe" if attempt.intent is Intent.SAFETY else "avoids a foul"
    if odds < 0.02:
        as_played = f"hardly ever {result} with your stroke"
    else:
        as_played = f"{result} with your stroke {how_often(odds)}"
    if true_odds < odds + _NOTICEABLY:
        return f"A steady player {as_played}."
    return f"A steady player {as_played}, but makes that pot {how_often(true_odds)} when it is played right."


def _what_is_left(played: Played, leave: Leave | None) -> str:
    seat, after = played.rack.turn, played.ruling.rack
    if after.winner is not None:
        game = "frame" if played.geometry.kind == "snooker" else "rack"
        return f"That {'won' if after.winner == seat else 'lost'} the {game}."
    if leave:
        return f"That left {'' if after.turn == seat else 'the opponent '}{leave.words}."
    return "That gave the opponent ball in hand." if after.in_hand and after.turn != seat else ""


def _seat_zeros_chance(rules: RuleSet, geometry: Geometry, rack: Rack) -> float:
    if isinstance(rules, Practice):
        return 0.5
    winning = prospect(rules, geometry, rack, STEADY).winning
    return round(winning if rack.turn == 0 else 1 - winning, 4)
