"""Things that have gone wrong on other platforms."""

from datetime import timedelta

import pytest
from django.utils import timezone

from annotations.vetting import queue
from hits import listings, recruiting
from hits.models import Listing, Payout, Visit
from hits.pay import decisions
from screengloss.errors import Refused
from tests.market import REASON, Study
from tests.study import Person, add_screens

PUBLISHING_CALLS = {"prolific": ["create_study", "transition_study"], "mturk": ["CreateHIT", "GetHIT"]}
BONUS_CALL = {"prolific": "pay_bonus", "mturk": "SendBonus"}


@pytest.fixture(params=["prolific", "mturk"])
def publish(request, project, screens):
    return lambda **terms: Study(project, request.param, request.getfixturevalue(request.param), **terms)


@pytest.fixture
def paid(publish, author):
    study = publish()
    study.take_part("ann")
    study.vet(author)
    study.pay()
    return study


@pytest.fixture
def study(project, screens, prolific):
    return Study(project, "prolific", prolific)


def notify(client, headers, body):
    headers = {name: value for name, value in headers.items() if name.lower() != "content-type"}
    return client.post("/hooks/prolific/", body, content_type="application/json", headers=headers).status_code


def test_notifications_that_repeat_or_come_out_of_order_pay_nothing_twice(study, prolific, author, client):
    study.take_part("ann")
    submitted = prolific.notification("ann", "e1")
    study.vet(author)
    study.pay()
    approved = prolific.notification("ann", "e2")
    study.bonus("ann", 40)

    for headers, body in (approved, submitted, approved, submitted):
        Listing.objects.update(sync_at=timezone.now() + timedelta(hours=1))
        assert notify(client, headers, body) == 200
        recruiting.sync_due()

    assert (prolific.rewards("ann"), prolific.bonuses("ann")) == (100, [40])
    assert [payout.status for payout in study.payouts("ann")] == ["paid", "paid"]
    assert notify(client, approved[0], approved[1] + b" ") == 403


@pytest.mark.parametrize("fault", ["hang", "lost", "throttle"])
def test_a_bonus_whose_answer_never_comes_is_reconciled_and_not_sent_again(paid, settings, fault):
    settings.MARKETPLACE_TIMEOUT = 1
    paid.standin.fail_next(BONUS_CALL[paid.batch.marketplace], fault)

    paid.bonus("ann", 40)
    paid.pay()

    assert paid.standin.bonuses("ann") == [40]
    assert paid.ledger() == paid.standin.spent()


def test_a_bonus_that_never_shows_goes_to_a_person_before_it_is_sent_again(paid, researcher):
    call = BONUS_CALL[paid.batch.marketplace]
    paid.standin.fail_next(call, "drop")
    bonus = paid.bonus("ann", 40)
    paid.pay()
    paid.an_hour_passes()
    paid.pay()
    bonus.refresh_from_db()
    assert (bonus.status, paid.standin.calls.count(call)) == ("stuck", 1)

    decisions.decide(bonus, "pay", researcher)
    paid.pay()

    assert paid.standin.bonuses("ann") == [40]


def test_two_equal_bonuses_that_are_slow_to_show_are_each_paid_once(study, prolific, author):
    study.take_part("ann")
    study.sync()
    prolific.bonus_delay = 3600
    study.bonus("ann", 20, "first")
    study.bonus("ann", 20, "second")

    study.pay()

    assert prolific.bonuses("ann") == [20]
    assert [payout.status for payout in study.payouts("ann")[1:]] == ["sending", "due"]


def test_a_bonus_that_the_network_repeats_is_put_in_the_ledger_and_listed(study, prolific):
    study.take_part("ann")
    study.sync()
    prolific.fail_next("pay_bonus", "repeat")

    study.bonus("ann", 30)
    study.pay()

    assert study.ledger() == prolific.spent() == 80
    assert Payout.objects.exclude(problem="").get().kind == "unexpected"


def test_participants_past_the_first_page_are_paid(publish, project, tmp_path, author):
    study = publish(hits_per_visit=1, answers_per_hit=27, minutes_estimated=2)
    for number in range(105):
        study.take_part(f"p{number}")
    study.vet(author)

    study.pay()

    assert {study.got(f"p{number}") for number in range(105)} == {50}
    assert study.ledger() == study.standin.spent()


def test_work_that_the_marketplace_timed_out_is_not_marked_paid(study, prolific, author, researcher):
    study.enter("ann").work_through()
    study.vet(author)
    study.sync()
    prolific.abandon("ann", timed_out=True)

    study.pay()

    reward, compensation = study.payouts("ann")
    assert (reward.status, compensation.status, study.got("ann")) == ("cancelled", "stuck", 0)
    decisions.decide(compensation, "pay", researcher)
    study.pay()
    assert study.got("ann") == 100
    assert study.ledger() == prolific.spent()


def test_an_abandoned_assignment_id_that_returns_with_another_worker_pays_that_worker(
    project, screens, mturk, author
):
    study = Study(project, "mturk", mturk)
    ann = study.enter("ann")
    ann.start()
    ann.send()
    reused = mturk.submission_id("ann")
    mturk.abandon("ann")

    bob = study.enter("bob", submission_id=reused)
    assert bob.start().worker == study.visit("bob").worker != study.visit("ann").worker
    study.hand_back(bob.work_through(), "bob")
    study.vet(author)
    study.pay()

    assert (study.got("bob"), study.payouts("ann")) == (100, [])


