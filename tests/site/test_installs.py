"""The package, installed away from the checkout."""

import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

import pytest

from benchmarks.site import installation

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(*command):
    subprocess.run([str(part) for part in command], check=True, capture_output=True)


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def repository(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, repository])
def test_an_install_serves_the_demo_and_trains(tmp_path, source):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    # Dependencies are borrowed. The checkout is not: a path in a .pth file has its own .pth files ignored.
    packages = next(venv.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(venv / "bin/python", "-m", "pip", "install", *offline, source(tmp_path))

    with installation(command=[str(venv / "bin/screengloss")]) as site, site.serving("--demo"):
        assert str(venv) in site.run("shell", "-v", 0, "-c", "import hits; print(hits.__file__)")
        for address, text in [
            (site.printed["Worker link"], b"Before you start"),
            (f"{site.url}/static/work/work.css", b".task"),
        ]:
            with urllib.request.urlopen(address) as response:
                assert text in response.read()
        assert site.json("train", "demo", "constant", "--wait")["test"]["cider_d"] > 0
