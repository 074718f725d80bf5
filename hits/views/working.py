"""The instructions, and the task itself."""

from typing import Any

import orjson
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404
from django.utils import timezone

from hits import assignments, claiming, drafts, links, visits
from hits.claiming import Barrier
from hits.kinds import Details, InvalidAnswer, task_kind
from hits.marketplaces import marketplace
from hits.models import Assignment, Batch, Item, Visit, Worker
from hits.views.common import see_other, show, worker_page
from screengloss.rows import joined_rows, sql_rows

LONGEST_PROBLEM = 1000

# Plain SQL: building these with the ORM took half of the time of each request.
OWN_ITEMS = """
    hits_assignment
    JOIN hits_batch ON hits_batch.id = hits_assignment.batch_id
    JOIN hits_item ON hits_item.hit_id = hits_assignment.hit_id
    WHERE hits_assignment.id = %s AND hits_assignment.batch_id = %s AND worker_id = %s
"""
VISIT_AND_WORKER = "hits_visit JOIN hits_worker ON hits_worker.id = worker_id WHERE hits_visit.id = %s"


@worker_page
def visit_page(request: HttpRequest, token: str) -> HttpResponse:
    visit = get_object_or_404(Visit.objects.select_related("batch", "worker"), pk=_visit_id(token))
    batch = visit.batch
    barrier = claiming.barrier(visit)
    if barrier == Barrier.CONSENT:
        return see_other(links.join_path(batch.pk, visit.worker_id))
    held = claiming.held_assignment(visit)
    if request.method == "POST" or (
        visit.remote == Visit.Remote.ACTIVE
        and barrier in (Barrier.LIMIT, Barrier.CLOSED)
        and not (visit.completed_at or held)
    ):
        claimed = held or visits.next_task(visit)
        return see_other(f"{request.path}{claimed}/" if claimed else f"{request.path}?after=none")
    unlocked = batch.unlocks.filter(visits__worker=visit.worker_id).distinct()
    context = {
        "batch": batch,
        "barrier": barrier,
        "held": held,
        "account": links.unsign("visit", token)[3] and links.account_path(visit),
        "hand_back": visit.completed_at and marketplace(batch.marketplace).hand_back(visit),
        "unfinished": Assignment.unfiltered.filter(
            batch=batch, worker=visit.worker_id, status="expired"
        ).last(),
        "after": request.GET.get("after", ""),
        "answered": claiming.answered(visit),
        "browser": links.sign("browser", visit.worker_id)
        if not visit.worker.identities.exists() and batch.open_link
        else "",
        "qualifier_link": batch.qualifier_id and links.join_path(batch.qualifier_id, visit.worker_id),
        "unlocked": [(main, links.join_path(main.pk, visit.worker_id)) for main in unlocked],
    }
    return show("work/complete.html" if visit.completed_at else "work/visit.html", context)


@worker_page
def task(request: HttpRequest, token: str, assignment_id: int) -> HttpResponse:
    assignment, items = _load(token, assignment_id)
    home = request.path.removesuffix(f"{assignment_id}/")
    kind = task_kind(assignment.batch.kind)
    if request.method != "POST":
        if assignment.status in Assignment.UNFINISHED:
            return _task_page(request, assignment, items)
        return see_other(home)

    action = request.POST.get("action")
    if action == "save" and kind.saves_progress:
        drafts.save(assignment, request.POST)
        return HttpResponse(status=204)
    if action == "advance":
        try:
            kind.advance(assignment, items, request.POST)
        except InvalidAnswer as invalid:
            return _task_page(request, assignment, items, invalid.problems)
        return see_other(request.path)
    if (
        action == "skip"
        and assignment.status in Assignment.UNFINISHED
        and not claiming.may_skip(_visit_of(assignment, token))
    ):
        return _task_page(
            request, assignment, items, ["You cannot skip any more. If the task is broken, report it."]
        )
    if action in ("skip", "report"):
        assignments.give_back(assignment, _problem(request) if action == "report" else "")
    elif assignment.status not in Assignment.ANSWERED:
        try:
            answer = kind.clean(items, request.POST)
        except InvalidAnswer as invalid:
            return _task_page(request, assignment, items, invalid.problems)
        assignments.submit(assignment, items, answer)
    if kind.saves_progress:
        drafts.forget(assignment)
    # Whoever gives up their only HIT is leaving, and another would be held for them in vain.
    if action == "finish" or (action == "skip" and kind.one_per_worker):
        return see_other(f"{home}?after=finish")
    assert assignment.hit_id
    claimed = visits.next_task(_visit_of(assignment, token), assignment.hit_id)
    return see_other(f"{home}{claimed}/" if claimed else f"{home}?after=none")


@worker_page
def media(request: HttpRequest, token: str, assignment_id: int, position: int) -> HttpResponseBase:
    query = f"SELECT kind, details FROM {OWN_ITEMS} AND position = %s"
    for kind, details in sql_rows(query, assignment_id, *_holder(token), position):
        for item in task_kind(kind).reached(assignment_id, [orjson.loads(details)]):
            return task_kind(kind).media(item)
    raise Http404


def task_context(batch: Batch, items: list[Details], typed: QueryDict | None = None) -> dict[str, Any]:
    return {"batch": batch, **task_kind(batch.kind).page(items, typed)}


def _task_page(
    request: HttpRequest, assignment: Assignment, items: list[Details], problems: list[str] | None = None
) -> HttpResponse:
    assert assignment.expires_at
    kind = task_kind(assignment.batch.kind)
    typed = request.POST if problems else drafts.recall(assignment) if kind.saves_progress else None
    context = task_context(assignment.batch, items, typed) | {
        "path": request.path,
        "draft_key": assignment.key,
        "seconds_left": str(round((assignment.expires_at - timezone.now()).total_seconds())),
        "problems": problems,
        "number": assignment.batch.hits_per_visit
        and 1 + claiming.done(Visit(batch=assignment.batch, worker_id=assignment.worker_id)),
    }
    return show(kind.template, context, status=422 if problems else 200)


def _load(token: str, assignment_id: int) -> tuple[Assignment, list[Details]]:
    rows = joined_rows(
        (Assignment, Batch, Item), f"{OWN_ITEMS} ORDER BY position", assignment_id, *_holder(token)
    )
    if not rows:
        raise Http404
    assignment, assignment.batch, _ = rows[0]
    items = [item.details for *_, item in rows]
    return assignment, task_kind(assignment.batch.kind).reached(assignment.pk, items)


def _visit_of(assignment: Assignment, token: str) -> Visit:
    ((visit, visit.worker),) = joined_rows((Visit, Worker), VISIT_AND_WORKER, _visit_id(token))
    visit.batch = assignment.batch
    return visit


def _visit_id(token: str) -> int:
    return links.unsign("visit", token)[0]


def _holder(token: str) -> list[int]:
    """The batch and the worker. Work in hand stays theirs when they agree to new terms."""
    return links.unsign("visit", token)[1:3]


def _problem(request: HttpRequest) -> str:
    return request.POST.get("problem", "").replace("\0", "").strip()[:LONGEST_PROBLEM] or "No details given."
