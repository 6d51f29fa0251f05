from django.db import models


class Lineage(models.Model):
    """At most one row, which `restore` writes: what this database knows of those before it."""

    epochs = models.JSONField(default=dict)
    """For each earlier epoch, the time up to which its deletions and changes are held here."""
    left_behind = models.JSONField(default=list)
    """The keys of what is missing because a backup lacked it, not because anyone deleted it."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return " ".join(self.epochs)
