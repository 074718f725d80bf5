import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from annotations.formats.cases import read_cases
from annotations.formats.records import FormatError
from ml.locating.choosing import Choice, choose
from ml.locating.limits import MOST_AREAS
from ml.management.locating import Rows, locate_cases, locate_one
from ml.management.options import written
from ml.management.targeting import summary_lines
from ml.targeting.examples import BEST_FEW
from ml.targeting.registry import DEFAULT, MODELS
from ml.training.progress import Progress
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused

NO_FIT = "Probably nothing on this screen does that. These come closest:"


class Command(ReportingCommand):
    help = "Find the area of a screenshot to tap for an intent."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("image", nargs="?", type=Path, metavar="IMAGE")
        parser.add_argument("intent", nargs="*", metavar="INTENT", help="Text, or an audio file.")
        parser.add_argument(
            "--cases", type=Path, metavar="FILE", help="Rows of id, image and intent. A box is scored."
        )
        parser.add_argument("--scores", type=Path, metavar="PATH", help="Write the cases' scores as JSON.")
        parser.add_argument("--run", help="A targeting run's number. By default, a model as it ships.")
        parser.add_argument(
            "--model", default="", help=f"One of: {', '.join(MODELS)}; by default, {DEFAULT}."
        )
        parser.add_argument(
            "--most", type=int, default=BEST_FEW, metavar="N", help="Areas to give, the best included."
        )

    def run(self, options: dict[str, Any]) -> Any:
        single = [options["image"], options["intent"]]
        if any(single) if options["cases"] else not all(single):
            raise Refused("Give an image and an intent, or --cases FILE.")
        if options["scores"] and not options["cases"]:
            raise Refused("--scores needs --cases.")
        if not 1 <= options["most"] <= MOST_AREAS:
            raise Refused(f"--most must be from 1 to {MOST_AREAS}.")
        choice = choose(options["run"], options["model"])
        self._is_single, self._summary = not options["cases"], list[str]()
        if self._is_single:
            self._typed = " ".join(options["intent"])
            return locate_one(options["image"], self._typed, choice, options["most"], self._report)
        return self._from_file(choice, options)

    def _from_file(self, choice: Choice, options: dict[str, Any]) -> Rows:
        path, notes = options["cases"], list[str]()
        try:
            with read_cases(path, notes) as cases:
                for note in notes:
                    self.say(note)
                if options["scores"]:
                    _check_scorable(options["scores"], any(case.box for case in cases))
                folder = path if path.is_dir() else path.parent
                rows, scores = locate_cases(cases, folder, choice, options["most"], self._report)
        except FormatError as error:
            raise Refused(str(error)) from None
        if scores:
            name = f"run {choice.run}" if choice.run else choice.model
            self._summary = summary_lines("", {name: scores})
            if options["json"]:
                self.say("\n".join(self._summary))
            if options["scores"]:
                with written(options["scores"]) as file:
                    file.write(json.dumps(scores, indent=1).encode())
        return rows

    def _report(self, progress: Progress) -> None:
        self.show_progress(progress.fraction, progress.message)

    def describe(self, result: Any) -> str:
        if not self._is_single:
            return "\n".join([*map(_case_line, result), *([""] if self._summary else []), *self._summary])
        (row,) = result
        lines = [f"Heard: {row['intent']}"] if row["intent"] != self._typed else []
        lines += [] if row["fits"] else [NO_FIT]
        return "\n".join(lines + [f"{_area(area)}\t{area['reason']}" for area in (row, *row["alternatives"])])


def _check_scorable(out: Path, has_boxes: bool) -> None:
    if not has_boxes:
        raise Refused("No case has a `box`, so there are no scores to write.")
    if out.is_dir():
        raise Refused(f"{out} is a folder. Give --scores the name of a file.")


def _area(area: dict[str, Any]) -> str:
    return f"{','.join(map(str, area['box']))}\t{area['score']:.3f}\t{area['label']}"


def _case_line(row: dict[str, Any]) -> str:
    remarks = [] if row["fits"] else ["nothing fits"]
    if "right" in row:
        remarks.append("right" if row["right"] else "wrong")
    return f"{row['id']}\t{_area(row)}\t{', '.join(remarks)}".rstrip()
