"""Keeping tokens out of the logs, tracebacks included."""

import logging
import re

# Reset and confirmation links carry their token in the path; service URLs carry passwords.
_SECRETS = re.compile(r"(/reset/key/|/confirm-email/)[^\s'\"]+|(://[^\s:/@]*:)[^\s@]+(?=@)")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1\2[hidden]", super().format(record))
