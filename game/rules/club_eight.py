"""Club 8-ball: nothing is called, and the black must go into the diagonal pocket."""

from dataclasses import replace
from random import Random

from game.physics import CUE, Geometry, Outcome
from game.rules import placement, racking
from game.rules.facts import Facts
from game.rules.rack import Foul, Rack, Ruling, Standing, Verdict, Zone
from game.rules.rule_set import RuleSet
from game.rules.wording import ball_list, name

BLACK = "8"
GROUPS = {
    "solids": tuple(str(number) for number in range(1, 8)),
    "stripes": tuple(str(number) for number in range(9, 16)),
}
DIAGONAL = {0: 4, 4: 0, 1: 3, 3: 1, 2: 5, 5: 2}
CUSHIONS_WITHOUT_CONTACT = 3


class ClubEight(RuleSet):
    key = "club-8"
    title = "Club 8-ball"
    summary = (
        ("The aim", "Pot your group, solids (1–7) or stripes (9–15), and then the black."),
        (
            "Groups",
            "The first ball to drop on a shot without a foul, the break included, gives the "
            "shooter its group. Nothing is called.",
        ),
        ("Turns", "You stay at the table while you pot your own balls without a foul."),
        (
            "The black",
            "It must go into the pocket diagonally opposite the one where the last ball of your "
            "group dropped, whoever potted that ball. A gold ring marks the pocket.",
        ),
        (
            "Fouls",
            "Hitting the other group first, or the black too early. Hitting no ball, unless the "
            "cue ball touches three of the table's four sides. Potting the cue ball or an "
            "opponent's ball, which stays down. Driving a ball off the table. Running out of "
            "time. After a foul your opponent may put the cue ball anywhere.",
        ),
        (
            "Losing at once",
            "The black drops early, with your last ball, on a foul or in the wrong pocket, or it "
            "leaves the table.",
        ),
    )

    def rack_up(self, geometry: Geometry, seed: str, breaker: int) -> Rack:
        chance = Random(seed)
        solid, *solids = racking.shuffled(GROUPS["solids"], chance)
        stripe, *stripes = racking.shuffled(GROUPS["stripes"], chance)
        left, right = racking.shuffled((solid, stripe), chance)
        rest = racking.shuffled(solids + stripes, chance)
        # The black is the middle of the third row; the back corners are one of each group.
        order = [*rest[:4], BLACK, *rest[4:9], left, *rest[9:], right]
        balls = {CUE: geometry.head_spot, **racking.triangle(geometry, order, chance)}
        return Rack(balls, turn=breaker, in_hand=Zone.KITCHEN)

    def targets(self, rack: Rack) -> tuple[str, ...]:
        group = rack.groups[rack.turn]
        wanted = GROUPS[group] if group else GROUPS["solids"] + GROUPS["stripes"]
        return _on_table(rack, wanted) or (BLACK,)

    def standing(self, rack: Rack, seat: int) -> Standing:
        group = rack.groups[seat]
        if group is None:
            return Standing()
        left = _on_table(rack, GROUPS[group])
        return Standing(
            group=group,
            score=len(GROUPS[group]) - len(left),
            balls_left=left + _on_table(rack, (BLACK,)),
            pocket=_black_pocket(rack, seat),
        )

    def judge(self, geometry: Geometry, rack: Rack, outcome: Outcome) -> Ruling:
        facts = Facts.of(outcome)
        shooter, opponent = name(rack.turn), name(rack.waiting)
        foul, offence = self._foul(rack, facts)
        spotted = tuple(ball for ball in facts.off_table if ball not in (CUE, BLACK))
        after = replace(
            rack,
            balls=placement.balls_after(geometry, outcome, spotted),
            in_hand=None,
            shots=rack.shots + 1,
            down=rack.down + facts.pots,
        )

        if BLACK not in after.balls:
            loss = self._loss(rack, facts, offence)
            after = replace(after, winner=rack.waiting if loss else rack.turn)
            said = (
                f"{shooter} {loss}. {opponent} wins."
                if loss
                else f"{shooter} potted the black and wins."
            )
        elif foul:
            after = replace(after, turn=rack.waiting, in_hand=Zone.TABLE)
            said = f"Foul: {shooter} {offence}. {opponent} has ball in hand."
        elif not facts.pots:
            after = replace(after, turn=rack.waiting)
            miss = (
                "potted nothing" if facts.first_hit else "hit no ball but made three cushions"
            )
            said = f"{shooter} {miss}, so the turn passes."
        elif rack.groups[rack.turn]:
            said = f"{shooter} potted {ball_list(facts.potted)} and plays on."
        else:
            after = replace(after, groups=_groups_from(facts.potted[0], rack.turn))
            said = (
                f"{shooter} potted {ball_list(facts.potted)}, "
                f"takes {after.groups[rack.turn]} and plays on."
            )
        return Ruling(Verdict(rack.turn, said, foul, facts.potted), after)

    def _foul(self, rack: Rack, facts: Facts) -> tuple[Foul | None, str]:
        """Return the shot's foul, and what the shooter did."""
        if CUE in facts.off_table:
            return Foul.OFF_TABLE, "drove the cue ball off the table"
        if facts.off_table:
            return Foul.OFF_TABLE, f"drove {ball_list(facts.off_table)} off the table"
        if facts.scratch:
            return Foul.SCRATCH, "potted the cue ball"
        if facts.first_hit is None and len(facts.cue_rails) < CUSHIONS_WITHOUT_CONTACT:
            return Foul.NO_CONTACT, "hit no ball and fewer than three different cushions"
        if facts.first_hit and facts.first_hit not in self.targets(rack):
            if facts.first_hit == BLACK:
                return Foul.WRONG_BALL, "hit the black first, too early"
            return Foul.WRONG_BALL, f"hit the {facts.first_hit} first, an opponent's ball"
        other_group = rack.groups[rack.waiting]
        if other_group and (theirs := [b for b in facts.potted if b in GROUPS[other_group]]):
            return Foul.OPPONENTS_BALL, f"potted {ball_list(theirs)} of the opponent's group"
        return None, ""

    def _loss(self, rack: Rack, facts: Facts, offence: str) -> str | None:
        """Say why the black's going loses the rack, or return None if it wins."""
        if BLACK in facts.off_table:
            return "drove the black off the table"
        if rack.shots == 0:
            return "potted the black on the break"
        if (targets := self.targets(rack)) != (BLACK,):
            if set(targets) <= set(facts.potted):
                return "potted the black with the last ball of their group"
            return "potted the black too early"
        if offence:
            return f"potted the black on a foul: they {offence}"
        pocket = next(pot.pocket for pot in facts.pots if pot.ball == BLACK)
        if _black_pocket(rack, rack.turn) not in (None, pocket):
            return "potted the black in the wrong pocket"
        return None


def _on_table(rack: Rack, balls: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(ball for ball in balls if ball in rack.balls)


def _groups_from(first_ball: str, shooter: int) -> tuple[str, str]:
    solids_seat = shooter if first_ball in GROUPS["solids"] else 1 - shooter
    return ("solids", "stripes") if solids_seat == 0 else ("stripes", "solids")


def _black_pocket(rack: Rack, seat: int) -> int | None:
    """Return where a player must pot the black: None before they are on it, or if any will do."""
    group = rack.groups[seat]
    if group is None or _on_table(rack, GROUPS[group]):
        return None
    pockets = [pot.pocket for pot in rack.down if pot.ball in GROUPS[group]]
    return DIAGONAL[pockets[-1]] if pockets else None
