"""Which model describes. The web process asks this too, so nothing here loads one."""

from django.db.models import F, QuerySet

from annotations.models import Level, Split
from ml.captioning.registry import MODELS
from ml.models import Run, Score, Task
from ml.models.runs import finished_runs
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.values import whole_number

PRETRAINED = "pretrained"
ENOUGH_TO_JUDGE = 30  # validation screens


def describing_runs(project: Project | None = None) -> QuerySet[Run]:
    runs = finished_runs(Task.CAPTIONING)
    return runs.filter(project=project) if project else runs


def choose_run(asked: str, project: Project | None = None) -> Run | None:
    """None stands for the pretrained model. By default, the best run that can read any screenshot."""
    runs = describing_runs(project)
    if asked == PRETRAINED:
        return None
    if not asked:
        able = [name for name, entry in MODELS.items() if name != "constant" and not entry.needs_elements]
        return _best(runs.filter(model__in=able))
    if run := runs.filter(pk=whole_number(asked) or 0).first():
        return run
    known = ", ".join(f"{run.pk} ({run.model})" for run in runs[:10])
    others = f"Give {PRETRAINED}, or one of: {known}." if known else "Train one, or leave the run out."
    raise Refused(f"There is no finished captioning run {asked!r}. {others}")


def _best(runs: QuerySet[Run]) -> Run | None:
    """The furthest ahead of the constant caption on validation, so that a trial displaces no good run."""
    scores = Score.objects.filter(run__in=runs, dataset=F("run__dataset"), split=Split.VAL)
    gains = {s.run_id: s.values["cider_d"] - s.constant_values.get("cider_d", 0) for s in scores}
    useless = {s.run_id for s in scores if gains[s.run_id] <= 0 and s.screens >= ENOUGH_TO_JUDGE}
    useful = [run for run in runs.select_related("dataset").defer("curve") if run.pk not in useless]
    taught = {run: run.dataset.counts[Split.TRAIN]["screens"] for run in useful}
    most = max(taught.values(), default=0)
    # A small dataset's validation score is mostly luck.
    large = [run for run, screens in taught.items() if 2 * screens >= most]
    return max(large, key=lambda run: (run.level != Level.LOW, gains.get(run.pk, 0), run.pk), default=None)
