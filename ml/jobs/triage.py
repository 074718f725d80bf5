"""Ranks a project's waiting work, and writes each risk and its flags onto the ticket."""

import time
from typing import Any

from annotations.models import Review, Ticket
from annotations.vetting.submissions import as_stored, as_submissions, originals
from hits.models import Assignment
from ml.triage.risk import rank
from screengloss.jobs.running import Attempt
from screengloss.rows import update_rows


def run_triage(attempt: Attempt, after_review: int = 0) -> dict[str, Any]:
    """`after_review` is the newest verdict when the job was made; the sweep counts on from it."""
    started, project = time.monotonic(), attempt.project
    tickets = Ticket.objects.filter(project=project, open=True)
    unranked = dict(tickets.filter(ranked=False).values_list("assignment", "pk"))
    ticket_of = dict(tickets.values_list("assignment", "pk"))
    # Nobody read what an audit accepted, so learning from it would only confirm the old ranking.
    reviews = Review.objects.filter(how=Review.How.AUDIT, assignment__project=project)
    unread = set(reviews.values_list("assignment", flat=True))
    vetted, discarded, waiting = [], [], {}
    for pk, status, submission in as_submissions(originals().filter(project=project)):
        # Work that waits for a second opinion needs a risk too, or its lack of one would mark it.
        if pk in ticket_of and (status == Assignment.Status.SUBMITTED or pk in unranked):
            waiting[ticket_of[pk]] = submission
        elif status == Assignment.Status.DISCARDED or (
            status == Assignment.Status.ACCEPTED and pk not in unread
        ):
            vetted.append(submission)
            discarded.append(status == Assignment.Status.DISCARDED)
    attempt.report(0.2, f"Ranking {len(waiting):,} submissions", always=True)
    ranking = rank(vetted, discarded, list(waiting.values()))
    attempt.report(0.9, "Saving", always=True)
    rows = (
        (True, risk, as_stored(flags), pk)
        for pk, risk, flags in zip(waiting, ranking.risks, ranking.flags, strict=True)
    )
    update_rows(Ticket, ("ranked", "risk", "flags"), rows)
    return {
        "ranked": len(waiting),
        "verdicts": len(vetted),
        "learned": ranking.learned,
        "seconds": round(time.monotonic() - started, 1),
    }
