"""What the commands that train have in common."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.conf import settings

from annotations.datasets.finding import find_dataset
from annotations.models.datasets import all_datasets
from ml.jobs.runs import parse_changes
from ml.models import Run
from screengloss.drafts import replacing
from screengloss.errors import Refused
from screengloss.projects import find_project
from screengloss.values import whole_number

SHARED_SETTING = "Change a setting of each model that has it, or as MODEL.NAME of one model."


def add_training_arguments(parser: ArgumentParser, *, setting_help: str) -> None:
    parser.add_argument("--dataset", help="A dataset's number or name. By default, the data as it is now.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help=setting_help)
    parser.add_argument("--wait", action="store_true", help="Train in this process and print the scores.")


def training_options(options: dict[str, Any]) -> dict[str, Any]:
    """The project, dataset, config and seed."""
    project = find_project(options["project"])
    named = options["dataset"]
    return {
        "project": project,
        "dataset": find_dataset(project, named, among=all_datasets()) if named else None,
        "config": parse_changes(options["set"]),
        "seed": options["seed"],
    }


def find_run(number: str) -> Run:
    if run := Run.objects.filter(pk=whole_number(number) or 0).first():
        return run
    raise Refused(f"There is no run {number!r}.")


def read_file(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > largest:
        raise Refused(f"{path} is larger than {largest // 2**20} MB.")
    return data


@contextmanager
def written(path: Path) -> Iterator[IO[bytes]]:
    try:
        with replacing(path) as draft, draft.open("wb") as file:
            yield file
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from None


def address(row: Any) -> str:
    return str(settings.PUBLIC_URL + row.get_absolute_url())


def in_columns(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(len(row[n]) for row in rows if n < len(row)) for n in range(max(map(len, rows)))]
    return [
        "  ".join(cell.rjust(widths[n]) if n else cell.ljust(widths[n]) for n, cell in enumerate(row))
        for row in rows
    ]
