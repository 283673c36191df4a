"""From each stored match's log, number its shots' racks and count the racks that each seat won."""

import re

from django.db import migrations

STANDING = re.compile(r"The racks stand (\d+)–(\d+)")


def count_racks(apps, schema_editor):
    for match in apps.get_model("game", "Match").objects.iterator():
        shots, won = 0, [0, 0]
        log = match.log.order_by("version").values_list("events", flat=True)
        for event in (event for events in (log if match.racks > 1 else ()) for event in events):
            shots += event["what"] == "shot"
            if event["what"] == "racked":
                won = [int(count) for count in STANDING.match(event["said"]).groups()]
                match.shots.filter(number__gt=shots).update(rack_number=sum(won) + 1)
        if match.ended_at:
            if match.ending == "won":
                won[match.winner] += 1
            match.racks_won = won
            match.save(update_fields=["racks_won"])


class Migration(migrations.Migration):
    dependencies = [("game", "0002_computer_and_analysis")]
    operations = [migrations.RunPython(count_racks, migrations.RunPython.noop)]
