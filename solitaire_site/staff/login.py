"""The admin's login shares allauth's count of failures, so neither form is a way round it."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpResponse


class LimitedLoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        username, password = (self.cleaned_data.get(name) for name in ("username", "password"))
        if username and password:
            adapter = get_adapter(self.request)
            user = adapter.authenticate(self.request, username=username, password=password)
            if user is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data


def status_for(response: HttpResponse) -> int:
    form = (getattr(response, "context_data", None) or {}).get("form")
    is_limited = form and form.has_error(NON_FIELD_ERRORS, "too_many_login_attempts")
    return 429 if is_limited else response.status_code
