"""The table action that reports a player."""

from game.chat.actions import AboutSomeone
from game.moderation import reports
from poolsite.common.fields import Fields, Prose, RowId


class Report(AboutSomeone):
    """Report a player, or one of their messages, to the admins."""

    answer_type = "reported"
    reason = Prose(default="", allow_blank=True)
    message = RowId(default=None, allow_null=True)

    @classmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Fields:
        reports.file(table_id, player_id, given["who"], given["reason"], given["message"])
        return {}
