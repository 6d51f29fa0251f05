import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_site.settings import parsers, state
from tests.support.server import ROOT, Site, site_environment


def run_python(data_dir, *arguments, **env):
    return subprocess.run(
        [sys.executable, *arguments],
        env=site_environment(data_dir) | env,
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )


def setting(data_dir, expression, **env):
    code = f"from solitaire_site.settings import *; print({expression})"
    return run_python(data_dir, "-c", code, **env).stdout.strip()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SOLITAIRE_DEBUG", "maybe"),
        ("SOLITAIRE_DATA_DIR", "/dev/null/hunter2"),
        ("SOLITAIRE_SECRET_KEY", "hunter2"),
        ("SOLITAIRE_URL", "cards.example.org"),
        ("SOLITAIRE_ALLOWED_HOSTS", "https://cards.example.org"),
        ("SOLITAIRE_TRUSTED_PROXIES", "nginx"),
        ("SOLITAIRE_METRICS_TOKEN", "hunter2"),
        ("SOLITAIRE_PLAYER_SOCKETS", "0"),
        ("SOLITAIRE_PLAYER_SOCKET", "5"),
        ("SOLITAIRE_LOG_LEVEL", "loud"),
        ("SOLITAIRE_EMAIL_FROM", "nobody"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/cards"),
        ("REDIS_URL", "localhost:6379"),
        ("EMAIL_URL", "imap://me:hunter2@localhost"),
    ],
)
def test_a_bad_setting_stops_start_up_under_its_name(tmp_path, name, value):
    result = run_python(tmp_path, "manage.py", "serve", "--port", "0", **{name: value})

    assert result.returncode == 1
    assert result.stderr.startswith(f"Cannot start: {name} ")
    assert "hunter2" not in result.stderr or name == "SOLITAIRE_DATA_DIR"


def test_the_defaults_are_safe_for_production(tmp_path):
    shown = setting(tmp_path, "DEBUG, TRUSTED_PROXIES, '*' in ALLOWED_HOSTS, EMAIL_CONFIGURED")

    assert shown == "False [] False False"
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


def test_each_site_makes_one_secret_key_and_keeps_it(tmp_path, tmp_path_factory):
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(state.stored_secret_key, [tmp_path] * 8))

    assert len(key) >= 50
    assert setting(tmp_path, "SECRET_KEY") == key
    assert state.stored_secret_key(tmp_path_factory.mktemp("other")) != key


def test_sqlite_syncs_every_commit(tmp_path):
    code = """
for name in ("synchronous", "journal_mode"):
    print(*connection.cursor().execute(f"PRAGMA {name}").fetchone())
"""
    site = Site(tmp_path, {"DATABASE_URL": ""})

    assert site.python(f"from django.db import connection{code}").split() == ["2", "wal"]


def test_two_urls_switch_to_postgresql_and_redis(tmp_path):
    shown = setting(
        tmp_path,
        "DATABASES, CHANNEL_LAYERS, CACHES",
        DATABASE_URL="postgres://me:p%40ss@localhost/cards?sslmode=require",
        REDIS_URL="redis://localhost/2",
    )

    for part in ("backends.postgresql", "'p@ss'", "'require'", "RedisChannelLayer", "RedisCache"):
        assert part in shown


def test_the_deployment_check_is_clean_for_https(tmp_path):
    arguments = ("manage.py", "check", "--deploy", "--fail-level", "WARNING")

    result = run_python(tmp_path, *arguments, SOLITAIRE_URL="https://cards.example.org")

    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("HTTPS://Cards.Example.org:443/", "https://cards.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("http://[::1]", "http://[::1]"),
    ],
)
def test_the_sites_url_is_written_as_browsers_write_it(text, origin):
    assert parsers.origin(text) == origin


starts = st.sampled_from(["", "https://", "postgres://", "sqlite:///", "redis://", "smtp://", "~"])
PARSERS = ["boolean", "positive_integer", "log_level", "folder", "hosts", "networks", "origin"]
PARSERS += ["database", "redis", "mail_server", "mail_address"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(starts, st.text("ab1:/@[]?=&%,.# é", max_size=14))
def test_a_parser_fails_only_in_the_way_that_names_its_setting(start, rest):
    for name in PARSERS:
        with suppress(ValueError):
            assert getattr(parsers, name)(start + rest) is not None
