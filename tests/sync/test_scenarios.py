"""Runs each *.scenarios.js under Node, against a real site. support/device.js is the device."""

import os
import subprocess

import pytest

from tests.support.server import ROOT

NODE = ["node", "--no-warnings", "--experimental-vm-modules", "--experimental-websocket"]


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/*/*.scenarios.js")), ids=lambda f: f.stem)
def test_devices(site, file):
    command = [*NODE, "--test-reporter=spec", file]

    run = subprocess.run(command, env=os.environ | {"SITE_URL": site.url}, check=False)

    assert run.returncode == 0
