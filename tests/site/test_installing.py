"""The package runs outside the checkout. Its dependencies are borrowed from this environment."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Site
from tests.support.sockets import Client, new_id


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("solitaire_site", "game", "solver", "pool", "static", "templates", "locale"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(*git, "init", cwd=folder)
    run(*git, "add", ".", cwd=folder)
    run(*git, "commit", "--no-gpg-sign", "-m", "Everything", cwd=folder)
    return folder


def install(source, target):
    """Gives the names of the packages' files."""
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile")
    run(*pip, "--no-build-isolation", "--target", target, source, cwd=target.parent)
    return {path.relative_to(target) for path in target.rglob("*") if "dist-info" not in str(path)}


def test_a_package_installed_from_a_wheel_or_from_git_serves_the_whole_site(repository, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", cwd=repository)
    target = tmp_path / "installed"
    files = install(next(repository.glob("dist/*.whl")), target)
    assert install(f"git+{repository.as_uri()}", tmp_path / "from-git") == files
    command, env = [os.fspath(target / "bin/solitaire")], {"PYTHONPATH": str(target)}

    with Site(tmp_path / "data", env, command=command, cwd=tmp_path) as site:
        guest = Client(site.url)
        assets = re.findall(r'"(/static/[^"#]+)', guest.get("/").text)
        assert len(assets) > 3
        for path in [*assets, "/rules/", "/daily/", "/sw.js", "/admin/login/"]:
            assert guest.get(path).status == 200, path
        with guest.socket() as socket:
            assert socket.open(new_id(), "D")["type"] == "saved"
        assert site.python("import game; print(game.__file__)").startswith(str(target))
        assert int(site.manage("daily", "2026-01-01").stdout) > 0
