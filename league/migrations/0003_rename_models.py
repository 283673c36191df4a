import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0002_cabinets")]
    operations = [
        migrations.RenameModel("Mark", "RatingPoint"),
        migrations.RenameModel("Rung", "RatingBucket"),
        migrations.RenameModel("Cabinet", "Achievements"),
        migrations.RenameField("achievements", "figures", "counts"),
        migrations.AlterField(
            model_name="ratingpoint",
            name="standing",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="history",
                to="league.standing",
            ),
        ),
    ]
