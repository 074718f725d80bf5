from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from ml.captioning.examples import ScreenDescription
from ml.describing.captions import as_rows, describe, note_on
from ml.describing.choosing import PRETRAINED, choose_run
from ml.describing.guides.captions import Captions, accepted_captions, merged
from ml.describing.guides.starting import MOST_SCREENS
from ml.describing.guides.writing import Files, write_guide
from ml.describing.shots import Shot, read_shots
from ml.describing.uploads import parse_box
from ml.models import Run
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.projects import find_project

MOST_SCREENSHOTS = 100_000


class Command(ReportingCommand):
    help = "Caption screenshots, and make a user guide of them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("images", nargs="+", type=Path, metavar="IMAGE", help="Files, folders or zips.")
        parser.add_argument(
            "--run", default="", help=f"A run's number, or {PRETRAINED}. By default, the best on validation."
        )
        parser.add_argument(
            "--box", default="", metavar="L,T,R,B", help="Describe the element in these pixels."
        )
        parser.add_argument("--project", help="Use only its runs, and its accepted captions in the guide.")
        parser.add_argument("--guide", type=Path, metavar="PATH", help="A folder, or a .md or .html file.")
        parser.add_argument("--title", default="User guide", help="The guide's title.")
        parser.add_argument("--overwrite", action="store_true", help="Replace a guide that is there.")

    def run(self, options: dict[str, Any]) -> Any:
        project = find_project(options["project"]) if options["project"] else None
        run, box = choose_run(str(options["run"]), project), parse_box(options["box"])
        files = Files.at(options["guide"]) if options["guide"] else None
        if files and box:
            raise Refused("A guide explains whole screens. Leave out --box.")
        if files:
            files.check_free(overwrite=options["overwrite"])
        with read_shots(options["images"], most=MOST_SCREENS if files else MOST_SCREENSHOTS) as shots:
            # A model's guesses go into a guide only if they are asked for. Otherwise it needs no model.
            guessing = run if options["run"] else None
            said = self._captions(shots, run, box) if guessing or not files else []
            if files:
                nothing: Captions = [None] * len(shots)
                accepted = accepted_captions(project, shots) if project else nothing
                captions, sources = merged(accepted, [*said] or nothing, guessing)
                made = write_guide(
                    shots, captions, files, title=options["title"], sources=sources, report=self.show_progress
                )
                self.say(f"Wrote {files.markdown} and {files.html}. Read the guide before you hand it on.")
                if made["unexplained"]:
                    self.say(f"Nothing was recognised on: {', '.join(made['unexplained'])}")
                if not (options["json"] or options["run"]):
                    return []
            return as_rows(shots, run, said or self._captions(shots, run, box))

    def _captions(self, shots: list[Shot], run: Run | None, box: list[int] | None) -> list[ScreenDescription]:
        self.say(note_on(run))
        return describe(shots, run, box, lambda at: self.show_progress(at.fraction, at.message))

    def describe(self, result: Any) -> str:
        blocks = (
            [row["image"], *filter(None, [row["high"]]), *(f"- {low}" for low in row["low"])]
            for row in result
        )
        return "\n\n".join("\n  ".join(block) for block in blocks)
