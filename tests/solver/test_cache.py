"""Where compiled code is kept. A file in a folder's place makes it unwritable, even for root."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import solver

pytestmark = pytest.mark.slow

PROGRAM = """
from solver.compiled import CACHE_FOLDER
from solver.sample import answer
print(answer(), len(answer.stats.cache_hits), CACHE_FOLDER)
"""
SAMPLE = """
from solver.compiled import compiled
from solver.part import part

@compiled
def answer():
    return part()
"""
PART = "from solver.compiled import helper\n@helper\ndef part():\n    return {}\n"


@pytest.fixture
def read_only_install(tmp_path):
    package = tmp_path / "solver"
    package.mkdir()
    shutil.copy(Path(solver.__file__).with_name("compiled.py"), package)
    (package / "__init__.py").touch()
    (package / "sample.py").write_text(SAMPLE)
    (package / "part.py").write_text(PART.format(1))
    (package / "__pycache__").touch()
    (tmp_path / "no-home").touch()
    (tmp_path / "temporary").mkdir()
    return tmp_path


def run_in(install):
    """The answer, whether it came from the cache, and the cache's folder."""
    places = {"HOME": install / "no-home", "TMPDIR": install / "temporary"}
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("NUMBA_", "XDG_"))}
    output = subprocess.check_output(
        [sys.executable, "-c", PROGRAM], cwd=install, env=inherited | places, text=True
    )
    answer, hits, folder = output.strip().split(" ", 2)
    return int(answer), hits == "1", folder


def test_a_read_only_install_with_no_home_compiles_once_until_it_is_upgraded(read_only_install):
    assert run_in(read_only_install)[:2] == (1, False)
    assert run_in(read_only_install)[:2] == (1, True)

    (read_only_install / "solver/part.py").write_text(PART.format(2))

    assert run_in(read_only_install)[:2] == (2, False)


def test_a_temporary_folder_that_others_can_write_to_is_not_trusted(read_only_install):
    planted = read_only_install / f"temporary/solitaire-solver-{os.getuid()}"
    planted.mkdir()
    planted.chmod(0o777)

    assert run_in(read_only_install) == (1, False, "None")
