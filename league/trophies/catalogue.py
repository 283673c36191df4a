"""Every trophy, in the order of the case. A slug is stored, so it never changes."""

from collections.abc import Mapping
from dataclasses import dataclass

from league.trophies.counters import Counts, is_a_time, won
from league.trophies.looks import PRIZES, Look

BRONZE, SILVER, GOLD = METALS = ("bronze", "silver", "gold")


@dataclass(frozen=True)
class Trophy:
    slug: str
    title: str
    task: str
    metal: str
    counter: str
    goal: int
    emblem: str  # What its medal shows.

    @property
    def prize(self) -> Look | None:
        return PRIZES.get(self.slug)

    def is_met(self, counts: Counts) -> bool:
        count = counts.get(self.counter)
        if count is None:
            return False
        return count <= self.goal if is_a_time(self.counter) else count >= self.goal

    def share(self, counts: Counts) -> float:
        """Return how much of the way a player has come, from 0 to 1."""
        if not (count := counts.get(self.counter)):
            return 0.0
        return min(1.0, self.goal / count if is_a_time(self.counter) else count / self.goal)


_GROUPS = {
    "Winning": (
        ("first-rack", "Off the mark", "Win a rack.", BRONZE, "wins", 1, "rack"),
        ("ten-racks", "Chalked up", "Win 10 racks.", SILVER, "wins", 10, "chalk"),
        ("fifty-racks", "Part of the furniture", "Win 50 racks.", GOLD, "wins", 50, "lamp"),
        ("clean-win", "Nothing to declare", "Pot 5 balls in a rack and win it without a foul.",
         BRONZE, "clean_wins", 1, "shield"),
        ("whitewash", "Stay in your chair", "Pot 5 balls in a rack and win it before your "
         "opponent pots one.", SILVER, "whitewashes", 1, "chair"),
    ),
    "Potting": (
        ("hundred-pots", "Heavy pockets", "Pot 100 balls.", BRONZE, "pots", 100, "pocket"),
        ("thousand-pots", "Worn leather", "Pot 1,000 balls.", GOLD, "pots", 1000, "pocket"),
        ("visit-of-four", "In stroke", "Pot 4 balls in one visit.", BRONZE, "visit", 4, "row"),
        ("visit-of-seven", "On a string", "Pot 7 balls in one visit.", SILVER, "visit", 7, "row"),
        ("break-and-run", "Start to finish", "Break, and win the rack in that visit with at least "
         "5 pots.", GOLD, "break_and_runs", 1, "burst"),
    ),
    "Shot making": (
        ("two-at-once", "Two for one", "Pot two balls with one stroke, after the break.",
         BRONZE, "pots_at_once", 2, "fork"),
        ("long-pots", "Long distance", "Pot 10 balls from over half a table away.",
         BRONZE, "long_pots", 10, "arrow"),
        ("combinations", "Pass it on", "Pot 5 balls by way of another.",
         SILVER, "combinations", 5, "pair"),
        ("ten-banks", "Cushion money", "Bank 10 balls.", SILVER, "banks", 10, "bank"),
        ("kicks", "The long way round", "Pot 3 balls by hitting a cushion first.",
         GOLD, "kicks", 3, "kick"),
    ),
    "The games": (
        ("eight-ball", "Behind the eight", "Win 5 racks of 8-ball.", BRONZE, won("8-ball"), 5, "8"),
        ("nine-ball", "Dressed to the nines", "Win 5 racks of 9-ball.",
         BRONZE, won("9-ball"), 5, "9"),
        ("one-pocket", "One is enough", "Win a rack of one-pocket.",
         SILVER, won("one-pocket"), 1, "1"),
        ("snooker-break", "Waistcoat", "Make a break of 20 at snooker.",
         SILVER, "snooker_break", 20, "bow-tie"),
        ("six-games", "All-rounder", "Win a rack in 6 different games.",
         GOLD, "games_won", 6, "compass"),
    ),
    "Opponents": (
        ("beat-player", "Shake on it", "Win a rack against another player.",
         BRONZE, "wins_over_players", 1, "cues"),
        ("staked-win", "Coins on the rail", "Win a rack at a house table.",
         BRONZE, "staked_wins", 1, "coins"),
        ("ranked-wins", "Moving up", "Win 10 ranked racks.", SILVER, "ranked_wins", 10, "chart"),
        ("tournament-wins", "In the draw", "Win 3 racks in tournaments.",
         SILVER, "tournament_wins", 3, "bracket"),
        ("beat-ace", "Trumped", "Win a rack against the computer at Ace or above.",
         GOLD, "wins_over_aces", 1, "spade"),
    ),
    "Career": (
        ("first-rung", "On the road", "Beat your first career opponent.",
         BRONZE, "career", 1, "signpost"),
        ("third-rung", "Talk of the town", "Beat 3 career opponents.", BRONZE, "career", 3, "talk"),
        ("halfway-up", "Halfway house", "Beat 5 career opponents.", SILVER, "career", 5, "ladder"),
        ("eighth-rung", "Name in lights", "Beat 8 career opponents.", SILVER, "career", 8, "star"),
        ("top-of-the-bill", "Top of the bill", "Beat all 10 career opponents.",
         GOLD, "career", 10, "crown"),
    ),
    "Practice": (
        ("schooled", "Schooled", "Finish the tutorial.", BRONZE, "tutorial_steps", 5, "cap"),
        ("puzzle", "Worked it out", "Solve a shared puzzle.", BRONZE, "puzzles", 1, "key"),
        ("ten-drills", "Well drilled", "Complete 10 drills.", SILVER, "drills", 10, "target"),
        ("ten-tricks", "Party piece", "Make 10 trick shots.", SILVER, "tricks", 10, "hat"),
        ("every-trick", "The whole act", "Make 20 trick shots.", GOLD, "tricks", 20, "hat"),
    ),
    "Dailies and challenges": (
        ("first-daily", "Today's special", "Solve a daily shot.", BRONZE, "dailies", 1, "sun"),
        ("week-of-dailies", "Never a day off", "Solve the daily shot 7 days running.",
         GOLD, "daily_streak", 7, "calendar"),
        ("bounces", "Angles in the head", "Solve 5 bounce puzzles.",
         BRONZE, "bounce_boards", 5, "zigzag"),
        ("minute-pots", "Busy minute", "Pot 6 balls in the 60-second challenge.",
         SILVER, "minute_pots", 6, "stopwatch"),
        ("perfect-run", "Not a foot wrong", "Pot 10 balls in the perfect run.",
         SILVER, "perfect_run", 10, "gem"),
        ("clearance", "Closing time", "Finish the timed clearance in 90 seconds.",
         SILVER, "clearance_seconds", 90, "hourglass"),
        ("run-tables", "Still standing", "Clear 5 tables in one roguelike run.",
         GOLD, "run_tables", 5, "heart"),
    ),
}  # fmt: skip
GROUPS: Mapping[str, tuple[Trophy, ...]] = {
    title: tuple(Trophy(*row) for row in rows) for title, rows in _GROUPS.items()
}
TROPHIES = {trophy.slug: trophy for group in GROUPS.values() for trophy in group}
