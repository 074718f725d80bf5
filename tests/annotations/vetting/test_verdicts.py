import random
from contextlib import suppress
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from annotations.models import Description, Review, Ticket
from annotations.vetting import queue
from annotations.vetting.agreement import agreements, measure
from annotations.vetting.verdicts import Judgement, decide, decide_many, undo, vet
from hits.models import Assignment
from screengloss.errors import Refused
from tests.study import at_once, import_results

ACCEPT, DISCARD, UNSURE = Judgement("accept"), Judgement("discard", ["no_location"]), Judgement("unsure")


@pytest.fixture
def work(project, tmp_path):
    return import_results(project, tmp_path, 6)


def offered(author, project, count=20):
    return [ticket.assignment for ticket in queue.take(author, project, count=count)]


def status(assignment):
    assignment.refresh_from_db()
    return assignment.status


def accepted_captions(assignment):
    return [(found.high, *found.low) for found in assignment.descriptions.filter(status="accepted")]


def test_what_one_author_holds_is_not_offered_to_another_until_the_hold_ends(
    project, work, author, other_author
):
    assert offered(author, project, 2) == work[:2]
    assert offered(other_author, project) == work[2:]
    with pytest.raises(Refused, match="Another author"):
        vet(work[0], other_author, ACCEPT)

    Ticket.objects.update(held_until=timezone.now() - timedelta(seconds=1))
    assert offered(other_author, project) == work


def test_two_authors_at_once_share_the_queue_without_overlap(
    transactional_db, project, tmp_path, author, other_author
):
    import_results(project, tmp_path, 40)

    def vet_all(who):
        while taken := offered(who, project, 2):
            for assignment in taken:
                vet(assignment, who, ACCEPT)

    assert at_once(lambda: vet_all(author), lambda: vet_all(other_author)) == [None, None]
    assert Review.objects.count() == Assignment.objects.filter(status="accepted").count() == 40


def test_unsure_goes_to_a_different_author(project, work, author, other_author):
    vet(work[0], author, UNSURE)

    assert work[0] not in offered(author, project)
    assert offered(other_author, project) == [work[0]]
    vet(work[0], other_author, DISCARD)
    assert status(work[0]) == "discarded"


def test_undo_returns_the_work_to_its_author_and_stays_in_the_history(project, work, author, other_author):
    review = vet(work[0], author, DISCARD)
    with pytest.raises(Refused, match="your own verdict"):
        undo(review, other_author)

    undo(review, author)

    assert status(work[0]) == "submitted"
    assert work[0] not in offered(other_author, project)
    assert work[0].reviews.get().undone_at


def test_a_correction_is_a_new_row_and_the_original_stays(work, author):
    original = work[0].descriptions.get()

    vet(work[0], author, Judgement("accept", captions=["This screen is mended.", "", original.low[1]]))

    assert accepted_captions(work[0]) == [("This screen is mended.", original.low[1])]
    kept = Description.objects.get(pk=original.pk)
    assert (kept.status, kept.high, kept.low) == ("replaced", original.high, original.low)
    assert work[0].descriptions.get(status="accepted").corrected_by == author


@pytest.mark.parametrize("captions", [["", "x", ""], ["Too few."], ["a" * 400, "", ""]])
def test_an_impossible_correction_changes_nothing(work, author, captions):
    with pytest.raises(Refused):
        vet(work[0], author, Judgement("accept", captions=captions))
    assert (status(work[0]), Review.objects.count()) == ("submitted", 0)


def test_a_verdict_is_reversed_on_its_page_with_history(work, author, admin_pages):
    vet(work[0], author, ACCEPT)

    url = reverse("admin:hits_assignment_decide", args=[work[0].pk])
    page = admin_pages.post(url, {"verdict": "discard", "reason": "wrong"}, follow=True)

    assert (status(work[0]), accepted_captions(work[0])) == ("discarded", [])
    assert "Accept in the queue</b> by author" in page.text
    assert "Does not match the screen." in page.text


