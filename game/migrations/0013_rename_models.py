import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0012_rename_match_config")]
    operations = [
        migrations.RenameModel("HallClock", "GameClock"),
        migrations.RenameField("gameclock", "pulsed_at", "ticked_at"),
        migrations.RenameModel("Shun", "MuteOrBlock"),
        migrations.RenameModel("Bout", "Fixture"),
        migrations.RenameField("table", "booth", "solo_key"),
        migrations.AlterField(
            model_name="fixture",
            name="due_at",
            field=models.FloatField(
                db_index=True,
                help_text="Game clock: when to sit by, and then when its table closes. Null after that.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="fixture",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="fixtures",
                to="game.tournament",
            ),
        ),
        migrations.AlterField(
            model_name="gameclock",
            name="reading",
            field=models.FloatField(help_text="Its time at the last tick."),
        ),
        migrations.AlterField(
            model_name="gameclock",
            name="ticked_at",
            field=models.FloatField(help_text="Unix time of the last tick."),
        ),
        migrations.AlterField(
            model_name="muteorblock",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="mutes_and_blocks",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
