"""Settings for accounts. The site's settings import every name here, last."""

from solitaire_site.settings import parsers as _parsers
from solitaire_site.settings.environment import read as _read

_has_mail = bool(_read("EMAIL_URL", _parsers.mail_server, None))

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "account"
ACCOUNT_LOGOUT_REDIRECT_URL = "account"
# The most that browsers allow. Playing renews it.
SESSION_COOKIE_AGE = 400 * 24 * 3600
ACCOUNT_SESSION_REMEMBER = True
CSRF_FAILURE_VIEW = "solitaire_site.accounts.repeats.csrf_failure"

AUTHENTICATION_BACKENDS = [
    "solitaire_site.accounts.backend.NameBackend",
    # Sessions name the backend that signed them in, and end if it is not listed.
    "allauth.account.auth_backends.AuthenticationBackend",
]
ACCOUNT_ADAPTER = "solitaire_site.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "solitaire_site.accounts.forms.SignInForm",
    "signup": "solitaire_site.accounts.forms.SignUpForm",
    "change_password": "solitaire_site.accounts.forms.ChangePasswordForm",
    "add_email": "solitaire_site.accounts.forms.AddEmailForm",
    "reset_password": "solitaire_site.accounts.forms.ResetRequestForm",
    "reset_password_from_key": "solitaire_site.accounts.forms.NewPasswordForm",
}

# An address is asked for only where it can be of use.
ACCOUNT_LOGIN_METHODS = {"username", "email"} if _has_mail else {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", *(["email"] if _has_mail else []), "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if _has_mail else "none"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""  # Each subject names the site itself.

# Looser than allauth's own for each address, so that a class can sign up and in together.
ACCOUNT_RATE_LIMITS = {
    "signup": "60/m/ip",
    "login": "120/m/ip",
    "login_failed": "30/m/ip,5/5m/key",
}
