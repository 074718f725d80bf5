import random
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from annotations.captions.publishing import publish_captions
from annotations.models import Description, Ticket
from annotations.screens.exclusion import set_excluded
from annotations.vetting.verdicts import Judgement, decide
from hits import batches, workers
from hits.assignments import expire_overdue
from hits.models import HIT, Assignment
from tests.study import ANSWER, Person, add_screens, at_once


@pytest.fixture
def batch(project, screens):
    return publish_captions(project)


@pytest.fixture
def one_hit(project, screens):
    return publish_captions(project, screens=[screens[0].pk])


def run_out_of_time():
    Assignment.objects.filter(status="open").update(expires_at=timezone.now() - timedelta(seconds=1))


def test_an_answer_is_kept_as_typed_and_its_captions_without_fillers(batch):
    assignment = Person(batch, "one").answer(
        low2="n/a", low3="The tab on the left\r\nshows maps.", box3="5,6,70,999"
    )

    description = assignment.descriptions.get()
    assert assignment.answer["low"][1] == "n/a"
    assert description.low == [ANSWER["low1"], "The tab on the left shows maps."]
    assert description.boxes == [None, [5, 6, 70, 400]]
    assert Ticket.objects.get().assignment == assignment


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"high": "x"}, "what the screen is for"),
        ({"low1": "", "low2": "{}"}, "at least one"),
        ({"low2": "a" * 301}, "300"),
    ],
)
def test_a_refused_answer_comes_back_with_its_text(batch, changes, problem):
    person = Person(batch, "one")
    person.start()

    page = person.send(**changes, low3="<b>x</b>" if "high" in changes else "")

    assert page.status_code == 422
    assert problem in page.text
    assert "<b>x</b>" not in page.text
    assert (ANSWER | changes)["low2"] in page.text
    assert person.assignment.status == "open"


def test_a_double_submit_keeps_the_first_answer(batch):
    person = Person(batch, "one")
    first, page = person.start(), person.page
    person.send()

    again = person.client.post(page, ANSWER | {"high": "Something else entirely."})

    assert again.url == person.page
    assert [description.high for description in first.descriptions.all()] == [ANSWER["high"]]


def test_nobody_gets_a_screen_twice_even_in_another_batch(project, screens):
    for _ in range(2):
        Person(publish_captions(project, answers_per_hit=3), "one").work_through()

    assert sorted(Description.objects.values_list("screen", flat=True)) == [screen.pk for screen in screens]


def test_abandoned_work_returns_to_the_pool_and_a_late_answer_is_still_kept(one_hit):
    slow, quick = Person(one_hit, "slow"), Person(one_hit, "quick")
    late = slow.start()
    assert quick.start() is None
    run_out_of_time()

    quick.answer()
    slow.send()

    late.refresh_from_db()
    assert (late.status, late.late, late.holds_slot) == ("submitted", True, False)
    assert Ticket.objects.count() == 2


def test_a_skipped_or_reported_screen_goes_to_someone_else(one_hit, admin_pages):
    first = Person(one_hit, "first")
    first.start()
    first.send(action="report", problem="It is <blank>")

    assert first.start() is None
    assert Person(one_hit, "second").start()
    assert "It is &lt;blank&gt;" in admin_pages.get(one_hit.get_absolute_url()).text


def test_a_discard_republishes_to_a_different_worker_up_to_the_limit(project, screens, author):
    batch = publish_captions(project, screens=[screens[0].pk], most_republishes=1)
    first, second, third = (Person(batch, name) for name in "abc")
    decide(first.answer(), author, Judgement("discard"))

    assert first.start() is None
    decide(second.answer(), author, Judgement("discard"))
    assert third.start() is None


@pytest.mark.parametrize("stop", [batches.pause, batches.close])
def test_a_stopped_batch_takes_work_in_hand_and_gives_no_more(batch, stop):
    person = Person(batch, "one")
    held = person.start()
    stop(batch)
    person.send()

    assert held.descriptions.exists()
    assert person.assignment is None


