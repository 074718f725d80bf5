"""The job behind a run: train, predict the held-out screens, and score."""

from typing import Any

from ml.attention import keep_attention
from ml.captioning import registry
from ml.captioning.examples import Splits
from ml.classifying.training import train_classifier
from ml.inference.handlers import explaining_failures
from ml.jobs.examples import examples_for
from ml.jobs.scoring import cache_folder, predict_and_score
from ml.jobs.waiting import await_encoders
from ml.locating.training import train_locator
from ml.models import Run, Task
from ml.training.progress import Progress, Report
from screengloss.jobs.running import Attempt
from screengloss.storage import store

TRAINING_SHARE = 0.93  # of the progress bar


def run_training(attempt: Attempt) -> dict[str, Any]:
    run = Run.objects.get(job=attempt.job)

    def report(progress: Progress) -> None:
        attempt.report(TRAINING_SHARE * progress.fraction, progress.message, always=True)
        # A resumed run reports no curve until it has read its checkpoint.
        curve, device = progress.curve or run.curve, progress.device or run.device
        if (curve, device) != (run.curve, run.device):
            run.curve, run.device = curve, device
            run.save(update_fields=["curve", "device"])
        if progress.fraction >= 1:
            send()  # so that scores never precede their weights

    await_encoders(attempt, run.config)
    train = {
        Task.CAPTIONING: _train_captioner,
        Task.CLASSIFICATION: train_classifier,
        Task.TARGETING: train_locator,
    }[Task(run.task)]
    with explaining_failures(), store().working_in(run.files, attempt.row.exists) as send:
        return {"run": run.pk, **train(attempt, run, report, TRAINING_SHARE)}


def _train_captioner(attempt: Attempt, run: Run, report: Report, start: float) -> dict[str, Any]:
    config = registry.make_config(run.model, run.config)
    entry = registry.MODELS[run.model]
    splits = Splits(*(examples_for(entry, run.dataset, s, run.level) for s in ("train", "val", "test")))
    captioner = registry.train(
        run.model, config, splits, seed=run.seed, folder=run.folder, cache=cache_folder(), report=report
    )
    keep_attention(run, captioner, splits.test or splits.val)
    held_out = {"val": splits.val, "test": splits.test}
    return predict_and_score(attempt, run, captioner, run.dataset, held_out, start)
