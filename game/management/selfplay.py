"""The computer playing itself, through the same commands as a person."""

import statistics
import time
from dataclasses import dataclass, field, replace
from random import Random

from game.ai.potter import Move, next_move
from game.physics import STANDARD_BALL_SIZE
from game.rules import GAMES, HouseRules
from game.table import machine
from game.table.commands import Choose, Command, PlaceCue, Shoot, Sit, Start
from game.table.state import Person, TableState
from game.table.terms import Mode, Terms

# A rack that takes more moves than this has stalled. Straight pool to 100 takes a few hundred.
MOST_MOVES = 1500
_PLAYER = Person(0, "The computer", 0, "normal", "")


@dataclass
class Tally:
    racks: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    break_and_runs: int = 0
    thinking: list[float] = field(default_factory=list)

    def as_json(self) -> dict[str, object]:
        return {
            "racks": self.racks,
            "finished": sum(self.wins),
            "wins": self.wins,
            "break_and_runs": self.break_and_runs,
            "moves": len(self.thinking),
            "think_p95_s": round(statistics.quantiles([0, *self.thinking], n=20)[-1], 4),
        }


def play_rack(game: str, house: HouseRules, chance: Random, tally: Tally) -> None:
    """Play one rack and add it to `tally`. The two sides take turns to break."""
    size, house = GAMES[game].sizes[0], replace(house, race_to=1)
    terms = Terms(game, 0, 0, 0, size, STANDARD_BALL_SIZE, house, mode=Mode.HOTSEAT)
    state = _apply(
        TableState(terms), Sit(_PLAYER), Start(_PLAYER.id, f"{chance.getrandbits(64):x}")
    )
    seats_at_table = set()
    for _ in range(MOST_MOVES):
        if (match := state.live_match) is None:
            break
        seats_at_table.add(match.rack.turn)
        began = time.process_time()
        move = next_move(terms.rules, terms.geometry, match.rack, chance)
        tally.thinking.append(time.process_time() - began)
        state = _apply(state, *commands_for(_PLAYER.id, move))

    if state.match and (winner := state.match.rack.winner) is not None:
        tally.wins[(winner + tally.racks) % 2] += 1
        tally.break_and_runs += seats_at_table == {winner}
    tally.racks += 1


def commands_for(player_id: int, move: Move) -> list[Command]:
    if move.option is not None:
        return [Choose(player_id, move.option)]
    assert move.stroke is not None
    placing = [PlaceCue(player_id, move.place)] if move.place else []
    return [*placing, Shoot(player_id, move.stroke, move.call)]


def _apply(state: TableState, *commands: Command) -> TableState:
    for command in commands:
        state = machine.step(state, command, now=0).state
    return state
