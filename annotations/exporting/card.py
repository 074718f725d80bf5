"""The dataset card that goes with every export."""

from typing import Any

from django.db.models import Count, Q, Sum
from django.template.loader import render_to_string
from django.utils import timezone

from annotations.exporting.scope import Scope
from annotations.labels.votes import standing
from annotations.models import Audit, Description, LabelSet, Screen, Split
from hits.models import Assignment, Batch


def card(scope: Scope, format_summary: str) -> str:
    context = {
        "scope": scope,
        "format": format_summary,
        "today": timezone.now(),
        "splits": _splits(scope),
        "excluded": not scope.dataset and Screen.objects.filter(project=scope.project, excluded=True).count(),
        "label_sets": LabelSet.objects.filter(project=scope.project, origin=LabelSet.Origin.GIVEN),
        "intents": 0
        if scope.dataset
        else scope.intents().filter(project=scope.project, status="accepted").count(),
        "batches": _batches(scope),
        "audits": scope.project.audits.filter(status=Audit.Status.ACCEPTED),
    }
    return render_to_string("exports/card.md", context)


def _splits(scope: Scope) -> list[tuple[str, int, int, int]]:
    """Each split's screens, how many of them have an image, and its accepted captions."""
    if scope.dataset:
        return [
            (label, n["screens"], n["images"], n.get("high", 0) + n.get("low", 0))
            for label, n in scope.dataset.splits
        ]
    screens = Screen.objects.filter(project=scope.project, excluded=False).values_list("split")
    accepted = Description.objects.filter(
        project=scope.project, status=Description.Status.ACCEPTED, screen__excluded=False
    )
    captions = dict(accepted.values_list("screen__split").annotate(Sum("caption_count")).order_by())
    return [
        (Split(split).label if split else "None given", count, images, captions.get(split, 0))
        for split, count, images in screens.annotate(
            Count("pk"), n=Count("pk", filter=~Q(image_hash=""))
        ).order_by("split")
    ]


def _batches(scope: Scope) -> list[dict[str, Any]]:
    batches = Batch.objects.filter(project=scope.project).order_by("pk")
    if scope.dataset and scope.dataset.label_set:
        votes = standing(scope.dataset.label_set).filter(created_at__lte=scope.dataset.created_at)
        batches = batches.filter(pk__in=votes.values("assignment__batch"))
    elif scope.dataset:
        frozen: Any = scope.intents() if scope.dataset.of_intents else scope.descriptions()
        batches = batches.filter(pk__in=frozen.values("assignment__batch"))
    described = []
    for batch in batches:
        work = Assignment.objects.filter(batch=batch, status__in=Assignment.ANSWERED)
        counts = work.aggregate(
            answers=Count("pk"),
            workers=Count("worker", distinct=True),
            **{str(status): Count("pk", filter=Q(status=status)) for status in Assignment.ANSWERED},
        )
        if not counts["answers"]:
            continue
        if batch.is_imported:
            rewards = work.exclude(imported_reward="").values_list("imported_reward", flat=True).distinct()
            pay = ", ".join(sorted(rewards[:5])) or "not recorded"
        else:
            pay = batch.reward_text if batch.reward else "unpaid"
        decided = counts["accepted"] + counts["discarded"]
        described.append(
            counts | {"batch": batch, "pay": pay, "rate": counts["accepted"] / decided if decided else None}
        )
    return described
