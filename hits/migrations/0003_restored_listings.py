from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("hits", "0002_drafts")]

    operations = [
        migrations.AddField(model_name="listing", name="restored_at", field=models.DateTimeField(blank=True, null=True)),
    ]
