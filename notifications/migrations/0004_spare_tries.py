from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0003_spending_guards"),
    ]

    operations = [
        migrations.AddField(
            model_name="outboundmessage",
            name="spare_tries",
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
