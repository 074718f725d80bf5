from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from screengloss.backups.restoring import restore
from screengloss.commands import ReportingCommand


class Command(ReportingCommand):
    help = "Put a backup into the database and the store that the settings name. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--replace", action="store_true", help="Overwrite the study that is here.")
        parser.add_argument(
            "--moved",
            action="store_true",
            help="The old site was stopped before this backup and has not run since, so hold no payments.",
        )

    def run(self, options: dict[str, Any]) -> Any:
        return restore(
            options["path"], replace=options["replace"], moved=options["moved"], report=self.show_progress
        )

    def describe(self, result: Any) -> str:
        done = "Restored {rows:,} rows and {files:,} files, as they were at {made_at}.".format(**result)
        return "\n".join([done, *result["notes"]])