def test_a_blocked_worker_gets_no_work_until_unblocked(batch):
    person = Person(batch, "one")
    worker = person.start().worker

    workers.block(worker)
    assert person.start() is None
    workers.unblock(worker)
    assert person.start()


def test_an_excluded_screen_is_not_handed_out(one_hit, screens):
    set_excluded([screens[0].pk], True)
    assert Person(one_hit, "one").start() is None
    set_excluded([screens[0].pk], False)
    assert Person(one_hit, "one").start()


def test_a_worker_reaches_nobody_elses_work(batch):
    owner, stranger = Person(batch, "owner"), Person(batch, "stranger")
    page = f"{stranger.home}{owner.start().pk}/"

    assert owner.client.get(f"{owner.page}media/0")["Content-Type"] == "image/png"
    assert stranger.client.get(page).status_code == 404
    assert stranger.client.get(f"{page}media/0").status_code == 404
    assert stranger.client.post(page, ANSWER).status_code == 404


@pytest.mark.parametrize("seed", range(4))
def test_slots_add_up_after_any_sequence_of_events(project, screens, author, seed):
    batch = publish_captions(project, answers_per_hit=2, most_republishes=2)
    people, chance = [Person(batch, f"person {n}") for n in range(6)], random.Random(seed)
    for _ in range(70):
        person, event = chance.choice(people), chance.choice(["work", "work", "skip", "expire", "verdict"])
        answered = list(Assignment.objects.filter(status__in=Assignment.ANSWERED).order_by("pk"))
        if event == "expire":
            run_out_of_time()
            expire_overdue()
        elif event == "verdict" and answered:
            decide(chance.choice(answered), author, Judgement(chance.choice(["accept", "discard"])))
        elif person.assignment:
            person.send(action="skip" if event == "skip" else "next")
        else:
            person.start()

        for hit in HIT.objects.all():
            assert hit.vacancies + hit.assignments.filter(holds_slot=True).count() == hit.wanted
    assert (
        Description.objects.count() == Assignment.objects.filter(status__in=Assignment.ANSWERED).count() > 0
    )


def test_a_crowd_at_once_fills_every_hit_exactly(transactional_db, project, tmp_path):
    add_screens(project, tmp_path, 20)
    batch = publish_captions(project, answers_per_hit=3)
    people = [Person(batch, f"person {n}") for n in range(10)]

    assert at_once(*(person.work_through for person in people)) == people

    assert set(Counter(Description.objects.values_list("screen", flat=True)).values()) == {3}
    assert len(set(Description.objects.values_list("screen", "assignment__worker"))) == 60


def test_one_answer_sent_many_times_at_once_is_stored_once(transactional_db, batch):
    tabs = [Person(batch, "one") for _ in range(5)]
    assert len(set(at_once(*(tab.start for tab in tabs)))) == 1

    assert {response.status_code for response in at_once(*(tab.send for tab in tabs))} == {303}

    assert Description.objects.count() == 1
    assert Assignment.objects.filter(status="open").count() == 1


def test_work_in_hand_survives_a_change_of_consent(batch):
    held = Person(batch, "one").start()
    batch.contact = "other@example.org"
    batches.save_changes(batch)

    again = Person(batch, "one")

    assert again.start() == held
    again.send()
    assert held.descriptions.exists()
    assert again.assignment.status == "open"


def test_a_skipped_task_cannot_be_answered_afterwards(batch):
    person = Person(batch, "one")
    person.start()
    skipped = person.page
    person.send(action="skip")

    person.client.post(skipped, ANSWER)

    assert not Description.objects.exists()


def test_a_worker_who_returns_late_is_led_back_to_their_draft(batch):
    person = Person(batch, "one")
    late = person.start()
    run_out_of_time()
    expire_overdue()

    assert f'href="{late.pk}/"' in person.client.get(person.home).text
