from typing import Any, ClassVar

from django.contrib.auth import models as auth_models
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from game.players.names import (
    MAX_TYPED_LENGTH,
    clean_name,
    fold_name,
    look_alike,
    normalise_name,
    skeletons,
)

NAME_TAKEN = _("That name is taken. Please choose another.")
_NAME_TOO_ALIKE = _("That name looks too much like one that is taken. Please choose another.")


class UserManager(auth_models.UserManager["User"]):
    def looking_like(self, name: str) -> list["User"]:
        """Accounts without skeletons are few, and are compared one by one."""
        lower, cased = skeletons(name)
        indexed = Q(username=name) | Q(skeleton=lower) | Q(cased_skeleton=cased)
        candidates = self.filter(indexed | Q(skeleton=None)).order_by("pk")
        return [user for user in candidates if look_alike(name, user.username)]

    def named(self, typed: str) -> list["User"]:
        """Whom a typed name means. Only accounts older than the name rule can be several."""
        if len(typed) > MAX_TYPED_LENGTH:
            return []
        folded = fold_name(typed)
        users = [user for user in self.looking_like(typed) if fold_name(user.username) == folded]
        return [user for user in users if user.username == typed] or users

    def clean_new_name(self, typed: str, owner: "User | None" = None) -> str:
        """The name to store, if the rule allows it and it is free. Raises ValidationError."""
        name = clean_name(typed)
        others = [user.username for user in self.looking_like(name) if user != owner]
        if fold_name(name) in map(fold_name, others):
            raise ValidationError(NAME_TAKEN, code="taken")
        if others:
            raise ValidationError(_NAME_TOO_ALIKE, code="look_alike")
        return name


class NameField(models.CharField):  # type: ignore[type-arg]
    """The admin and `createsuperuser` both clean a name through its field."""

    def clean(self, value: Any, model_instance: Any) -> str:
        if model_instance and model_instance.is_stored_as(value):
            return str(value)
        return User.objects.clean_new_name(value, model_instance)


class User(auth_models.AbstractUser):
    username = NameField(
        "name", max_length=MAX_TYPED_LENGTH, unique=True, error_messages={"unique": NAME_TAKEN}
    )
    # Null where an account already looked like an earlier one when the name rule came.
    skeleton = models.TextField(unique=True, null=True, blank=True, editable=False)
    cased_skeleton = models.TextField(unique=True, null=True, blank=True, editable=False)
    password_set_from = models.CharField(  # noqa: DJ001
        max_length=32, null=True, blank=True, editable=False, db_index=True
    )
    """The browser whose form set the password, so that the form's repeat is recognised."""

    objects: ClassVar[UserManager] = UserManager()

    ends_sessions = False
    """Whether the save under way does. The signal handlers set it and act on it."""

    def save(self, *args: Any, **kwargs: Any) -> None:
        fields = kwargs.get("update_fields")
        if (fields is None or "username" in fields) and not self.is_stored_as(self.username):
            self.skeleton, self.cased_skeleton = skeletons(self.username)
            if fields is not None:
                kwargs["update_fields"] = {*fields, "skeleton", "cased_skeleton"}
        super().save(*args, **kwargs)

    def clean(self) -> None:
        """Django's own would normalise an old name, and so change it unasked."""
        self.email = User.objects.normalize_email(self.email)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return normalise_name(username)

    def is_stored_as(self, name: str) -> bool:
        return bool(self.pk) and User.objects.filter(pk=self.pk, username=name).exists()
