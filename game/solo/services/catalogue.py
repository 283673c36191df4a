"""What there is to play alone, with one player's progress. A visitor's id is None."""

from dataclasses import asdict

from django.db.models import Q

from game.jobs import today
from game.rules.goal import Goal, progress_of
from game.rules.rack import Rack
from game.solo.logic import goals, upgrades
from game.solo.logic.challenges import CHALLENGES
from game.solo.logic.goals import RUN, Kind
from game.solo.logic.one_stroke import share_text
from game.solo.logic.shots import catalogue
from game.solo.logic.shots.exercise import Exercise
from game.solo.models import SoloRecord
from game.solo.services import records, tables
from game.table import days, storage
from poolsite.common.fields import Fields
from poolsite.common.transactions import consistent_read

_BLANK = SoloRecord()


def everything(player_id: int | None) -> Fields:
    with consistent_read():
        return {
            "tutorial": exercises(Kind.TUTORIAL, player_id),
            "drills": exercises(Kind.DRILL, player_id),
            "tricks": exercises(Kind.TRICK, player_id),
            "daily": daily(player_id),
            "challenges": challenges(player_id),
            "run": run(player_id),
            "offer_tutorial": lobby(player_id)["offer_tutorial"],
        }


def exercises(kind: str, player_id: int | None) -> list[Fields]:
    own = _by_key(kind, player_id)
    return [_exercise(goal, own.get(goal.key, _BLANK)) for goal in goals.COURSES[kind]()]


def daily(player_id: int | None) -> Fields:
    day, own = today.number(), _by_key(Kind.DAILY, player_id)
    solved = {int(key) for key, record in own.items() if record.stars}
    record, streak = own.get(str(day), _BLANK), days.streak(solved, day)
    monday = day - days.weekday(day)
    return {
        **_exercise(catalogue.daily(day), record),
        "day": day,
        "date": today.date_of(day),
        "ends_at": today.ends_at(day),
        "share": share_text(str(day), record.best, streak) if record.stars else None,
        "streak": streak,
        "longest_streak": days.longest_streak(solved),
        "week": [
            {
                "day": other,
                "date": today.date_of(other),
                "stars": own.get(str(other), _BLANK).stars,
                "is_today": other == day,
                "is_future": other > day,
            }
            for other in range(monday, monday + 7)
        ],
    }


def past_dailies(player_id: int | None) -> list[Fields]:
    """Return the earlier shots that can still be played for practice, latest first."""
    day, own = today.number(), _by_key(Kind.DAILY, player_id)
    return [
        {
            **_exercise(catalogue.daily(past), own.get(str(past), _BLANK)),
            "day": past,
            "date": today.date_of(past),
        }
        for past in range(day - 1, max(0, day - 1 - goals.PAST_DAILIES), -1)
    ]


def challenges(player_id: int | None) -> list[Fields]:
    own = _by_key(Kind.CHALLENGE, player_id)
    return [_outline(goal, goal.task, own.get(goal.key, _BLANK)) for goal in CHALLENGES]


def run(player_id: int | None) -> Fields:
    record, match = records.with_goal(player_id, RUN), tables.in_play(player_id, Kind.RUN)
    rack = match.rack if match else record.saved and storage.load(record.saved, Rack)
    return {
        **_outline(RUN, RUN.task, record),
        "in_progress": _so_far(rack) if rack and rack.shots else None,
        "upgrades": [asdict(upgrades.offer(name)) for name in upgrades.UPGRADES],
    }


def lobby(player_id: int | None) -> Fields:
    wanted = records.of(player_id).filter(Q(kind=Kind.TUTORIAL) | Q(kind=Kind.DAILY, stars__gt=0))
    rows, day = list(wanted.values_list("kind", "key")), today.number()
    solved = {int(key) for kind, key in rows if kind == Kind.DAILY}
    return {
        "daily_solved": day in solved,
        "streak": days.streak(solved, day),
        "offer_tutorial": all(kind != Kind.TUTORIAL for kind, _ in rows),
    }


def decline_tutorial(player_id: int) -> None:
    """Any record of the tutorial stops its being offered. This one is of no step."""
    SoloRecord.objects.get_or_create(player_id=player_id, kind=Kind.TUTORIAL, key="")


def _by_key(kind: str, player_id: int | None) -> dict[str, SoloRecord]:
    return {record.key: record for record in records.of(player_id).filter(kind=kind).defer("saved")}


def _outline(goal: Goal, task: str, record: SoloRecord) -> Fields:
    return {
        "kind": goal.kind,
        "key": goal.key,
        "title": goal.title,
        "task": task,
        "best": record.best,
        "best_text": None if record.best is None else goal.score_in_words(record.best),
    }


def _exercise(goal: Exercise, record: SoloRecord) -> Fields:
    return {
        **_outline(goal, goal.task, record),
        "level": goal.level,
        "level_name": goal.level_name,
        "size": goal.size,
        "balls": goal.balls,
        "marks": asdict(goal.marks),
        "solved": record.stars > 0,
        "stars": record.stars,
    }


def _so_far(rack: Rack) -> Fields:
    progress = progress_of(rack)
    held = upgrades.titles(progress.upgrades)
    return {"table": rack.scores[0] + 1, "lives": progress.lives, "upgrades": held}
