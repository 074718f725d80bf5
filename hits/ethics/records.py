"""Tables for an ethics board, by pseudonym."""

from collections.abc import Iterator

from django.db.models import Max

from hits.models import Assignment, Batch


def consent_rows(batch: Batch) -> Iterator[list[object]]:
    """A line for each consent, and another for each later wording of the instructions that the worker met."""
    consents = {consent.version: consent for consent in batch.consent_versions.all()}
    wordings = list(batch.wordings.order_by("pk"))
    last_seen = dict(
        Assignment.unfiltered.filter(batch=batch).values_list("visit").annotate(Max("started_at")).order_by()
    )
    yield [
        "worker",
        "consented_at",
        "version",
        "age_confirmed",
        "withdrawn",
        "contact",
        "consent",
        "instructions_from",
        "instructions",
    ]
    for visit in (
        batch.visits.filter(consent_version__gt=0).select_related("worker").order_by("pk").iterator()
    ):
        consent, until = consents[visit.consent_version], last_seen.get(visit.pk, visit.consented_at)
        first = [wording for wording in wordings if wording.created_at <= visit.consented_at][-1:]
        for wording in first + [w for w in wordings if visit.consented_at < w.created_at <= until]:
            yield [
                *(
                    visit.worker.pseudonym,
                    visit.consented_at.isoformat(),
                    consent.version,
                    consent.minimum_age or "",
                ),
                *(
                    visit.withdrawn,
                    consent.contact,
                    consent.text,
                    wording.created_at.isoformat(),
                    wording.text,
                ),
            ]


def demographic_rows(batch: Batch) -> Iterator[list[object]]:
    questions = [question for question, _ in batch.question_list]
    yield ["worker", *questions]
    for pseudonym, answers in (
        batch.visits.exclude(demographics={}).order_by("pk").values_list("worker__pseudonym", "demographics")
    ):
        yield [pseudonym, *(answers.get(question, "") for question in questions)]
