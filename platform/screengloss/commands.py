"""What every public command shares: `--json`, progress on standard error and one-line failures."""

import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, ProgrammingError

from screengloss.errors import Refused


class ReportingCommand(BaseCommand):
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {  # from --help; they still work
        *("--version", "--verbosity", "--settings", "--pythonpath", "--no-color", "--force-color"),
        "--skip-checks",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        parser: ArgumentParser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="Print one JSON document and nothing else.")
        return parser

    def run(self, options: dict[str, Any]) -> Any:
        raise NotImplementedError

    def describe(self, result: Any) -> str:
        return "\n".join(f"{name}: {value}" for name, value in result.items())

    def handle(self, *args: Any, **options: Any) -> None:
        self._shown = False
        try:
            result = self.run(options)
        except Refused as refusal:
            raise CommandError(refusal) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped.", returncode=130) from None
        except (OperationalError, ProgrammingError) as error:
            raise CommandError(_explain(error)) from None
        finally:
            if self._shown:
                sys.stderr.write("\r\033[K")
        self.stdout.write(json.dumps(result) if options["json"] else self.describe(result))

    def say(self, message: str) -> None:
        """On standard error, so that it stays out of the result."""
        self.stderr.write(("\r\033[K" if self._shown else "") + message, style_func=str)

    def show_progress(self, progress: float, message: str) -> None:
        if sys.stderr.isatty():
            self._shown = True
            sys.stderr.write(f"\r\033[K[{'#' * round(20 * progress):<20}] {message[:55]}")


def _explain(error: Exception) -> str:
    from screengloss.schema import awaits_migrations  # slow to load, and seldom needed

    try:
        if awaits_migrations():
            return "The database is not up to date. Run: screengloss migrate"
    except OperationalError:
        pass
    return f"The database failed: {error}"
