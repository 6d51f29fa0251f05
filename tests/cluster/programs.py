"""Finding PostgreSQL, Redis and nginx, or unpacking Debian's packages of those that are missing.

Unpacking needs no root and, unlike installing, starts no service on the machine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.server import CACHE

_PACKAGES = {
    "initdb": "postgresql",
    "postgres": "postgresql",
    "redis-server": "redis-server",
    "nginx": "nginx",
    "openssl": "openssl",
}


def _folders(root):
    versions = sorted(root.glob("usr/lib/postgresql/*/bin"), reverse=True)
    return [str(each) for each in (*versions, root / "usr/sbin", root / "usr/bin")]


def _download(packages):
    """With the libraries that this machine lacks."""
    lists, archives = CACHE / "apt/lists", CACHE / "apt/archives"
    for folder in (lists, archives):
        (folder / "partial").mkdir(parents=True, exist_ok=True)
    options = [f"Dir::State::lists={lists}", f"Dir::Cache={archives.parent}", "Debug::NoLocking=1"]
    apt = ["apt-get", "-qq", *(f"-o{option}" for option in options)]
    # The exit status is left to the download, as one stale source fails the whole update.
    subprocess.run([*apt, "update"], check=False)
    for stale in archives.glob("*.deb"):
        stale.unlink()
    install = ["install", "--download-only", "--reinstall", "--no-install-recommends"]
    if subprocess.run([*apt, *install, *packages], check=False).returncode:
        sys.exit(f"Could not download {', '.join(packages)}. Install them, and run this again.")
    return archives.glob("*.deb")


def provide_programs(root):
    """Puts them all on PATH. `root` is an empty folder that the services' user can read."""
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *_folders(Path("/"))])
    missing = sorted({package for name, package in _PACKAGES.items() if not shutil.which(name)})
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)}, put their programs on PATH, and run this again.")
    print(f"Unpacking Debian's {', '.join(missing)} for this run.", flush=True)
    for package in _download(missing):
        subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    os.environ["PATH"] = os.pathsep.join([os.environ["PATH"], *_folders(root)])
    libraries = [*root.glob("usr/lib/*-linux-*"), *root.glob("lib/*-linux-*"), root / "usr/lib"]
    usual = os.environ.get("LD_LIBRARY_PATH")
    os.environ["LD_LIBRARY_PATH"] = os.pathsep.join(map(str, filter(None, [usual, *libraries])))
