"""The rating task, as `hits` and vetting see it. Fields are named by position, so none can name a system."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict

from annotations.evaluations.questions import questions_of
from annotations.models import Rating, Reason, Stimulus
from annotations.quality.rating_flags import RatedItem, rating_flags
from annotations.quality.wording import tidy
from annotations.ratings.questions import Question
from annotations.ratings.wording import MISSING
from annotations.vetting.kinds import Card, VettedKind, enqueue
from hits.kinds import Details, InvalidAnswer
from hits.models import Assignment
from screengloss.rows import insert_rows

LONGEST_EXPLANATION = 500


class RatingKind(VettedKind):
    template = "work/rating.html"
    recorded = (
        "We store your answers as you give them, when you did it, and how long it took. "
        "We do not record keystrokes or your network address."
    )
    one_per_worker = True
    saves_progress = True
    noun = "ratings"
    reasons = (Reason.UNIFORM, Reason.UNEXPLAINED, Reason.FAILED_CHECKS, Reason.COPIED)

    def page(self, items: Sequence[Details], typed: QueryDict | None) -> dict[str, Any]:
        given = typed or QueryDict()
        shown, questions = _shown(items)
        return {
            "longest": str(LONGEST_EXPLANATION),
            "items": [
                {
                    "position": str(position),
                    "caption": stimulus.caption,
                    "fields": [(name, q, given.get(name, "")) for name, q in _fields(position, questions)],
                }
                for position, stimulus in shown.items()
            ],
        }

    def clean(self, items: Sequence[Details], typed: QueryDict) -> dict[str, Any]:
        shown, questions = _shown(items)
        ratings: list[dict[str, Any] | None] = [None] * len(items)
        for number, position in enumerate(shown, start=1):
            ratings[position] = {
                question.key: _value(question, tidy(typed.get(name, "")), number)
                for name, question in _fields(position, questions)
            }
        return {"ratings": ratings}

    def store(self, assignment: Assignment, items: Sequence[Details]) -> None:
        assert assignment.worker
        shown, questions = _shown(items)
        given = assignment.answer["ratings"]
        rated = [(stimulus, given[position]) for position, stimulus in shown.items()]
        rows = ((stimulus.pk, answers) for stimulus, answers in rated)
        insert_rows(
            Rating,
            ("stimulus_id", "answers"),
            rows,
            assignment_id=assignment.pk,
            rater=assignment.worker.pseudonym,
        )
        judged = [RatedItem(bool(s.reference_id), answers) for s, answers in rated]
        enqueue(assignment, rating_flags(judged, questions, assignment.seconds))

    def cards(self, assignment: Assignment) -> list[Card]:
        """Without the systems' names, so that an author's hopes cannot sway a verdict."""
        ratings = assignment.ratings.select_related("stimulus__screen").order_by("pk")
        questions = questions_of(assignment.batch.evaluation)
        return [
            Card(
                rating.stimulus.screen, rating.stimulus.caption or "(erased)", answer_lines(rating, questions)
            )
            for rating in ratings
            if rating.stimulus.screen
        ]


def answer_lines(rating: Rating, questions: Sequence[Question]) -> list[tuple[str, str]]:
    def worded(question: Question, value: Any) -> str:
        if question.free:
            return value or MISSING
        return f"{value:g} {dict(question.choices).get(value, '')}".strip()

    return [(q.title, worded(q, rating.answers[q.key])) for q in questions if q.key in rating.answers]


def _shown(items: Sequence[Details]) -> tuple[dict[int, Stimulus], list[Question]]:
    """The stimuli by position, without any whose author has withdrawn it, and the study's questions."""
    found = Stimulus.unfiltered.in_bulk([item["stimulus"] for item in items])
    stimuli = [found[item["stimulus"]] for item in items]
    shown = {position: stimulus for position, stimulus in enumerate(stimuli) if stimulus.caption}
    return shown, questions_of(stimuli[0].evaluation)


def _fields(position: int, questions: Sequence[Question]) -> list[tuple[str, Question]]:
    return [(f"a{position}-{number}", question) for number, question in enumerate(questions)]


def _value(question: Question, text: str, number: int) -> int | str:
    if question.free:
        if len(text) > LONGEST_EXPLANATION:
            raise InvalidAnswer([f"Screen {number}: keep each answer to {LONGEST_EXPLANATION} characters."])
        return text
    if text not in [str(point) for point, _ in question.choices]:
        raise InvalidAnswer([f"Screen {number}: choose an answer to “{question.text}”"])
    return int(text)
