from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from annotations.formats.columns import ROLES
from annotations.formats.folders import MEANINGS
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused, validate
from screengloss.jobs.control import create_job
from screengloss.jobs.running import run_here
from screengloss.models import Project

MAPPING_HINT = "Name them with --screen-column, --high-column and --low-column, or --label-column."


class Command(ReportingCommand):
    help = "Import screens, captions, labels, intents, results or predictions, all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project", help="Its slug. A new project is created.")
        parser.add_argument("paths", nargs="+", type=Path, metavar="path")
        for role, holds in (
            ("screen", "the screen"),
            ("high", "high-level captions"),
            ("low", "low-level captions"),
            ("label", "each image's class"),
        ):
            parser.add_argument(
                f"--{role}-column",
                action="append",
                dest=role,
                metavar="NAME",
                help=f"A CSV column with {holds}.",
            )
        parser.add_argument(
            "--as", choices=["captions", "predictions"], help="Whether people or a model wrote the captions."
        )
        parser.add_argument(
            "--folders",
            choices=list(MEANINGS),
            type=str.lower,
            help="What the images' folders stand for. By default classes, unless they seem to be apps.",
        )
        parser.add_argument(
            "--labels", metavar="NAME", help="The label set to add to. By default the one with these classes."
        )
        parser.add_argument(
            "--skip-unreadable", action="store_true", help="Leave out bad images in place of stopping."
        )

    def run(self, options: dict[str, Any]) -> Any:
        slug = options["project"]
        project = Project.objects.filter(slug=slug).first()
        if project is None:
            validate(Project(name=slug, slug=slug))
        job = create_job(
            "import",
            project,
            here=True,
            paths=[str(path.absolute()) for path in options["paths"]],
            new_project=slug,
            columns={role: options[role] for role in ROLES if options[role]} or None,
            as_predictions=options["as"] and options["as"] == "predictions",
            subfolders=options["folders"] or "",
            label_set=options["labels"] or "",
            skip_unreadable=options["skip_unreadable"],
        )
        try:
            return run_here(job, self.show_progress)
        except Refused as refusal:
            if "table" in job.result:
                raise Refused(f"{refusal}. {MAPPING_HINT}") from None
            raise

    def describe(self, result: Any) -> str:
        added = ", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in result["added"].items() if n)
        totals = ", ".join(f"{n:,} {name}" for name, n in result.items() if isinstance(n, int))
        return "\n".join(
            [*result["notes"], f"Added: {added or 'nothing new'}.", f"The project has {totals}."]
        )
