from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("game", "0011_call_permissions_and_former_guests")]
    operations = [migrations.RenameField("match", "terms", "config")]
