from django.db import migrations, models

import notifications.channels.registry


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0006_forwardable_tokens"),
    ]

    operations = [
        migrations.AlterField(
            model_name="contact",
            name="channel",
            field=models.CharField(choices=notifications.channels.registry.choices, max_length=8),
        ),
        migrations.AlterField(
            model_name="earlyreport",
            name="channel",
            field=models.CharField(choices=notifications.channels.registry.choices, max_length=8),
        ),
        migrations.AlterField(
            model_name="inboundmessage",
            name="channel",
            field=models.CharField(choices=notifications.channels.registry.choices, max_length=8),
        ),
        migrations.AlterField(
            model_name="outboundmessage",
            name="channel",
            field=models.CharField(choices=notifications.channels.registry.choices, max_length=8),
        ),
    ]
