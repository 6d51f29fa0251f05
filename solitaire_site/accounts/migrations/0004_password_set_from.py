from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_existing_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="password_set_from",
            field=models.CharField(
                blank=True, db_index=True, editable=False, max_length=32, null=True
            ),
        ),
    ]
