"""Match analysis: each player's statistics, summed from the reviews of their shots."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.ai.review import Grade, Review

MARKS = {Grade.BEST: 100, Grade.GOOD: 85, Grade.INACCURACY: 60, Grade.MISTAKE: 30, Grade.BLUNDER: 0}


@dataclass(frozen=True)
class Share:
    made: int
    tried: int


@dataclass(frozen=True)
class Summary:
    """One player's statistics. `accuracy` is the mean mark of their graded shots, or 0 if none."""

    shots: int
    pot: Share
    position: Share
    safety: Share
    fouls: int
    grades: dict[str, int]
    accuracy: int


def summarise(reviews: Sequence[Review]) -> tuple[Summary, Summary]:
    first, second = ([review for review in reviews if review.seat == seat] for seat in (0, 1))
    return _summary(first), _summary(second)


def _summary(reviews: Sequence[Review]) -> Summary:
    grades = [review.grade for review in reviews if review.grade]
    return Summary(
        shots=len(reviews),
        pot=_share(review.pot for review in reviews),
        position=_share(review.position for review in reviews),
        safety=_share(review.safety for review in reviews),
        fouls=sum(review.foul is not None for review in reviews),
        grades={grade.value: grades.count(grade) for grade in Grade},
        accuracy=round(fmean(MARKS[grade] for grade in grades)) if grades else 0,
    )


def _share(results: Iterable[bool | None]) -> Share:
    tried = [result for result in results if result is not None]
    return Share(sum(tried), len(tried))
