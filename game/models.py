"""Django loads this module, and with it every feature's models."""

import game.analysis.models
import game.bounce.models
import game.chat.models
import game.computer.models
import game.jobs.models
import game.moderation.models
import game.play.models
import game.replays.models
import game.solo.models
import game.tournaments.models  # noqa: F401
