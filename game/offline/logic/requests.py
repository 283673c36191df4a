"""Setting up the table that a player asks for, in the words that the API takes."""

from dataclasses import replace
from typing import Any

from game.ai.levels import LEVELS
from game.physics import STANDARD_BALL_SIZE
from game.rules import GAMES, read_house_rules
from game.rules.goal import Setting
from game.solo.logic import goals, tables
from game.solo.logic.unfinished import Unfinished
from game.table import machine
from game.table.commands import Sit, Start
from game.table.config import Mode, TableConfig
from game.table.state import PlayerInfo, TableState

Json = dict[str, Any]

PLAYER_ID, COMPUTER_ID = tables.PLAYER.id, tables.PLAYER.id + 1


def table_for(wish: Json, seed: str, now: float, avatar: str) -> TableState:
    """Return a table at which play has just begun. A wish with a `kind` is for a goal."""
    if "kind" in wish:
        goal = goals.find(goals.Kind(wish["kind"]), wish["key"], today=wish["day"])
        if goal.kind == goals.Kind.DAILY:
            goal = goal.without_hint()  # The server would not know that it had been seen.
        step, following = goals.place_of(goal)
        saved = Unfinished(**wish.get("unfinished", {})).rack(goal)
        setting = Setting(step, following, hinted=wish.get("hinted", False), saved=saved)
        return tables.seated(replace(goal, setting=setting), seed, now)
    config = _terms(wish)
    player = PlayerInfo(PLAYER_ID, "Player", 0, "", avatar, kind="guest")
    computer = None
    if config.level:
        computer = replace(player, id=COMPUTER_ID, name=LEVELS[config.level].title, kind="computer")
    state = machine.step(TableState(config), Sit(player, computer), now).state
    return machine.step(state, Start(PLAYER_ID, seed), now).state


def _terms(wish: Json) -> TableConfig:
    game, layout = wish["game"], wish.get("layout")
    return TableConfig(
        game=game,
        stake=0,
        min_balance=0,
        move_time=0,
        size=wish.get("table") or GAMES[game].sizes[0],
        ball_size=STANDARD_BALL_SIZE,
        house=read_house_rules(game, wish.get("house_rules", {})),
        pot_chance=False,
        mode=Mode(wish["mode"]),
        layout=layout and tuple(sorted((ball, (x, y)) for ball, (x, y) in layout.items())),
        level=wish.get("level"),
    )
