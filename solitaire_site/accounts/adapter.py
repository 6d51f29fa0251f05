import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.utils import filter_users_by_email
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from game.players.names import MAX_TYPED_LENGTH, clean_name, fold_name
from solitaire_site.accounts.models import User
from solitaire_site.accounts.repeats import browser_of

logger = logging.getLogger(__name__)

_MAIL_FAILED = "solitaire.mail_failed"
_PASSWORD_ERRORS = {
    "password_too_short": _("That password is too short. Please use at least 8 characters."),
    "password_too_common": _("That password is too common."),
    "password_too_similar": _("That password is too much like your name or email address."),
    "password_entirely_numeric": _("A password cannot be all digits."),
}


def mail_failed(request: HttpRequest) -> bool:
    return _MAIL_FAILED in request.META


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Plain words, and no claim to have sent an email that was not sent."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "duplicate_email": _("Your account already has that email address."),
        "email_password_mismatch": _("That email address and password do not match an account."),
        "email_taken": _("Another account has that email address."),
        "enter_current_password": _("That is not your password."),
        "username_password_mismatch": _("That name and password do not match an account."),
        "too_many_login_attempts": _("Too many wrong passwords. Please try again in five minutes."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return clean_name(username) if shallow else User.objects.clean_new_name(username)

    def clean_password(self, password: str, user: User | None = None) -> str:
        try:
            return str(super().clean_password(password, user))
        except ValidationError as refusal:
            errors = [_PASSWORD_ERRORS.get(error.code or "", error) for error in refusal.error_list]
            raise ValidationError(errors) from None

    def new_user(self, request: HttpRequest) -> User:
        return User(password_set_from=browser_of(request))

    def set_password(self, user: User, password: str) -> None:
        user.password_set_from = browser_of(self.request)
        super().set_password(user, password)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """What wrong passwords are counted under.

        allauth's own key includes the Host header, whose port a guesser can vary. Ours includes
        the password's hash, so that a new password ends a lock-out whichever process set it.
        Where accounts share a name or address, one's new password must not reset the count.
        """
        typed = str(credentials.get("email", credentials.get("username", "")))
        users = User.objects.named(typed)
        if "@" in typed:
            users = list({*users, *filter_users_by_email(typed, prefer_verified=True)})
        password_hash = users[0].password if len(users) == 1 else ""
        return f"{password_hash} {fold_name(typed[:MAX_TYPED_LENGTH])}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("An email could not be sent: %s", type(error).__name__)
            self.request.META[_MAIL_FAILED] = True
            messages.error(self.request, _("The email could not be sent. Please try again later."))

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **named: Any
    ) -> None:
        if not (mail_failed(request) and message_template.endswith("_sent.txt")):
            super().add_message(request, level, message_template, *args, **named)
