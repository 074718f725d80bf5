"""The label task, as `hits` and vetting see it."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, F, Q
from django.http import QueryDict
from django.utils import timezone

from annotations.formats.records import NONE_FITS
from annotations.labels.votes import Tally, standing, tallies
from annotations.models import Description, Label, LabelSet, Reason
from annotations.quality.flags import Flag
from annotations.vetting.kinds import Card, VettedKind, enqueue
from hits.kinds import Details, InvalidAnswer
from hits.models import Assignment
from screengloss.rows import insert_rows, listed

DIGIT_KEYS = 9  # with more classes, workers type a few letters of the name
UNIFORM_FROM = 8  # answers
FEWEST_SECONDS = 0.4  # for each image


class LabelKind(VettedKind):
    template = "work/label.html"
    recorded = (
        "We store the classes that you choose, when you did it and how long it took. "
        "We do not record keystrokes or your network address."
    )
    noun = "labels"
    reasons = (Reason.WRONG, Reason.UNIFORM, Reason.FAILED_CHECKS)

    def page(self, items: Sequence[Details], typed: QueryDict | None) -> dict[str, Any]:
        # Of an item, the page gets only its place, so nothing in it can tell a check from the rest.
        classes = _classes(items)
        return {
            "answers": [(typed or QueryDict()).get(f"label{n}", "") for n in range(len(items))],
            "classes": classes,
            "by_digit": len(classes) <= DIGIT_KEYS,
            "none_fits": NONE_FITS,
        }

    def clean(self, items: Sequence[Details], typed: QueryDict) -> dict[str, Any]:
        offered = {NONE_FITS, *(entry["name"] for entry in _classes(items))}
        chosen = [typed.get(f"label{n}", "") for n in range(len(items))]
        if lacking := [str(n) for n, name in enumerate(chosen, 1) if name not in offered]:
            raise InvalidAnswer([f"Choose a class for image {', '.join(lacking)}."])
        return {"labels": chosen}

    def store(self, assignment: Assignment, items: Sequence[Details]) -> None:
        rows = [
            (item["screen"], name, item.get("expected", ""))
            for item, name in zip(items, assignment.answer["labels"], strict=True)
        ]
        about = {"label_set_id": items[0]["set"], "assignment_id": assignment.pk}
        insert_rows(Label, ("screen_id", "name", "expected"), rows, **about)
        enqueue(assignment, _flags(assignment, [row[1:] for row in rows]))

    def cards(self, assignment: Assignment) -> list[Card]:
        labels = list(Label.objects.filter(assignment=assignment).select_related("screen").order_by("pk"))
        if not labels:
            return []
        others = standing(labels[0].label_set).filter(screen__in=listed(label.screen_id for label in labels))
        merged = tallies(others.exclude(assignment=assignment))
        return [
            Card(label.screen, label.name, _lines(label, merged.get(label.screen_id))) for label in labels
        ]

    def judged(self, assignment_ids: Sequence[int]) -> None:
        labels = Label.unfiltered.filter(assignment__in=listed(assignment_ids), status__in=Label.STANDING)
        for verdict, status in Description.FOLLOWING.items():
            labels.filter(assignment__status=verdict).update(status=status)


def _classes(items: Sequence[Details]) -> list[dict[str, str]]:
    every = LabelSet.unfiltered.values_list("classes", flat=True).get(pk=items[0]["set"])
    return [every[position] for position in items[0]["classes"]]


def _lines(label: Label, others: Tally | None) -> list[tuple[str, str]]:
    if label.expected:
        return [("Check", "passed")] if label.name == label.expected else []
    if others is None:
        return []
    votes = ", ".join(f"{name} ({count})" for name, count in others.ranking)
    return [(name, text) for name, text in (("Known", others.known), ("Others", votes)) if text]


def _flags(assignment: Assignment, answers: list[tuple[str, str]]) -> list[Flag]:
    flags = [
        Flag("failed_check", "Failed a check", f"The known class is “{expected}”.", number)
        for number, (name, expected) in enumerate(answers, 1)
        if expected and name != expected
    ]
    checks = Label.unfiltered.filter(
        assignment__worker=assignment.worker_id, assignment__batch=assignment.batch_id
    )
    record = checks.exclude(expected="").aggregate(
        all=Count("pk"), failed=Count("pk", ~Q(name=F("expected")))
    )
    if record["failed"] > len(flags) and 3 * record["failed"] > record["all"]:
        evidence = f"This worker has failed {record['failed']} of {record['all']} in this batch."
        flags.append(Flag("fails_checks", "Often fails checks", evidence, None))
    if len(answers) >= UNIFORM_FROM and len({name for name, _ in answers}) == 1:
        flags.append(Flag("uniform", "One class throughout", f"Every answer is “{answers[0][0]}”.", None))
    assert assignment.started_at
    seconds = (timezone.now() - assignment.started_at).total_seconds()
    if seconds < FEWEST_SECONDS * len(answers):
        flags.append(Flag("fast", "Very fast", f"{len(answers)} images took {seconds:.1f} s.", None))
    return flags
