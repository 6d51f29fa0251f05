import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_site.settings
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


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Runs the settings module afresh, in this process."""

    def load_(**env):
        monkeypatch.setattr(os, "environ", site_environment(tmp_path) | env)
        return runpy.run_path(solitaire_site.settings.__file__)

    return load_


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
        ("SOLITAIRE_CONTACT", "javascript:alert(1)"),
        ("SOLITAIRE_IMPRINT", "imprint.txt"),
        ("SOLITAIRE_TERMS", "/no/such/file"),
        ("SOLITAIRE_EMAIL_FROM", "nobody"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/cards"),
        ("DATABASE_URL", "postgres://me:hunter2@localhost:port/cards"),
        ("REDIS_URL", "localhost:6379"),
        ("EMAIL_URL", "imap://me:hunter2@localhost"),
    ],
)
def test_a_bad_setting_is_refused_under_its_name(load, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refusal:
        load(**{name: value})

    assert "hunter2" not in str(refusal.value) or name == "SOLITAIRE_DATA_DIR"


def test_a_bad_setting_stops_start_up_in_one_line(tmp_path):
    result = run_python(tmp_path, "manage.py", "serve", "--port", "0", SOLITAIRE_DEBUG="maybe")

    assert result.returncode == 1
    assert result.stderr == "Cannot start: SOLITAIRE_DEBUG is not valid: use true or false\n"


def test_the_defaults_are_safe_for_production(load, tmp_path):
    loaded = load()

    assert not any(loaded[name] for name in ("DEBUG", "TRUSTED_PROXIES", "EMAIL_CONFIGURED"))
    assert "*" not in loaded["ALLOWED_HOSTS"]
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("chosen", ["SUBDOMAINS", "PRELOAD"])
def test_each_of_hsts_wider_claims_is_chosen_by_itself(load, chosen):
    loaded = load(SOLITAIRE_URL="https://cards.example.org", **{f"SOLITAIRE_HSTS_{chosen}": "true"})

    claims = loaded["SECURE_HSTS_INCLUDE_SUBDOMAINS"], loaded["SECURE_HSTS_PRELOAD"]
    assert claims == (chosen == "SUBDOMAINS", chosen == "PRELOAD")


def test_each_site_makes_one_secret_key_and_keeps_it(load, tmp_path, tmp_path_factory):
    with ThreadPoolExecutor(8) as threads:
        (key,) = set(threads.map(state.stored_secret_key, [tmp_path] * 8))

    assert len(key) >= 50
    assert load()["SECRET_KEY"] == key
    assert state.stored_secret_key(tmp_path_factory.mktemp("other")) != key


def test_sqlite_syncs_every_commit(tmp_path):
    code = """
for name in ("synchronous", "journal_mode"):
    print(*connection.cursor().execute(f"PRAGMA {name}").fetchone())
"""
    site = Site(tmp_path, {"DATABASE_URL": ""})

    assert site.python(f"from django.db import connection{code}").split() == ["2", "wal"]


def test_two_urls_switch_to_postgresql_and_redis(load):
    loaded = load(
        DATABASE_URL="postgres://me:p%40ss@localhost/cards?sslmode=require",
        REDIS_URL="redis://localhost/2",
    )

    shown = str([loaded[name] for name in ("DATABASES", "CHANNEL_LAYERS", "CACHES")])
    for part in ("backends.postgresql", "'p@ss'", "'require'", "RedisChannelLayer", "RedisCache"):
        assert part in shown


def test_the_deployment_check_is_clean_for_https(tmp_path):
    arguments = ("manage.py", "check", "--deploy", "--fail-level", "WARNING")

    host = {
        "SOLITAIRE_OPERATOR": "The card club",
        "SOLITAIRE_CONTACT": "club@example.org",
        "SOLITAIRE_TERMS": "https://example.org/terms",
    }

    result = run_python(tmp_path, *arguments, SOLITAIRE_URL="https://cards.example.org", **host)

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
