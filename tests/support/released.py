"""The released code, taken from git, to run beside today's."""

import subprocess
import sys

from tests.support.server import ROOT, Site

RELEASE = "4892902"


def unpack_release(folder):
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def released_site(source, data_dir, env=None):
    """A site of the code unpacked in `source`, which makes its own database as it starts."""
    command = [sys.executable, str(source / "manage.py")]
    return Site(data_dir, env, fresh=True, command=command, cwd=source)
