from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_fill_results"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="later_seeds",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
