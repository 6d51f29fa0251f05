"""A real site for tests and benchmarks: `manage.py serve` on loopback, with its own database.

With TEST_DATABASE_URL set, each site gets a new database on that PostgreSQL server (a copy of
TEST_DATABASE_TEMPLATE, if set), and with TEST_REDIS_URL its own keys in that Redis.
"""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("TEST_CACHE") or ROOT / ".test_cache")
"""All that is kept here is named for its sources, so that checkouts may share one folder."""
ON_SQLITE = {"DATABASE_URL": "", "REDIS_URL": ""}
QUICK = {"DJANGO_SETTINGS_MODULE": "tests.support.quick_site"}
START_SECONDS = 120

_SITE_VARIABLES = ("SOLITAIRE_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
_ADDRESS = re.compile(r"http://\S+:(\d+)/")


def wait_until(condition, what="the condition", seconds=60):
    """Gives the condition's first true value."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        if waited > seconds:
            raise TimeoutError(f"waited {seconds} s for {what}")
        # Asking a browser or a server takes processor time from the work that is awaited.
        time.sleep(min(0.01 + waited / 10, 0.2))
    return value


def site_environment(data_dir):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_SITE_VARIABLES)}
    # Without cached bytecode, every start would compile Django and Twisted afresh.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    return inherited | {
        "SOLITAIRE_DATA_DIR": str(data_dir),
        "SOLITAIRE_STATIC_CACHE": str(CACHE / "static"),
    }


def template_database(source=ROOT):
    """A migrated SQLite file with the pool loaded, made once for each state of those sources."""
    sources = [ROOT / "requirements.txt", *source.glob("pool/data/*.csv")]
    for package in ("game", "pool", "solitaire_site"):
        sources += (source / package).glob("**/migrations/*.py")
    digest = hashlib.sha256(b"".join(sorted(path.read_bytes() for path in sources)))
    template = CACHE / f"{digest.hexdigest()[:16]}.sqlite3"
    CACHE.mkdir(parents=True, exist_ok=True)
    with template.with_suffix(".lock").open("w") as lock:
        # Parallel workers wait for the first one's file.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not template.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                command = [sys.executable, str(source / "manage.py")]
                site = Site(scratch, ON_SQLITE, fresh=True, command=command, cwd=source)
                site.manage("migrate")
                site.manage("pool_load", check=False)
                site.database.replace(template)
    return template


def _on_postgres(statement):
    import psycopg

    with psycopg.connect(os.environ["TEST_DATABASE_URL"], autocommit=True) as connection:
        connection.execute(statement)


class Site:
    """`env` adds settings. A `fresh` site starts with no database, as on a first run."""

    def __init__(self, data_dir, env=None, fresh=False, command=None, cwd=ROOT):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.database = self.data_dir / "solitaire.sqlite3"
        self.env = site_environment(data_dir) | (env or {})
        self.command = command or [sys.executable, str(ROOT / "manage.py")]
        self.cwd = cwd
        self.port = 0
        self.process = None
        self._log = self.data_dir / "server.log"
        self._postgres_name = None

        name = f"site_{uuid.uuid4().hex}"
        if "TEST_REDIS_URL" in os.environ and "REDIS_URL" not in self.env:
            self.env |= {"REDIS_URL": os.environ["TEST_REDIS_URL"], "SOLITAIRE_REDIS_PREFIX": name}
        if "TEST_DATABASE_URL" in os.environ and "DATABASE_URL" not in self.env:
            template = not fresh and os.environ.get("TEST_DATABASE_TEMPLATE")
            _on_postgres(f"CREATE DATABASE {name} TEMPLATE {template or 'template1'}")
            self._postgres_name = name
            server = urlsplit(os.environ["TEST_DATABASE_URL"])
            self.env["DATABASE_URL"] = server._replace(path=f"/{name}").geturl()
        elif not (fresh or self.env.get("DATABASE_URL") or self.database.exists()):
            shutil.copyfile(template_database(), self.database)

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the server has printed."""
        return self._log.read_text() if self._log.exists() else ""

    def start(self, *arguments):
        """Listens on the same port every time."""
        earlier = len(self.log)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *arguments],
                env=self.env,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

        def address():
            if self.process.poll() is not None:
                raise RuntimeError(f"the server did not start:\n{self.log[earlier:]}")
            return _ADDRESS.search(self.log, earlier)

        try:
            self.port = int(wait_until(address, "the server to start", START_SECONDS)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(30)
            finally:
                self.kill()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def manage(self, *arguments, check=True, input=None, env=None):
        """Runs a command on this site's data. Gives the CompletedProcess, with text output."""
        result = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.env | (env or {}),
            cwd=self.cwd,
            input=input or "",
            capture_output=True,
            text=True,
        )
        if check and result.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{result.stdout}{result.stderr}")
        return result

    def python(self, code):
        """Runs code in the site's Django shell, and gives what it printed."""
        return self.manage("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.kill()
        if self._postgres_name:
            _on_postgres(f"DROP DATABASE IF EXISTS {self._postgres_name} WITH (FORCE)")
