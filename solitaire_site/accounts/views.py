from contextlib import suppress
from typing import Any

from allauth.account import app_settings as allauth_settings
from allauth.account import views as allauth_views
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.account.utils import perform_login, user_pk_to_url_str
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from game.players.deletion import delete_player, fate_of
from game.players.identity import rotate_guest
from game.players.requests import Refusal, out_of_date, parse_body, player_post, refusing
from game.stats.models import Member
from solitaire_site.accounts.adapter import mail_failed
from solitaire_site.accounts.models import NAME_TAKEN, User
from solitaire_site.accounts.repeats import account_with_this_password

_MAIL = {"has_mail": settings.EMAIL_CONFIGURED}

sign_in = allauth_views.LoginView.as_view(extra_context=_MAIL)


@require_safe
@never_cache
@ensure_csrf_cookie
def account(request: HttpRequest) -> HttpResponse:
    """Sets the CSRF cookie, or this page's /api/me and the next form could each set their own."""
    return render(request, "account/account.html", _MAIL)


@require_safe
@never_cache
def confirm_deletion(request: HttpRequest) -> HttpResponse:
    return render(request, "account/delete.html")


@require_safe
@never_cache
def account_details(request: HttpRequest) -> JsonResponse:
    """For the export: what the site knows of an account, beside its games and settings."""
    user = request.user
    if not isinstance(user, User):
        return JsonResponse({"detail": _("You are not signed in.")}, status=404)
    addresses = EmailAddress.objects.filter(user=user).order_by("email")
    return JsonResponse(
        {
            "name": user.username,
            "emails": list(addresses.values_list("email", flat=True)),
            "joined_at": user.date_joined,
            "last_signed_in_at": user.last_login,
            "on_board": Member.objects.filter(user=user, joined=True).exists(),
        }
    )


def no_mail(request: HttpRequest, **path_parts: str) -> HttpResponse:
    """Replaces every page that would promise an email."""
    return render(request, "account/no_mail.html")


class SignUpView(allauth_views.SignupView):  # type: ignore[misc]
    extra_context = _MAIL

    def form_invalid(self, form: Any) -> Any:
        if form.has_error("username", "taken"):
            user = account_with_this_password(self.request)
            if user and user in User.objects.named(form.data["username"]):
                return perform_login(self.request, user, redirect_url=self.get_success_url())
        return super().form_invalid(form)

    def form_valid(self, form: Any) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            # Another request may take the name while this one hashes its password.
            if not User.objects.looking_like(form.cleaned_data["username"]):
                raise
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)


@method_decorator(sensitive_post_parameters(), name="dispatch")
class PasswordChangeView(allauth_views.PasswordChangeView):  # type: ignore[misc]
    success_url = reverse_lazy("account")

    def dispatch(self, request: HttpRequest) -> Any:
        # If the first reply was lost, so was the new session that it carried.
        if request.user.is_anonymous and (user := account_with_this_password(request)):
            login(request, user, settings.AUTHENTICATION_BACKENDS[0])
            return self._changed()
        return super().dispatch(request)

    def form_invalid(self, form: Any) -> Any:
        if form.has_error("oldpassword") and account_with_this_password(self.request) == form.user:
            return self._changed()
        return super().form_invalid(form)

    def _changed(self) -> HttpResponse:
        if not messages.get_messages(self.request):
            text = "account/messages/password_changed.txt"
            get_adapter().add_message(self.request, messages.SUCCESS, text)
        return redirect(self.get_success_url())


@method_decorator(sensitive_post_parameters(), name="dispatch")
class NewPasswordView(allauth_views.PasswordResetFromKeyView):  # type: ignore[misc]
    def render_to_response(self, context: dict[str, Any]) -> Any:
        user = account_with_this_password(self.request) if context.get("token_fail") else None
        if user and user_pk_to_url_str(user) == self.kwargs["uidb36"]:
            return redirect(self.get_success_url())
        return super().render_to_response(context)


class EmailView(allauth_views.EmailView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> Any:
        """An address that was just added shows as awaiting its confirmation."""
        waiting = EmailAddress.objects.get_new(self.request.user)
        if waiting and waiting.email == form.data.get("email", "").strip().lower():
            return redirect("account_email")
        return super().form_invalid(form)


class ConfirmEmailView(allauth_views.ConfirmEmailView):  # type: ignore[misc]
    def post(self, request: HttpRequest, key: str) -> Any:
        try:
            return super().post(request, key=key)
        except Http404:
            with suppress(signing.BadSignature, EmailAddress.DoesNotExist):
                pk = signing.loads(key, salt=allauth_settings.SALT)
                address = EmailAddress.objects.get(pk=pk, verified=True)
                return redirect(get_adapter().get_email_verification_redirect_url(address))
            return self.get(request, key=key)


class PasswordResetView(allauth_views.PasswordResetView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> HttpResponse:
        response: HttpResponse = super().form_valid(form)
        return redirect("account_reset_password") if mail_failed(self.request) else response


def _check_password(request: HttpRequest, password: object) -> None:
    """Under the same rate limit as signing in."""
    try:
        if isinstance(password, str) and get_adapter().reauthenticate(request.user, password):
            return
    except ValidationError as error:
        raise Refusal(error.messages[0], status=429) from None
    raise Refusal(_("That is not your password."), status=403)


@player_post
def _delete(request: HttpRequest, player_id: str, body: dict[str, Any]) -> JsonResponse:
    user = request.user
    if user.is_authenticated:
        _check_password(request, body.get("password"))
    elif fate_of(player_id, None) == "account":
        raise out_of_date()
    with transaction.atomic():
        delete_player(player_id)
        if user.is_authenticated:
            User.objects.filter(pk=user.pk).delete()
    logout(request)
    rotate_guest(request)
    messages.success(request, _("Everything has been deleted."))
    return JsonResponse({"deleted": True})


@require_POST
@refusing
def delete_everything(request: HttpRequest) -> HttpResponse:
    """A repeat comes from someone new, but names the player who has gone."""
    named = parse_body(request).get("player")
    if isinstance(named, str) and named.isalnum() and fate_of(named, None) == "deleted":
        return JsonResponse({"deleted": True})
    return _delete(request)
