import pytest

from game.jobs import today
from game.table import days


def test_a_days_weekday_is_the_calendars():
    assert all(days.weekday(day) == today.date_of(day).weekday() for day in range(-10, 400))


@pytest.mark.parametrize("weekdays", [{days.THURSDAY}, {days.MONDAY, days.TUESDAY, days.SUNDAY}])
def test_no_board_comes_again_until_its_grade_is_used_up(weekdays):
    its_days = [day for day in range(1, 500) if days.weekday(day) in weekdays]
    boards = [days.dealt(day, weekdays, 20, "seed") for day in its_days]
    for start in range(len(boards) - 20):
        assert sorted(boards[start : start + 20]) == list(range(20))
    assert boards != [days.dealt(day, weekdays, 20, "another") for day in its_days]


@pytest.mark.parametrize(
    ("solved", "streak", "longest"),
    [(set(), 0, 0), ({10}, 1, 1), ({8, 9}, 2, 2), ({8}, 0, 1), ({2, 3, 4, 9, 10}, 2, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(solved, streak, longest):
    assert (days.streak(solved, today=10), days.longest_streak(solved)) == (streak, longest)
