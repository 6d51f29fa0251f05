from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path, re_path
from django.views.generic import RedirectView

from solitaire_site.accounts import views

_mail_pages = (
    [
        path("accounts/password/reset/", views.PasswordResetView.as_view()),
        re_path(
            r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
            views.NewPasswordView.as_view(),
        ),
        path("accounts/email/", views.EmailView.as_view()),
        re_path(r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", views.ConfirmEmailView.as_view()),
    ]
    if settings.EMAIL_CONFIGURED
    else [re_path(r"^accounts/(?:password/reset|email|confirm-email)/", views.no_mail)]
)

urlpatterns = [
    path("api/account", views.account_details),
    path("api/delete", views.delete_everything),
]

translated: list[URLPattern | URLResolver] = [
    path("account/", views.account, name="account"),
    path("account/delete/", views.confirm_deletion, name="account_delete"),
    # These come before allauth's own views at the same addresses.
    path("accounts/login/", views.sign_in),
    path("accounts/signup/", views.SignUpView.as_view()),
    path("accounts/password/change/", views.PasswordChangeView.as_view()),
    *_mail_pages,
    # allauth has pages for steps that this site never asks of anyone.
    re_path(r"^accounts/reauthenticate/", RedirectView.as_view(pattern_name="account")),
    path("accounts/confirm-email/", RedirectView.as_view(pattern_name="account_email")),
    path("accounts/password/set/", RedirectView.as_view(pattern_name="account")),
    path("accounts/", include("allauth.account.urls")),
]
