"""A study's accepted ratings, and their analysis."""

from django.core.cache import cache
from django.db.models import Q, QuerySet

from annotations.evaluations.questions import questions_of
from annotations.models import Evaluation, Rating
from annotations.ratings import questions as plain
from annotations.ratings.results import Analysis
from hits.models import Assignment
from screengloss.rows import plain_rows
from screengloss.values import digest

KEPT_SECONDS = 3600


def evaluations() -> QuerySet[Evaluation]:
    """Without any that is still being built."""
    return Evaluation.objects.exclude(batch=None, source=None)


def counted(evaluation: Evaluation) -> QuerySet[Rating]:
    accepted = Q(assignment__status=Assignment.Status.ACCEPTED) if evaluation.batch_id else Q()
    return Rating.unfiltered.filter(accepted, stimulus__evaluation=evaluation)


def long_rows(evaluation: Evaluation) -> list[plain.Rating]:
    columns = ("rater", "stimulus__screen_key", "stimulus__system", "stimulus__caption", "answers")
    keys = [question.key for question in questions_of(evaluation)]
    return [
        plain.Rating(rater, screen, system, key, answers[key], caption)
        for rater, screen, system, caption, answers in plain_rows(
            counted(evaluation).order_by("pk").values_list(*columns)
        )
        for key in keys
        if answers.get(key, "") != ""
    ]


def metrics_of(evaluation: Evaluation) -> plain.Metrics:
    rows = plain_rows(evaluation.stimuli.values_list("screen_key", "system", "metrics"))
    return {(screen, system): metrics for screen, system, metrics in rows if metrics}


def analysis_of(evaluation: Evaluation) -> Analysis:
    from annotations.ratings.analysis import analyze  # numpy and scipy would slow every start

    found = cache.get_or_set(
        f"analysis-{state_of(evaluation)}",
        lambda: analyze(long_rows(evaluation), questions_of(evaluation), metrics_of(evaluation)),
        KEPT_SECONDS,
    )
    assert found
    return found


def state_of(evaluation: Evaluation) -> str:
    """Changes whenever the results do: ratings are never rewritten, and erased work is no longer accepted."""
    accepted = Assignment.unfiltered.filter(batch=evaluation.batch_id or 0, status=Assignment.Status.ACCEPTED)
    work = sorted(accepted.values_list("pk", "erased"))
    imported = 0 if evaluation.batch_id else counted(evaluation).count()  # fewer after an erasure
    return digest([evaluation.pk, evaluation.created_at.isoformat(), work, imported])


def find_answers(evaluation: Evaluation, system: str = "", words: str = "") -> list[int]:
    """The ratings of `system` whose explanations have all these words, with each screen's together."""
    ratings = counted(evaluation).order_by("stimulus__screen_key", "stimulus", "pk")
    if system:
        ratings = ratings.filter(stimulus__system=system)
    if not (wanted := words.casefold().split()):
        return list(ratings.values_list("pk", flat=True))
    said = (
        (pk, " ".join(value for value in answers.values() if isinstance(value, str)).casefold())
        for pk, answers in plain_rows(ratings.values_list("pk", "answers"))
    )
    return [pk for pk, text in said if all(word in text for word in wanted)]
