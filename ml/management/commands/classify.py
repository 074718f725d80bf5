from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from annotations.formats.keys import IMAGE_SUFFIXES, RARE_SUFFIXES
from annotations.formats.limits import IMAGE_BYTES
from ml.classifying.requests import check_classifier
from ml.inference.handlers import handle
from ml.management.options import find_run, read_file
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.rows import chunks

AT_A_TIME = 32


class Command(ReportingCommand):
    help = "Label images with a finished classification run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("images", nargs="+", metavar="IMAGE", help="A file, or a folder to search.")
        parser.add_argument("--run", required=True, help="The run's number.")
        parser.add_argument(
            "--skip-unreadable", action="store_true", help="Give a bad image an error in place of stopping."
        )

    def run(self, options: dict[str, Any]) -> Any:
        run = find_run(options["run"])
        check_classifier(run)
        names = [name for given in options["images"] for name in _images_at(given)]
        rows: list[dict[str, Any]] = []
        for part in chunks(names, AT_A_TIME):
            self.show_progress(len(rows) / len(names), f"Labelling: {len(rows):,} of {len(names):,}")
            rows += _classified(run.pk, part, skip_unreadable=options["skip_unreadable"])
        return rows

    def describe(self, result: Any) -> str:
        return "\n".join(
            f"{row['image']}\t" + (row.get("error") or f"{row['label']}\t{row['score']:.3f}")
            for row in result
        )


def _classified(run: int, names: list[str], *, skip_unreadable: bool) -> list[dict[str, Any]]:
    files, rows = [], {}
    for name in names:
        try:
            files.append((name, read_file(Path(name), IMAGE_BYTES)))
        except Refused as refusal:
            if not skip_unreadable:
                raise
            rows[name] = {"image": name, "label": None, "score": None, "error": str(refusal)}
    for row in handle("classify", {"run": run, "skip_unreadable": skip_unreadable}, files):
        rows[row["image"]] = row
    return [rows[name] for name in names]


def _images_at(given: str) -> list[str]:
    root = Path(given)
    if not root.is_dir():
        if not root.exists():
            raise Refused(f"There is no file or folder at {given}.")
        return [given]
    found = sorted(
        str(path)
        for path in root.rglob("*")
        if path.suffix.lower() in IMAGE_SUFFIXES + RARE_SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(root).parts)
    )
    if not found:
        raise Refused(f"{given} holds no PNG, JPEG, WebP, GIF or BMP file.")
    return found
