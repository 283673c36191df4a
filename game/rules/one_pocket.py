"""One-pocket: each player scores in one corner at the foot of the table."""

from dataclasses import replace

from game.rules.facts import Play
from game.rules.first_to_eight import GOAL, FirstToEight, Innings, credit
from game.rules.fouls import Offence
from game.rules.rack import Pot, Rack, Standing
from game.rules.rule_set import Decision, Summary
from game.rules.wording import ball_list

POCKETS = (1, 4)  # By seat.


class OnePocket(FirstToEight):
    game_title = "One-pocket"

    def _scoring_summary(self) -> Summary:
        gift = ", and ends your turn" if self.gift_ends_turn else ", unless you foul"
        return (
            ("The aim", f"Be the first with {GOAL} balls in your own corner, which is ringed."),
            (
                "Turns",
                "Hit any ball first, and play on while you score. A ball in your opponent's "
                f"pocket counts for them{gift}.",
            ),
        )

    def standing(self, rack: Rack, seat: int) -> Standing:
        return replace(super().standing(rack, seat), pocket=POCKETS[seat])

    def _owner(self, play: Play, pot: Pot) -> int | None:
        return POCKETS.index(pot.pocket) if pot.pocket in POCKETS else None

    def _no_score(self, play: Play) -> str:
        return f"potted {ball_list(play.facts.potted)} in nobody's pocket"


class TournamentOnePocket(Innings, OnePocket):
    def _scoring_summary(self) -> Summary:
        last_ball = "Sinking your opponent's last ball wins it for them, unless you scratch."
        return (*super()._scoring_summary(), ("The last ball", last_ball))

    def _punish(self, play: Play, after: Rack, offence: Offence) -> Decision:
        other = play.rack.waiting
        owners = [other if pot.pocket == POCKETS[other] else None for pot in play.facts.pots]
        gifted = credit(play, after, owners)
        if gifted.scores[other] >= GOAL and not play.facts.cue_lost:
            said = f"Foul: {play.shooter} {offence.deed}. {play.opponent} has {GOAL} and wins."
            return replace(gifted, winner=other), said
        return super()._punish(play, after, offence)
