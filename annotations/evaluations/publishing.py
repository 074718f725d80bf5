"""From chosen systems to a batch of balanced rating HITs."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import ProtectedError

from annotations.datasets.finding import check_own
from annotations.datasets.freezing import freeze
from annotations.evaluations import systems as sources
from annotations.evaluations.defaults import TEXTS
from annotations.evaluations.questions import make_questions
from annotations.evaluations.systems import System
from annotations.models import Dataset, Description, Evaluation, PredictionSet, Screen, Split, Stimulus
from annotations.models.datasets import caption_datasets
from annotations.models.screens import subject_of
from annotations.ratings import design
from annotations.ratings.questions import DEFAULT_QUESTIONS
from hits.models import Batch
from hits.pay import budget
from hits.publishing import AMOUNTS, open_if_allowed, publish
from screengloss.errors import Refused
from screengloss.models import Project
from screengloss.rows import insert_rows

USUAL_SCREENS = 220  # as in the paper
SECONDS_FOR_A_STEP = 25  # rating a screen, or one explanation; the paper's raters took about as long
MOST_REFILLS = 100  # of one HIT; the budget is the real limit
WORKED_OUT = (*AMOUNTS, "minutes_allowed", "minutes_estimated")  # unless they are given


def publish_evaluation(
    project: Project,
    *,
    name: str = "",
    predictions: Sequence[PredictionSet | str] = (),
    controls: Sequence[str] | None = None,
    dataset: Dataset | None = None,
    sample: int | None = None,
    answers_per_hit: int = 1,
    items: int | None = None,
    seed: int = 0,
    asked: Sequence[Mapping[str, Any]] | None = None,
    by: User | None = None,
    draft: bool = False,
    confirmed: bool = False,
    **terms: Any,
) -> Evaluation:
    """`sample` test screens get `answers_per_hit` ratings for each system, `items` of them in a HIT.

    By default every prediction set takes part, with whichever controls the dataset can supply.
    """
    questions = DEFAULT_QUESTIONS if asked is None else make_questions(asked)
    sets = sources.find_prediction_sets(
        project, predictions or list(PredictionSet.objects.filter(project=project).order_by("pk"))
    )
    if not sets:
        raise Refused("There is nothing to rate yet. Train a model, or import predictions.")
    dataset = _dataset(project, dataset, by)
    humans = _controls(dataset, controls, seed)
    models = sources.predicting(sets)
    systems = [*models, *humans.values()]
    pool = _ratable(project, dataset, systems)
    plan = _plan(sample, len(systems), answers_per_hit, items, len(pool))
    if (terms.get("first_places") or plan.hits) < plan.hits:
        raise Refused(f"This design needs {plan.hits:,} people, so it cannot be completed with fewer places.")
    screens = random.Random(seed).sample(pool, plan.screens)
    evaluation = project.evaluations.create(
        name=name or f"Evaluation {project.evaluations.count() + 1}",
        questions=[question.as_dict() for question in questions],
        systems=[system.name for system in systems],
        dataset=dataset,
        design={
            "plan": asdict(plan),
            "seed": seed,
            "predictions": [s.pk for s in sets],
            "controls": [*humans],
            # The batch cannot tell these from what it worked out, and a changed design must keep them.
            "typed": {term: str(terms[term]) for term in WORKED_OUT if terms.get(term)},
        },
        created_by=by,
    )
    try:
        metrics = sources.automatic_metrics(models, sources.testing_descriptions(dataset)) if dataset else {}
        stimuli = _write_stimuli(evaluation, systems, screens, metrics)
        hits = [
            [_item(screens[screen], stimuli[system * len(screens) + screen]) for screen, system in hit]
            for hit in design.build(plan, seed)
        ]
        usual = usual_terms(plan.items, sum(question.free for question in questions))
        evaluation.batch = publish(project, "rating", hits, usual, by=by, draft=True, **terms)
    except BaseException:
        evaluation.delete()
        raise
    evaluation.save(update_fields=["batch"])
    if not draft:
        open_if_allowed(evaluation.batch, by, confirmed)
    return evaluation


def usual_terms(items: int, explanations: int) -> dict[str, Any]:
    minutes = 2 + round(items * (1 + explanations) * SECONDS_FOR_A_STEP / 60)
    return TEXTS | {
        "most_per_worker": 1,
        "hits_per_visit": 1,
        "most_republishes": MOST_REFILLS,
        "minutes_estimated": minutes,
        "minutes_allowed": max(15, 3 * minutes),
    }


@transaction.atomic
def delete_draft(evaluation: Evaluation) -> None:
    if not evaluation.batch_id or budget.locked(evaluation.batch_id).batch.status != Batch.Status.DRAFT:
        raise Refused("Only a study that has not been published can be deleted.")
    try:
        Batch.objects.filter(pk=evaluation.batch_id).delete()
    except ProtectedError:
        raise Refused("Another batch has this one as its qualifying batch.") from None


def _dataset(project: Project, chosen: Dataset | None, by: User | None) -> Dataset | None:
    check_own(project, chosen)
    if dataset := chosen or caption_datasets().filter(project=project).first():
        return dataset
    accepted = Description.objects.filter(project=project, status=Description.Status.ACCEPTED)
    return freeze(project, by=by) if accepted.exists() else None


def _controls(dataset: Dataset | None, wanted: Sequence[str] | None, seed: int) -> dict[str, System]:
    levels = [level for level in (sources.CONTROLS if wanted is None else wanted) if level != "none"]
    if dataset is None:
        if wanted and levels:
            raise Refused("Controls are people's captions, and this project has no accepted ones.")
        return {}
    systems = {level: sources.control(dataset, level, seed) for level in levels}
    return {level: system for level, system in systems.items() if system.captions or wanted}


def _ratable(project: Project, dataset: Dataset | None, systems: list[System]) -> list[Screen]:
    screens = Screen.objects.filter(project=project, excluded=False).order_by("pk")
    if dataset:
        screens = screens.filter(pk__in=sources.testing_descriptions(dataset).values("screen"))
    elif (marked := screens.filter(split=Split.TEST)).exists():
        screens = marked
    where = f"test screen of “{dataset}”" if dataset else "screen"
    if not screens.exists():
        raise Refused(f"There is no {where} to rate. Excluded screens are left out.")
    pool = list(screens.exclude(image_hash=""))
    if not pool:
        raise Refused(f"No {where} has an image to show. Import the screenshots first.")
    for system in systems:
        if not (pool := [screen for screen in pool if screen.pk in system.captions]):
            raise Refused(f"No {where} has a caption from “{system.name}” and from the other systems.")
    return pool


def _plan(screens: int | None, systems: int, ratings: int, items: int | None, available: int) -> design.Plan:
    if screens is None:
        screens = min(USUAL_SCREENS, available)
        items = items or min(systems, screens)
        while screens > items and screens * ratings % items:
            screens -= 1
    try:
        return design.plan(screens, systems, ratings, items, available=available)
    except design.ImpossibleDesign as error:
        raise Refused(str(error)) from None


def _write_stimuli(
    evaluation: Evaluation,
    systems: list[System],
    screens: list[Screen],
    metrics: Mapping[tuple[int, str], Mapping[str, float]],
) -> list[int]:
    shown = sources.alike({s.name: [s.captions[screen.pk] for screen in screens] for s in systems})
    rows = (
        (
            s.name,
            screen.pk,
            screen.key,
            caption,
            s.references.get(screen.pk),
            metrics.get((screen.pk, s.name), {}),
        )
        for s in systems
        for screen, caption in zip(screens, shown[s.name], strict=True)
    )
    columns = ("system", "screen_id", "screen_key", "caption", "reference_id", "metrics")
    return insert_rows(Stimulus, columns, rows, evaluation_id=evaluation.pk)


def _item(screen: Screen, stimulus: int) -> tuple[str, dict[str, Any]]:
    image = {"hash": screen.image_hash, "format": screen.image_format}
    return subject_of(screen.pk), {"screen": screen.pk, "stimulus": stimulus, **image}
