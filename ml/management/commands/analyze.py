from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings

from annotations.datasets.finding import find_dataset
from ml.jobs import starting
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.jobs.running import run_here
from screengloss.projects import find_project


class Command(ReportingCommand):
    help = "Count a project's accepted captions, and find their topics and cross-entropy."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("project")
        add("--dataset", help="A dataset's number or name. By default, all that is accepted now.")
        add(
            "--topics",
            type=int,
            nargs="*",
            default=starting.TOPIC_COUNTS,
            metavar="K",
            help="With no K, no topics.",
        )
        add("--iterations", type=int, default=starting.ITERATIONS)
        add("--seed", type=int, default=0)
        add(
            "--corpus",
            type=Path,
            action="append",
            default=[],
            help="A text to compare with, a sentence a line.",
        )

    def run(self, options: dict[str, Any]) -> Any:
        project = find_project(options["project"])
        with ExitStack() as stack:
            try:
                corpora = {str(path): stack.enter_context(path.open("rb")) for path in options["corpus"]}
            except OSError as error:
                raise Refused(f"{error.filename}: {error.strerror}") from None
            analysis = starting.start_analysis(
                project,
                dataset=options["dataset"] and find_dataset(project, options["dataset"]),
                corpora=corpora,
                here=True,
                **{name: options[name] for name in ("topics", "iterations", "seed")},
            )
        about = {"analysis": analysis.pk, "url": settings.PUBLIC_URL + analysis.get_absolute_url()}
        return about | run_here(analysis.job, self.show_progress)

    def describe(self, result: Any) -> str:
        lines = []
        for level, found in result["levels"].items():
            counts = found["counts"]
            lines.append(
                f"{level}: {counts['captions']:,} captions of {counts['screens']:,} screens, "
                f"{counts['lengths']['mean']:.1f} words each, {counts['vocabulary']:,} different words"
            )
            lines += _entropy(found["cross_entropy"])
            for topic in found["topics"][0]["topics"] if found["topics"] else ():
                lines.append(
                    f"  {topic['share']:4.0%}  {' '.join(word['word'] for word in topic['words'][:8])}"
                )
        for name, found in result["corpora"].items():
            lines += [f"{name}: {found['sentences']:,} sentences", *_entropy(found)]
        return "\n".join([*lines, *result["notes"], result["url"]])


def _entropy(found: dict[str, Any] | None) -> list[str]:
    if found is None:
        return []
    return [
        "  bits by order: " + "  ".join(f"{order['order']}: {order['bits']:.2f}" for order in found["orders"])
    ]
