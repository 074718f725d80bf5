from django.contrib.auth.models import User

from hits.models import Assignment, Dispute, Payout, Visit
from screengloss.errors import Refused

LONGEST_TEXT = 2000


def dispute(visit: Visit, assignment_id: int | None, text: str) -> None:
    """Object once to a discard, or without an assignment to a refusal of pay."""
    theirs = Assignment.unfiltered.filter(batch=visit.batch_id, worker=visit.worker_id, erased=False)
    refused = Payout.objects.filter(
        batch=visit.batch_id, visit__worker=visit.worker_id, status__in=Payout.DISPUTABLE
    )
    if not (
        theirs.filter(pk=assignment_id, status=Assignment.Status.DISCARDED) if assignment_id else refused
    ).exists():
        raise Refused("There is nothing here to dispute.")
    about = {"assignment_id": assignment_id} if assignment_id else {"visit": visit, "assignment": None}
    Dispute.objects.get_or_create(**about, defaults={"visit": visit, "text": _checked(text)})


def answer(dispute: Dispute, by: User, reply: str) -> None:
    dispute.reply, dispute.answered_by = _checked(reply), by
    dispute.save(update_fields=["reply", "answered_by"])


def _checked(text: str) -> str:
    if not 0 < len(text := text.replace("\0", "").strip()) <= LONGEST_TEXT:
        raise Refused(f"Please write up to {LONGEST_TEXT:,} characters.")
    return text
