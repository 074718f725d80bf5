"""Which model locates. The web process asks this too, so nothing here loads one."""

from dataclasses import dataclass

from ml.inference.handlers import explaining_failures
from ml.models import Run, Task
from ml.models.runs import finished_runs
from ml.targeting import registry
from screengloss.errors import Refused
from screengloss.values import whole_number


@dataclass(frozen=True)
class Choice:
    model: str = registry.DEFAULT
    run: int | None = None  # None for the model as it ships


def choose(run: object = None, model: str = "") -> Choice:
    """A run is used only when it is named, so that nobody's trial changes what others are answered."""
    if not run:
        with explaining_failures():
            return Choice(registry.MODELS.entry(model or registry.DEFAULT).name)
    found = _find(str(run))
    if model not in ("", found.model):
        raise Refused(f"{found} is not of the model {model}. Name the run alone.")
    return Choice(found.model, found.pk)


def learns_from_intents(model: str) -> bool:
    return "intent" in registry.MODELS[model].reads


def _find(number: str) -> Run:
    runs = finished_runs(Task.TARGETING)
    if run := runs.filter(pk=whole_number(number) or 0).first():
        return run
    known = ", ".join(f"{run.pk} ({run.model})" for run in runs[:10])
    others = f"Give one of: {known}." if known else "Train one, or leave the run out."
    raise Refused(f"There is no finished targeting run {number!r}. {others}")
