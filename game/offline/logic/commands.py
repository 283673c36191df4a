"""The page's actions as commands. They come from the player's own page, so only play is checked."""

from typing import Any

from game.offline.logic.requests import PLAYER_ID
from game.physics import PhysicsError, Stroke
from game.rules.rack import Call
from game.table import commands
from poolsite.common.errors import Code, Refusal


def command_for(sent: dict[str, Any], seed: str) -> commands.Command:
    match sent["action"]:
        case "shoot":
            return commands.Shoot(PLAYER_ID, _stroke(sent), _call(sent.get("call")))
        case "place_cue":
            return commands.PlaceCue(PLAYER_ID, (float(sent["x"]), float(sent["y"])))
        case "choose":
            return commands.Choose(PLAYER_ID, sent["option"])
        case "arrange":
            balls = {ball: (float(x), float(y)) for ball, (x, y) in sent["balls"].items()}
            return commands.Arrange(PLAYER_ID, balls)
        case "start_game":
            return commands.Start(PLAYER_ID, seed)
        case "concede":
            return commands.Concede(PLAYER_ID)
        case "undo":
            return commands.Undo(PLAYER_ID)
        case "show_me":
            return commands.ShowMe(PLAYER_ID)
        case "leave_table":
            return commands.Leave(PLAYER_ID)
    raise Refusal(Code.UNKNOWN_ACTION, "That cannot be done offline.")


def _stroke(sent: dict[str, Any]) -> Stroke:
    cueing = (sent.get(name, 0.0) for name in ("side", "top", "elevation"))
    try:
        return Stroke.rounded(sent["angle"], sent["speed"], *cueing)
    except PhysicsError as error:
        raise Refusal(Code.BAD_STROKE, error.detail) from error


def _call(sent: Any) -> Call | None:
    if isinstance(sent, dict):
        return Call(sent["ball"], sent.get("pocket"))
    return Call(option=sent) if sent else None
