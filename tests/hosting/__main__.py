"""Types docs/hosting.md's steps, word for word, into a fresh Debian 12 that boots with systemd.

As root, with debootstrap and systemd-container. It installs the last commit, and shares this
machine's network, so it needs ports 80, 443, 5432, 6379, 8000, 8001, 14000 and 15000.
"""

import os
import pty
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.server import ROOT, wait_until

PASSWORD = "seven-columns-one-stock"
ANSWERS = {
    r"Name: $": "host",
    r"Email address: $": "",
    r"(Password|Password \(again\)|for new role|Enter it again): $": PASSWORD,
    r"continue\? \[Y/n\] $": "y",
}
ENVIRONMENT = ["PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin", "HOME=/root", "TERM=dumb"]
ENVIRONMENT += ["SYSTEMD_PAGER=", "DEBIAN_FRONTEND=noninteractive", f"PASSWORD={PASSWORD}"]


def steps_under(heading):
    section = (ROOT / "docs/hosting.md").read_text().split(f"## {heading}\n")[1]
    return re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]


def make_root(root, base):
    if base:
        subprocess.run(["cp", "-a", base, root], check=True)
    else:
        packages = "--include=systemd-sysv,dbus,ca-certificates"
        subprocess.run(["debootstrap", packages, "bookworm", root], check=True)
    # Whatever this machine trusts in order to reach its package mirrors.
    for certificate in Path("/usr/local/share/ca-certificates").glob("*.crt"):
        shutil.copy(certificate, root / "usr/local/share/ca-certificates")
    (root / "etc/pip.conf").write_text("[global]\ncert = /etc/ssl/certs/ca-certificates.crt\n")
    (root / "etc/hosts").write_text("127.0.0.1 localhost cards.example.org\n")
    shutil.copy(Path(__file__).with_name("around.sh"), root / "root")
    clone = ["git", "clone", "--quiet", "--no-hardlinks"]
    subprocess.run([*clone, "--bare", ROOT, root / "srv/origin"], check=True)
    subprocess.run([*clone, root / "srv/origin", root / "opt/solitaire"], check=True)
    origin = ["remote", "set-url", "origin", "/srv/origin"]
    subprocess.run(["git", "-C", root / "opt/solitaire", *origin], check=True)


@contextmanager
def booted(root):
    """Gives the process id of its systemd."""
    options = ["--boot", "--register=no", "--keep-unit", "--console=passive"]
    with subprocess.Popen(["systemd-nspawn", "-D", root, *options]) as container:

        def find():
            for child in psutil.Process(container.pid).children():
                if Path(f"/proc/{child.pid}/root/run/systemd/private").exists():
                    return child.pid if child.name() == "systemd" else None
            return None

        try:
            yield wait_until(find, "systemd")
        finally:
            container.terminate()


def type_in(pid, text):
    """On a terminal, in a new shell that stops at the first failure."""
    ours, theirs = pty.openpty()
    command = ["nsenter", "-t", str(pid), "-a", "env", "-i", *ENVIRONMENT, "setsid", "-wc"]
    command += ["bash", "-exo", "pipefail", "-c", f"cd; . ./around.sh\n{text}"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as shell:
        os.close(theirs)
        with suppress(OSError):
            while output := os.read(ours, 65536).decode(errors="replace"):
                print(output, end="", flush=True)
                for prompt, answer in ANSWERS.items():
                    if re.search(prompt, output):
                        os.write(ours, f"{answer}\n".encode())
    os.close(ours)
    if shell.returncode:
        sys.exit(f"FAILED: the step above, in\n{text}")


def main():
    parser = ArgumentParser(prog="python -m tests.hosting", description=__doc__)
    parser.add_argument("--base", help="copy this unused root, in place of running debootstrap")
    base = parser.parse_args().base
    with tempfile.TemporaryDirectory() as folder:
        make_root(root := Path(folder, "root"), base)
        with booted(root) as pid:
            for text in (
                "start_certificate_authority",
                steps_under("Put it on the internet"),
                "solitaire check --deploy --fail-level WARNING; site_works; upkeep_works",
                "renewal_works; top_up_works",
                steps_under("Upgrade"),
                "site_works",
                steps_under("Restore").replace("FILE", "$(newest_backup)"),
                "site_works",
                steps_under("Many processes and machines"),
                "site_works; both_processes_answer; upkeep_works",
                steps_under("Upgrade"),
                "site_works; both_processes_answer",
                steps_under("Restore").replace("FILE", "$(newest_backup)"),
                "site_works; both_processes_answer",
            ):
                type_in(pid, text)
    print("Every step worked.")


main()
