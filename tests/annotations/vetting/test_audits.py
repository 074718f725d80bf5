import pytest
from django.db.models import F
from django.urls import reverse

from annotations.models import Review, Ticket
from annotations.vetting import audits, queue
from annotations.vetting.verdicts import Judgement, decide_many, vet
from screengloss.errors import Refused
from tests.study import import_results


@pytest.fixture
def work(project, tmp_path):
    assignments = import_results(project, tmp_path, 150)
    Ticket.objects.update(ranked=True, risk=(F("assignment") - assignments[0].pk) / 10_000.0)
    return assignments


@pytest.fixture
def audit(project, work, author):
    return audits.start(project, author, target=0.1, pool=120)


def read_sample(audit, author, errors):
    for number, ticket in enumerate(queue.take(author, audit.project, audit=audit, count=1000)):
        vet(ticket.assignment, author, Judgement("discard" if number < errors else "accept"))


def test_the_pool_is_the_lowest_risks_and_leaves_the_queue(project, work, audit, author):
    assert {ticket.assignment for ticket in queue.waiting_for(author, project)} == set(work[120:])
    assert queue.waiting_for(author, project, audit).count() == audit.sample < 120
    with pytest.raises(Refused, match="still need a verdict"):
        audits.accept_rest(audit, author)
    with pytest.raises(Refused, match="open audit"):
        audits.start(project, author, target=0.1, pool=120)


def test_a_clean_sample_lets_the_rest_be_accepted_in_one_step(project, audit, author, admin_pages):
    read_sample(audit, author, errors=0)
    assert "That is within the 10.0%" in admin_pages.get(audit.get_absolute_url()).text

    admin_pages.post(reverse("admin:annotations_audit_accept", args=[audit.pk]))

    assert project.assignments.filter(status="accepted").count() == 120
    assert Review.objects.filter(how="audit").count() == 120 - audit.sample


def test_a_faulty_sample_accepts_nothing_and_the_rest_returns_to_the_queue(project, audit, author, api):
    read_sample(audit, author, errors=8)

    assert api.post(f"/api/audits/{audit.pk}/accept/").status_code == 409
    assert api.post(f"/api/audits/{audit.pk}/abandon/").json()["standing"]["errors"] == 8
    assert queue.waiting_for(author, project).count() == 150 - audit.sample


def test_vetting_part_of_the_pool_by_hand_cannot_make_the_bound_look_better(audit, author):
    read_sample(audit, author, errors=1)
    before = audits.standing(audit).bound

    decide_many(
        audit.tickets.filter(sampled=False).values_list("assignment", flat=True)[:40],
        author,
        Judgement("accept"),
    )

    assert audits.standing(audit).bound > before


def test_too_little_work_to_audit_is_explained(project, tmp_path, api):
    import_results(project, tmp_path, 10)

    assert "unlikely to save" in api.post("/api/audits/", {"project": "study"}).json()["detail"]


def test_the_sample_cannot_be_accepted_unread(work, audit, author):
    decide_many([assignment.pk for assignment in work], author, Judgement("accept"))

    assert audits.standing(audit).to_read == audit.sample
