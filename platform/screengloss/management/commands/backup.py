from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from screengloss.backups.saving import back_up
from screengloss.commands import ReportingCommand


class Command(ReportingCommand):
    help = "Save the database, the files and the secret key in one file. The site can stay up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="A new file, or a folder to put one in.")
        parser.add_argument("--overwrite", action="store_true", help="Replace the file if it exists.")

    def run(self, options: dict[str, Any]) -> Any:
        return back_up(options["path"], overwrite=options["overwrite"], report=self.show_progress)

    def describe(self, result: Any) -> str:
        saved = (
            "Saved {rows:,} rows and {files:,} files in {path}. It holds the secret key, so keep it private."
        )
        missing = (
            " {missing_files:,} screenshots are missing. Check SCREENGLOSS_HOME and SCREENGLOSS_FILES_URL."
        )
        return (saved + missing * bool(result["missing_files"])).format(**result)
