import re
from pathlib import Path

import pytest
from django.core.management import get_commands

from screengloss import cli

OWN = {name for name, app in get_commands().items() if app in ("annotations", "hits", "ml", "screengloss")}


@pytest.mark.parametrize("arguments", [[], ["--help"], ["help"]])
def test_the_help_lists_every_command_and_few_of_djangos(monkeypatch, capsys, arguments):
    monkeypatch.setattr("sys.argv", ["screengloss", *arguments])
    cli.main()

    assert set(re.findall(r"^  (\w+)", capsys.readouterr().out, re.M)) == OWN | {"migrate", "changepassword"}


def test_the_manual_lists_every_command():
    manual = (Path(__file__).parents[2] / "docs/commands-and-api.md").read_text()

    assert set(re.findall(r"^\| `(\w+)", manual, re.M)) == OWN
