"""Safe for production as it stands. docs/settings.md lists the environment variables."""

from dataclasses import fields
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from game.limits import Limits
from solitaire_site.languages import table as _languages
from solitaire_site.settings import parsers, state, stores
from solitaire_site.settings.environment import read, refuse_misspelt_names
from solitaire_site.settings.host import read_host
from solitaire_site.source import SOURCE_DIR

DEBUG = read("SOLITAIRE_DEBUG", parsers.boolean, False)

# State

DATA_DIR: Path = read("SOLITAIRE_DATA_DIR", parsers.folder, None) or state.default_data_dir()
state.create_data_dir(DATA_DIR)
SECRET_KEY = read("SOLITAIRE_SECRET_KEY", parsers.secret(50), "") or state.stored_secret_key(
    DATA_DIR
)
SECRET_KEY_FALLBACKS: list[str] = read("SOLITAIRE_OLD_SECRET_KEYS", parsers.comma_list, [])
BACKUP_DIR: Path = read("SOLITAIRE_BACKUP_DIR", parsers.folder, DATA_DIR / "backups")
BACKUPS_KEPT = read("SOLITAIRE_BACKUPS_KEPT", parsers.positive_integer, 14)

_sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "solitaire.sqlite3")}
DATABASES = {"default": stores.tuned_database(read("DATABASE_URL", parsers.database, _sqlite))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = read("REDIS_URL", parsers.redis, None)
_redis_prefix = read("SOLITAIRE_REDIS_PREFIX", str, "solitaire")
CACHES = {"default": stores.cache(REDIS_URL, _redis_prefix)}
CHANNEL_LAYERS = stores.channel_layers(REDIS_URL, _redis_prefix)

# Address and security

SITE_URL = read("SOLITAIRE_URL", parsers.origin, "")
_site_host = split_domain_port(urlsplit(SITE_URL).netloc)[0]
_other_hosts: list[str] = read("SOLITAIRE_ALLOWED_HOSTS", parsers.hosts, [])
ALLOWED_HOSTS = [*filter(None, [_site_host]), *_other_hosts, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
TRUSTED_PROXIES: list[Any] = read("SOLITAIRE_TRUSTED_PROXIES", parsers.networks, [])
METRICS_TOKEN = read("SOLITAIRE_METRICS_TOKEN", parsers.secret(16), "")

_https = SITE_URL.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_INCLUDE_SUBDOMAINS = read("SOLITAIRE_HSTS_SUBDOMAINS", parsers.boolean, False)
SECURE_HSTS_PRELOAD = read("SOLITAIRE_HSTS_PRELOAD", parsers.boolean, False)
# `check --deploy` would urge both, but they bind other sites and take months to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# Monitors ask each process directly, behind the proxy.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        # The table cuts its own deck into an image for each card.
        "img-src": ["'self'", "blob:"],
        "worker-src": ["'self'"],
        "manifest-src": ["'self'"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LIMITS = Limits(
    **{
        limit.name: read(f"SOLITAIRE_{limit.name.upper()}", parsers.positive_integer, limit.default)
        for limit in fields(Limits)
        if isinstance(limit.default, int)
    }
)
DATA_UPLOAD_MAX_MEMORY_SIZE = LIMITS.upload_bytes

HOST = read_host()

# Mail

_mail: dict[str, Any] = read("EMAIL_URL", parsers.mail_server, {})
EMAIL_CONFIGURED = bool(_mail)
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10
globals().update(_mail)
DEFAULT_FROM_EMAIL = read(
    "SOLITAIRE_EMAIL_FROM", parsers.mail_address, f"solitaire@{_site_host or 'localhost'}"
)
if _mail and "*" in ALLOWED_HOSTS:
    raise ImproperlyConfigured(
        "SOLITAIRE_ALLOWED_HOSTS cannot be * while EMAIL_URL is set: "
        "anyone could choose the host in a password-reset link"
    )

# Application

INSTALLED_APPS = [
    "solitaire_site",
    "solitaire_site.accounts",
    "solitaire_site.pages",
    "pool",
    "game",
    "game.stats",
    "game.players",
    "game.challenges",
    "allauth",
    "allauth.account",
    "solitaire_site.staff.apps.StaffAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "solitaire_site.assets.middleware.StaticFilesMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "solitaire_site.languages.middleware.LanguageMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "solitaire_site.accounts.repeats.TakeTurnsMiddleware",
    "solitaire_site.accounts.staff_session.StaffSessionMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "game.players.identity.GuestCookieMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "solitaire_site.outage.DatabaseOutageMiddleware",
]
ROOT_URLCONF = "solitaire_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SOURCE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [(code, language.name) for code, language in _languages.LANGUAGES.items()]
USE_I18N = True
LOCALE_PATHS = [SOURCE_DIR / "locale"]
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_CACHE_DIR = read("SOLITAIRE_STATIC_CACHE", parsers.folder, DATA_DIR / "static-cache")
STATICFILES_DIRS = [SOURCE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "solitaire_site.assets.release.ReleaseStorage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "solitaire_site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {
        "handlers": ["stderr"],
        "level": read("SOLITAIRE_LOG_LEVEL", parsers.log_level, "WARNING"),
    },
    "loggers": {"django": {"handlers": [], "level": "NOTSET"}},
}

from solitaire_site.accounts.config import *  # noqa: E402, F403

refuse_misspelt_names()
