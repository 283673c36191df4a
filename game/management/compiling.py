"""Getting the engine ready for a command, with a word of warning when that will take a while."""

from django.core.management.base import OutputWrapper

from game.ai import readiness
from game.physics import is_compiled, warm_up


def ready_engine(stderr: OutputWrapper) -> None:
    if not is_compiled():
        stderr.write("Compiling the physics engine. This happens once.", style_func=str)
    warm_up()


def ready_planner(stderr: OutputWrapper) -> None:
    ready_engine(stderr)
    if not readiness.is_compiled():
        stderr.write("Compiling the computer player. This happens once.", style_func=str)
    readiness.warm_up()