def test_someone_at_work_when_the_work_runs_out_is_paid_in_full(publish, author):
    study = publish(first_places=3, hits_per_visit=3)
    ann = study.enter("ann")
    ann.start()
    study.take_part("bob")
    study.sync()
    assert not study.standin.is_open()

    ann.send()
    study.hand_back(ann, "ann")
    study.vet(author)
    study.pay()

    assert study.visit("ann").assignments.count() == 1
    assert study.got("ann") == 150


def test_replacing_refused_participants_stops(publish, author, researcher):
    study, number = publish(most_republishes=100, grace_hours=24, budget=1000), 0
    while person := study.enter(name := f"p{(number := number + 1)}"):
        study.hand_back(person.work_through(), name)
        study.vet(author, "discard")
        study.sync()
        decisions.decide(study.payouts(name)[0], "refuse", researcher, message=REASON)
        study.sync(2)
        assert number < 20

    assert "Paused after 5 refusals" in study.listing.notice
    assert study.standin.spent() == 0


@pytest.mark.parametrize("fault", ["throttle", "lost", "error", "repeat"])
def test_an_emoji_in_the_title_and_a_failure_half_way_do_not_break_publishing(
    publish, project, tmp_path, fault
):
    add_screens(project, tmp_path / "screens", 300)
    study = publish(title="Describe 📱 screens", confirmed=False)
    for call in PUBLISHING_CALLS[study.batch.marketplace]:
        study.standin.fail_next(call, fault)
    listings.open_batch(study.batch, None, study.listing.budget)

    study.sync(4)

    assert (study.listing.problem, study.standin.is_open(), study.standin.places()) == ("", True, 150)
    assert len(study.standin.listings) == (
        2 if (fault, study.batch.marketplace) == ("repeat", "prolific") else 1
    )


def test_a_process_that_dies_in_the_middle_of_paying_is_taken_over(publish, author, monkeypatch):
    study = publish()
    study.take_part("ann")
    bob = study.enter("bob")
    bob.start()
    study.vet(author)

    def die(*arguments):
        raise SystemExit

    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(type(recruiting.marketplace(study.batch.marketplace)), "approve", die)
        study.sync()
    Listing.objects.update(busy_until=timezone.now())
    study.hand_back(Person.arriving(bob.link).work_through(), "bob")
    study.vet(author)
    study.pay()

    assert (study.got("ann"), study.got("bob")) == (100, 100)


def test_work_near_automatic_approval_comes_first_and_is_still_vetted_after_it(publish, project, author):
    study = publish()
    for name in ("ann", "bob"):
        study.take_part(name)
    study.sync()
    Visit.objects.filter(pk=study.visit("bob").pk).update(auto_approval_at=timezone.now())
    assert queue.take(author, project)[0].assignment.visit == study.visit("bob")

    study.standin.auto_approve("bob")
    study.sync()

    assert study.ledger() == study.standin.spent() > 0
    assert queue.waiting_for(author, project).count() == 4


def test_a_submission_with_no_work_behind_it_waits_for_a_person(publish):
    study = publish()
    study.standin.enter("stranger")
    study.standin.submit("stranger")

    study.pay()

    assert "0 of 2 HITs" in study.payouts("stranger")[0].problem
    assert study.got("stranger") == 0


def test_skipping_cannot_run_the_work_out(study):
    ann = study.enter("ann")
    ann.start()

    assert [ann.send(action="skip").status_code for _ in range(3)] == [303, 303, 422]


def test_a_return_is_asked_for_once_and_a_short_rejection_is_refused(study, prolific, researcher):
    study.take_part("ann")
    study.sync()
    (reward,) = study.payouts("ann")
    with pytest.raises(Refused, match="100 to"):
        decisions.decide(reward, "refuse", researcher, message="Bad.")

    decisions.decide(reward, "ask_for_return", researcher, message="Please return this.")
    study.pay()
    prolific.abandon("ann")
    study.sync()

    assert prolific.calls.count("request_return") == 1
    assert [payout.status for payout in study.payouts("ann")] == ["refused"]


def test_a_rejection_is_made_good_by_a_bonus(publish, author, researcher):
    study = publish()
    study.take_part("ann")
    study.sync()
    decisions.decide(study.payouts("ann")[0], "refuse", researcher, message=REASON)
    study.pay()

    decisions.decide(study.payouts("ann")[0], "pay", researcher)
    study.pay()

    assert (study.standin.rewards("ann"), study.standin.bonuses("ann")) == (0, [100])


def test_a_bonus_that_went_out_after_the_backup_is_not_sent_again_by_the_restored_site(paid, author):
    bonus = paid.bonus("ann", 30, raise_budget=True)
    paid.pay()
    bonus.save()  # as it was before it was sent

    paid.pay()

    bonus.refresh_from_db()
    assert (bonus.status, paid.standin.bonuses("ann")) == ("stuck", [30])
    Listing.objects.update(budget=10_000)
    decisions.decide(bonus, "pay", author)
    paid.pay()
    assert paid.standin.calls.count(BONUS_CALL[paid.batch.marketplace]) == 2