def test_all_of_a_workers_waiting_work_gets_one_verdict_unless_more_has_come(work, admin_pages):
    url = reverse("admin:hits_worker_decide", args=[work[0].worker_id])
    admin_pages.post(url, {"verdict": "discard", "all_waiting": 1})
    assert status(work[0]) == "submitted"

    admin_pages.post(url, {"verdict": "discard", "all_waiting": 2})

    assert [assignment for assignment in work if status(assignment) == "discarded"] == [work[0], work[3]]


def test_a_second_review_is_blind_and_does_not_change_the_verdict(project, work, author, researcher, api):
    project.second_review_percent = 100
    project.save()
    first_look = api.post("/api/vetting/take/", {"project": "study"}).json()["items"]
    api.post("/api/vetting/release/", {"have": [work[0].pk]})
    vet(work[0], author, Judgement("accept", captions=["This screen is mended.", "", ""]))
    assert work[0] not in offered(author, project)

    assert api.post("/api/vetting/take/", {"project": "study"}).json()["items"] == first_look
    api.post(f"/api/assignments/{work[0].pk}/vet/", {"verdict": "discard"})

    assert accepted_captions(work[0]) == [("This screen is mended.",)]
    assert [(found.authors, found.disputed) for found in agreements(project)] == [
        ("All authors", [work[0].pk]),
        ("author and researcher", [work[0].pk]),
    ]


def test_kappa_matches_a_worked_example():
    cells = {
        ("accept", "accept"): 20,
        ("accept", "discard"): 5,
        ("discard", "accept"): 10,
        ("discard", "discard"): 15,
    }
    found = measure("", [(0, *pair) for pair, count in cells.items() for _ in range(count)])

    assert (found.share, found.kappa) == pytest.approx((0.7, 0.4))


@pytest.mark.parametrize("seed", range(4))
def test_captions_follow_the_standing_verdict_after_any_sequence(project, work, author, other_author, seed):
    project.second_review_percent = 50
    project.save()
    chance, corrected = random.Random(seed), Judgement("accept", captions=["This screen is mended.", "", ""])
    for _ in range(80):
        assignment, who = chance.choice(work[:3]), chance.choice([author, other_author])
        event, judgement = chance.randrange(5), chance.choice([ACCEPT, DISCARD, UNSURE, corrected])
        latest = assignment.reviews.filter(undone_at=None).order_by("pk").last()
        with suppress(Refused):
            if event < 2:
                undo(latest, latest.reviewer) if latest else vet(assignment, who, judgement)
            elif event == 4:
                decide_many([assignment.pk], who, judgement)
            else:
                (vet if event == 2 else decide)(assignment, who, judgement)

        standing = assignment.reviews.filter(Review.DECIDING).order_by("pk").last()
        (description,) = assignment.descriptions.exclude(status="replaced")
        expected = {"accept": "accepted", "discard": "discarded"}[standing.verdict] if standing else None
        assert (status(assignment), description.status) == (expected or "submitted", expected or "pending")
        assert bool(description.corrected_by) == bool(standing and standing.correction)
        assert standing or Ticket.objects.get(assignment=assignment).open
        agreements(project)


def test_accepting_again_in_bulk_keeps_the_correction(work, author):
    vet(work[0], author, Judgement("accept", captions=["This screen is mended.", "", ""]))

    for judgement in (DISCARD, ACCEPT):
        decide_many([work[0].pk], author, judgement)

    assert accepted_captions(work[0]) == [("This screen is mended.",)]


def test_undoing_a_later_verdict_brings_back_the_second_review(project, work, author, other_author):
    project.second_review_percent = 100
    project.save()
    vet(work[0], author, ACCEPT)

    undo(decide(work[0], author, DISCARD), author)

    assert work[0] in offered(other_author, project)


def test_malformed_input_to_the_api_is_refused_without_a_crash(work, api):
    half_an_emoji = api.post(
        f"/api/assignments/{work[0].pk}/vet/", '{"verdict": "\\ud83d"}', content_type="application/json"
    )

    assert half_an_emoji.status_code == 400
    assert api.get("/api/assignments/", {"cursor": "cD1hYmM="}).status_code == 404
