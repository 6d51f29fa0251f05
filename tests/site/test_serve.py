import re
import socket
import sys

import psutil
import pytest

from tests.site.conftest import add_staff, signed_in
from tests.support.server import QUICK, Site
from tests.support.sockets import Client, new_id


def test_a_first_run_needs_no_configuration_says_what_it_does_and_loads_no_numba(tmp_path):
    """By Python's own import log, after a move and every page that staff reach from the index."""
    with Site(tmp_path / "new" / "folder", {"PYTHONPROFILEIMPORTTIME": "1"}, fresh=True) as site:
        add_staff(site, "curator")
        staff = signed_in(site, "curator")
        with staff.socket() as opened:
            assert opened.open(new_id(), "D")["type"] == "saved"
        links = set(re.findall(r'href="(/admin/[\w/]+/)"', staff.get("/admin/").text))
        for path in {"/", "/api/pool", "/admin/pool/checkeddeal/1/change/"} | links:
            assert staff.get(path).status == 200, path
        connections = psutil.Process(site.process.pid).net_connections()
        assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]
        site.stop()

    assert site.process.returncode == 0
    *steps, last = (line for line in site.log.splitlines() if not line.startswith("import time"))
    assert [step.split()[0] for step in steps] == ["Bringing", "Loading", "Preparing"]
    assert last == f"Solitaire is at {site.url}/ (Ctrl+C stops it)"
    imported = set(re.findall(r"\| +([\w.]+)$", site.log, re.MULTILINE))
    assert {"daphne.server", "pool.admin.deals"} <= imported
    assert not {"numba", "numpy", "llvmlite"} & imported


def test_a_command_can_be_the_first_ever_run(tmp_path):
    site = Site(tmp_path, QUICK | {"DATABASE_URL": ""}, fresh=True)

    assert site.manage("pool_export").stdout.startswith(("deal,", "\ufeffdeal,"))


def test_a_second_process_on_one_sqlite_folder_is_refused(site):
    result = site.manage("serve", "--port", site.port, check=False)

    assert (result.returncode, "another `serve`" in result.stderr) == (1, True)


@pytest.mark.parametrize("command", ["solve --deals 1", "coach --deals 1", "coach_train weights"])
def test_without_numba_the_solver_says_why_it_cannot_run(tmp_path, command):
    main = "import sys; sys.modules['numba'] = None; from solitaire_site.cli import main; main()"
    site = Site(tmp_path, QUICK, command=[sys.executable, "-c", main])

    result = site.manage(*command.split(), check=False)

    assert (result.returncode, "Intel Macs" in result.stderr) == (1, True)
    assert "Traceback" not in result.stderr


def test_a_port_in_use_is_named(site, tmp_path):
    other = Site(tmp_path, QUICK | {"DATABASE_URL": ""})

    result = other.manage("serve", "--port", site.port, check=False)

    assert result.returncode == 1
    assert f"cannot listen on 127.0.0.1 port {site.port}" in result.stderr


def test_https_without_a_trusted_proxy_is_named(site):
    result = site.manage("serve", check=False, env={"SOLITAIRE_URL": "https://cards.example.org"})

    assert (result.returncode, "SOLITAIRE_TRUSTED_PROXIES" in result.stderr) == (1, True)


def test_a_database_that_is_away_is_named_without_its_password(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{unheard.getsockname()[1]}/cards"
        result = Site(tmp_path, {"DATABASE_URL": url}).manage("serve", check=False)

    assert result.returncode == 1
    assert "DATABASE_URL" in result.stderr
    assert "Traceback" not in result.stderr
    assert "hunter2" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127/8 on loopback")
def test_the_address_that_was_dialled_is_an_allowed_host(tmp_path):
    site = Site(tmp_path, QUICK)
    try:
        site.start("--host", "127.0.0.2")
        assert Client(f"http://127.0.0.2:{site.port}").get("/api/me").status == 200
    finally:
        site.close()
