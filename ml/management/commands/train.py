from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from annotations.datasets.finding import find_dataset
from annotations.models import Level
from ml.captioning.registry import MODELS
from ml.jobs.starting import start_run
from ml.models import METRICS
from screengloss.commands import ReportingCommand
from screengloss.errors import Refused
from screengloss.jobs.running import run_here
from screengloss.projects import find_project


class Command(ReportingCommand):
    help = "Queue a training run, or with --wait do it here."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("project")
        parser.add_argument("model", help=f"One of: {', '.join(MODELS)}.")
        parser.add_argument("--level", choices=Level.values, default=Level.HIGH.value, type=str.lower)
        parser.add_argument(
            "--dataset", help="A dataset's number or name. By default, all that is accepted now."
        )
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument(
            "--set", action="append", default=[], metavar="NAME=VALUE", help="Change a setting."
        )
        parser.add_argument("--wait", action="store_true", help="Train in this process and print the scores.")

    def run(self, options: dict[str, Any]) -> Any:
        project = find_project(options["project"])
        if malformed := [setting for setting in options["set"] if "=" not in setting]:
            raise Refused(f"Write a setting as NAME=VALUE, not as {malformed[0]!r}.")
        run = start_run(
            project,
            options["model"],
            dataset=options["dataset"] and find_dataset(project, options["dataset"]),
            level=options["level"],
            config=dict(setting.split("=", 1) for setting in options["set"]),
            seed=options["seed"],
            here=options["wait"],
        )
        result = {
            "run": run.pk,
            "dataset": run.dataset_id,
            "url": settings.PUBLIC_URL + run.get_absolute_url(),
        }
        if not options["wait"]:
            return result
        result |= run_here(run.job, self.show_progress)
        tested = run.scores.filter(split="test").first()
        return result | {"constant": tested and tested.constant_values}

    def describe(self, result: Any) -> str:
        if "test" not in result:
            return f"Run {result['run']} is queued for the workers of `screengloss serve`: {result['url']}"
        if not result["test"]:
            return f"Run {result['run']} is done. Its dataset has no test screen to score: {result['url']}"
        rows = [("test", METRICS.values())]
        for name, key in ((f"run {result['run']}", "test"), ("constant", "constant")):
            rows.append((name, {metric: f"{result[key][metric]:.3f}" for metric in METRICS}.values()))
        return "\n".join(
            [
                *(f"{name:<10}" + "".join(f"{cell:>9}" for cell in cells) for name, cells in rows),
                result["url"],
            ]
        )
