import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import game.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Epoch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.CharField(default=game.models.new_epoch, max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("changes", models.BigIntegerField(default=0)),
                ("closed", models.BooleanField(default=False)),
                (
                    "created_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("last_seen", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="player",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="game.player",
                    ),
                ),
                ("uuid", models.UUIDField()),
                ("deal", models.BigIntegerField()),
                ("draw", models.SmallIntegerField()),
                ("redeals", models.SmallIntegerField(null=True)),
                ("length", models.IntegerField(default=0)),
                ("score", models.IntegerField(default=0)),
                ("moves", models.IntegerField(default=0)),
                ("won", models.BooleanField(default=False)),
                ("ms", models.BigIntegerField(default=0)),
                ("hints", models.IntegerField(default=0)),
                ("source", models.CharField(default="", max_length=16)),
                ("scoring", models.CharField(default="", max_length=16)),
                ("daily", models.DateField(null=True)),
                ("started_on", models.DateField(null=True)),
                ("started_at", models.BigIntegerField(null=True)),
                ("finished_at", models.BigIntegerField(null=True)),
                ("from_link", models.BooleanField(default=False)),
                ("forked_from", models.UUIDField(null=True)),
                ("change", models.BigIntegerField(default=0)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("won_at", models.DateTimeField(null=True)),
                ("snapshot", models.BinaryField()),
                ("log", models.TextField()),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "change", "id"], name="game_changes"),
                    models.Index(
                        fields=["deal", "draw", "won", "from_link"], name="game_deal_results"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "uuid"), name="game_per_player")
                ],
            },
        ),
    ]
