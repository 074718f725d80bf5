"""A targeting run: train, answer the held-out intents, and score beside the default model as it ships."""

import logging
from collections.abc import Sequence
from typing import Any

from annotations.intents.cases import Case as StoredCase
from annotations.intents.cases import dataset_cases
from annotations.models import Subset
from ml.jobs.results import HELD_OUT, save_scores
from ml.jobs.scoring import cache_folder
from ml.locating.limits import MOST_AREAS
from ml.locating.misses import missed
from ml.locating.scoring import outcome_of
from ml.metrics.targeting import Outcome, score
from ml.models import Run, TargetScore
from ml.targeting import registry
from ml.targeting.examples import LONGEST_INTENT, Answer, Case, Locator, Splits
from ml.training.progress import Report, TrainingError
from screengloss.jobs.running import Attempt

logger = logging.getLogger(__name__)


def train_locator(attempt: Attempt, run: Run, report: Report, start: float) -> dict[str, Any]:
    """`report` hears of the training, which fills the progress bar up to `start`."""
    cases = dataset_cases(run.dataset)
    # A guess that its own writer rated as misaligned does not mark the right area.
    sound = [case for case in cases if case.subset != Subset.MOSAIC_NEGATIVE]
    splits = Splits(*([_plain(case) for case in sound if case.split == split] for split in ("train", "val")))
    config = registry.make_config(run.model, run.config)
    trained = registry.train(
        run.model, config, splits, seed=run.seed, folder=run.folder, cache=cache_folder(), report=report
    )
    held_out = {split: found for split in HELD_OUT if (found := [c for c in cases if c.split == split])}

    def answers_of(model: Locator, split: str) -> list[Answer]:
        asked = list(map(_plain, held_out[split]))
        return model.predict(asked, lambda progress: attempt.report(start, progress.message), MOST_AREAS)

    scores = [_score(run, split, held_out[split], answers_of(trained, split)) for split in held_out]
    if scores and (shipped := _shipped()):
        for scored in scores:
            scored.untrained = score(_outcomes(held_out[scored.split], answers_of(shipped, scored.split)))
    return save_scores(attempt, TargetScore, scores)


def _shipped() -> Locator | None:
    """A run on a local encoder must finish on a machine that cannot download the default one."""
    try:
        return registry.untrained(cache=cache_folder())
    except TrainingError as error:
        logger.warning("The run is not compared with the untrained %s. %s", registry.DEFAULT, error)
        return None


def _plain(case: StoredCase) -> Case:
    return Case(f"intent {case.pk}", case.intent[:LONGEST_INTENT], case.image_hash, case.open, case.box)


def _outcomes(cases: Sequence[StoredCase], answers: Sequence[Answer]) -> list[Outcome]:
    return [
        outcome_of(case, answer, screen=str(case.screen), app=case.group)
        for case, answer in zip(cases, answers, strict=True)
    ]


def _score(run: Run, split: str, cases: Sequence[StoredCase], answers: Sequence[Answer]) -> TargetScore:
    outcomes = _outcomes(cases, answers)
    misses = missed([case.pk for case in cases], outcomes, answers)
    return TargetScore(run=run, split=split, values=score(outcomes), misses=misses)
