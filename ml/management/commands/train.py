from argparse import ArgumentParser
from typing import Any

from annotations.models import Dataset, Level
from ml.catalogue import MODELS
from ml.jobs.runs import start_run
from ml.management.options import add_training_arguments, address, in_columns, training_options
from ml.management.targeting import summary_lines
from ml.models import METRICS, Task
from screengloss.commands import ReportingCommand
from screengloss.jobs.running import run_here

CLASS_METRICS = {"accuracy": "Accuracy", "macro_f1": "Macro F1"}
MOST_LISTED = 12


class Command(ReportingCommand):
    help = "Queue a training run, or with --wait do it here."

    def add_arguments(self, parser: ArgumentParser) -> None:
        presets = "; ".join(f"{name}: {', '.join(e.presets)}" for name, e in MODELS.items() if e.presets)
        parser.add_argument("project")
        parser.add_argument("model", help=f"One of: {', '.join(MODELS)}.")
        parser.add_argument(
            "--level", choices=Level.values, type=str.lower, help="Of captions; by default, high."
        )
        parser.add_argument("--labels", help="For a classifier: the label set, if the project has several.")
        parser.add_argument("--preset", help=f"Named settings, which --set may change. {presets}.")
        add_training_arguments(
            parser, setting_help="Change a setting. encoder=run:N starts from run N's encoder."
        )

    def run(self, options: dict[str, Any]) -> Any:
        run = start_run(
            model=options["model"],
            level=options["level"] or "",
            labels=options["labels"] or "",
            preset=options["preset"] or "",
            **training_options(options),
            here=options["wait"],
        )
        result = {"run": run.pk, "dataset": run.dataset_id, "url": address(run)}
        if run.task == Task.CLASSIFICATION:
            result |= {"classes": run.dataset.class_names, "notes": run.dataset.notes}
            if not options["json"]:
                self.stdout.write(_introduction(run.dataset))
        if run.task == Task.TARGETING:
            result["notes"] = run.dataset.notes
        if not options["wait"]:
            return result
        result |= run_here(run.job, self.show_progress)
        if run.task == Task.CLASSIFICATION:
            return result | {
                "majority": run.class_scores.filter(split="test").values_list("majority", flat=True).first()
            }
        if run.task == Task.TARGETING:
            untrained = run.target_scores.filter(split="test").values_list("untrained", flat=True)
            return result | {"untrained": untrained.first()}
        tested = run.scores.filter(split="test").first()
        return result | {"constant": tested and tested.constant_values}

    def describe(self, result: Any) -> str:
        return "\n".join(_outcome(result))


def _introduction(dataset: Dataset) -> str:
    """Before the training, so that folders that were wrongly taken for classes are noticed."""
    names = dataset.class_names
    listed = ", ".join(names[:MOST_LISTED]) + (", …" if names[MOST_LISTED:] else "")
    return "\n".join(
        [f"The labels “{dataset.label_set}” have {len(names)} classes: {listed}", *dataset.notes]
    )


def _outcome(result: dict[str, Any]) -> list[str]:
    if "test" not in result:
        return [f"Run {result['run']} is queued for the workers of `screengloss serve`: {result['url']}"]
    if not result["test"]:
        return [f"Run {result['run']} is done. Its dataset has no test screen to score: {result['url']}"]
    if "untrained" in result:
        systems = {f"run {result['run']}": result["test"], "untrained": result["untrained"]}
        return [*result["notes"], *summary_lines("test", systems), result["url"]]
    metrics, baseline = (CLASS_METRICS, "majority") if "majority" in result else (METRICS, "constant")
    rows = [["test", *metrics.values()]]
    for name, key in ((f"run {result['run']}", "test"), (baseline, baseline)):
        rows.append([name, *(f"{result[key][metric]:.3f}" for metric in metrics)])
    refitted = ["As labels are few, the model was then fitted to the test images too."]
    return [*in_columns(rows), *(refitted if result.get("refitted") else []), result["url"]]
