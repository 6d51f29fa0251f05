import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest

logger = logging.getLogger(__name__)

_MAIL_FAILED = "solitaire.mail_failed"


def mail_failed(request: HttpRequest) -> bool:
    return _MAIL_FAILED in request.META


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Plain words, and no claim to have sent an email that was not sent."""

    error_messages = DefaultAccountAdapter.error_messages | {
        "email_password_mismatch": "That email address and password do not match an account.",
        "username_password_mismatch": "That name and password do not match an account.",
        "username_taken": "That name is taken. Please choose another.",
        "too_many_login_attempts": "Too many wrong passwords. Please try again in five minutes.",
    }

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's own key includes the Host header, whose port a guesser can vary."""
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("An email could not be sent: %s", type(error).__name__)
            self.request.META[_MAIL_FAILED] = True
            messages.error(self.request, "The email could not be sent. Please try again later.")

    def add_message(
        self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **named: Any
    ) -> None:
        if not (mail_failed(request) and message_template.endswith("_sent.txt")):
            super().add_message(request, level, message_template, *args, **named)
