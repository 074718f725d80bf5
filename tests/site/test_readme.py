import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import httpx
import pytest
from rest_framework.authtoken.models import Token

from annotations.demo.seed import seed
from annotations.models import Review
from screengloss.models import Project

README = Path(__file__).parents[2] / "README.md"


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_api_example_runs_as_written(project, researcher, live_server, settings, tmp_path):
    settings.PUBLIC_URL = live_server.url
    seed(Project.objects.create(slug="demo", name="Demo", contact="The lab"))
    (script,) = (
        block for block in re.findall("```sh\n(.*?)```", README.read_text(), re.S) if "curl" in block
    )
    given = {"SITE": live_server.url, "TOKEN": Token.objects.create(user=researcher).key}
    prelude = "".join(f"{name}={value}\n" for name, value in given.items())

    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", prelude + script], cwd=tmp_path, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
    link, verdict = done.stdout.split()
    assert httpx.get(link).status_code == 200
    assert verdict == Review.objects.get(reviewer=researcher).verdict == "accept"
    assert any(name.endswith(".json") for name in zipfile.ZipFile(tmp_path / "demo.zip").namelist())
