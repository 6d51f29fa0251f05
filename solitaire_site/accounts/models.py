from django.contrib.auth.models import AbstractUser
from django.core.validators import RegexValidator
from django.db import models

# No "@": a name may appear on the public board, where an email address must not.
validate_name = RegexValidator(
    r"^\w(?:[\w.'’-]| (?=\S)){0,39}\Z",
    "A name has up to 40 letters, digits, spaces and . _ - ' and starts with a letter or digit. "
    "It cannot be an email address.",
)


class User(AbstractUser):
    username = models.CharField(
        "name",
        max_length=150,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": "That name is taken. Please choose another."},
    )
