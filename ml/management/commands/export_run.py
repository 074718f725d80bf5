from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ml.exporting import export_name, write_export
from ml.management.options import find_run, written
from screengloss.commands import ReportingCommand


class Command(ReportingCommand):
    help = "Write a classification or targeting run's weights and a model card to a zip."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("run", help="The run's number.")
        parser.add_argument("--out", type=Path, default=Path(), help="A file or a folder; by default, here.")

    def run(self, options: dict[str, Any]) -> Any:
        run, out = find_run(options["run"]), options["out"]
        path = out / export_name(run) if out.is_dir() else out
        with written(path) as file:
            files = write_export(run, file)
        return {"run": run.pk, "path": str(path), "files": files}

    def describe(self, result: Any) -> str:
        return f"Wrote {result['path']}"
