"""The cases that a run got wrong, and whether detection or ranking failed."""

from collections.abc import Sequence
from typing import Any

from annotations.intents.cases import dataset_cases, standing_entries
from ml.metrics.targeting import Outcome, is_centred, judge
from ml.models import Run, TargetScore
from ml.targeting.examples import Answer
from screengloss.errors import Refused

FAILURES = ("ranking", "detection")

Miss = dict[str, Any]


def missed(intents: Sequence[int], outcomes: Sequence[Outcome], answers: Sequence[Answer]) -> list[Miss]:
    """The surest first. A model's reasons are not kept: they may quote an intent that is later erased."""
    found = [
        _miss(intent, outcome, answer)
        for intent, outcome, answer in zip(intents, outcomes, answers, strict=True)
        if not judge(outcome)["centre"]
    ]
    return sorted(found, key=lambda miss: -miss["score"])


def _miss(intent: int, outcome: Outcome, answer: Answer) -> Miss:
    best = answer.areas[0] if answer.areas else None
    places = (place for place, box in enumerate(outcome.ranked, 1) if is_centred(box, outcome.target))
    return {
        "row": intent,
        "failed": "ranking" if judge(outcome)["detector_recall"] else "detection",
        "place": next(places, None),
        "given": best and list(map(int, best.box)),
        "label": best.label if best else "",
        "score": round(float(best.score), 4) if best else 0.0,
        "fits": bool(answer.fits),
    }


def standing(scored: TargetScore) -> list[Miss]:
    """Without those whose intent has been erased."""
    left = set(
        standing_entries(scored.run.dataset).filter(split=scored.split).values_list("intent", flat=True)
    )
    return [miss for miss in scored.misses if miss["row"] in left]


def with_cases(scored: TargetScore, misses: Sequence[Miss]) -> list[Miss]:
    """Each with its `case`."""
    cases = {
        case.pk: case for case in dataset_cases(scored.run.dataset, only=[miss["row"] for miss in misses])
    }
    return [miss | {"case": cases[miss["row"]]} for miss in misses if miss["row"] in cases]


def listed_misses(run: Run, *, split: str, offset: int, limit: int, failed: str = "") -> dict[str, Any]:
    if not (scored := run.target_scores.filter(split=split).first()):
        raise Refused(f"{run} has no targeting score on the {split} split.")
    found = [miss for miss in standing(scored) if failed in ("", miss["failed"])]
    return {"count": len(found), "results": with_cases(scored, found[offset : offset + limit])}
