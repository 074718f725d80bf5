"""Visits and studies that end in unusual ways."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.db.models import F
from django.utils import timezone

from hits import batches
from hits.ethics import erasure
from hits.marketplaces import prolific_api
from hits.models import Assignment, Batch, Identity, Visit
from hits.pay import decisions, extras
from tests.market import REASON, Study


@pytest.fixture
def study(project, screens, prolific):
    return Study(project, "prolific", prolific)


def leave_half_way(study, name):
    person = study.enter(name)
    person.start()
    person.send()
    lapse(study)
    return person


def lapse(study):
    Visit.objects.update(seen_at=F("seen_at") - timedelta(days=1))
    study.sync()


def test_a_compensation_never_goes_to_the_next_holder_of_an_assignment_id(
    project, screens, mturk, researcher
):
    study = Study(project, "mturk", mturk)
    leave_half_way(study, "ann")
    reused = mturk.submission_id("ann")
    mturk.abandon("ann")
    study.hand_back(study.enter("bob", submission_id=reused).work_through(), "bob")

    decisions.decide(study.payouts("ann")[0], "pay", researcher)
    study.pay()

    assert mturk.bonuses("bob") == []
    assert "passed to someone else" in study.payouts("ann")[0].problem


def test_work_is_listed_again_after_a_second_lapse(project, screens):
    study = Study(project, "connect")
    leave_half_way(study, "ann")
    study.enter("ann")
    study.sync()

    lapse(study)

    assert [(payout.status, payout.amount) for payout in study.payouts("ann")] == [("stuck", 50)]


def test_work_that_comes_after_a_compensation_is_listed_too(project, screens, researcher):
    study = Study(project, "connect")
    ann = leave_half_way(study, "ann")
    decisions.decide(study.payouts("ann")[0], "pay", researcher)
    study.pay()

    ann.send()
    study.sync()

    assert [(payout.status, payout.amount) for payout in study.payouts("ann")] == [
        ("paid", 50),
        ("stuck", 50),
    ]


def test_a_refused_compensation_can_be_disputed_and_paid_after_all(project, screens, researcher):
    study = Study(project, "connect")
    ann = leave_half_way(study, "ann")
    decisions.decide(study.payouts("ann")[0], "refuse", researcher, message="It is empty.")
    assert ann.client.post(ann.account, {"action": "dispute", "text": "It is not."}).status_code == 303

    decisions.decide(study.payouts("ann")[0], "pay", researcher)
    study.pay()

    assert study.got("ann") == 50


def test_a_closed_study_that_a_rejection_reopens_is_stopped_again(study, prolific, researcher):
    for name in ("ann", "bob"):
        study.take_part(name)
    batches.close(study.batch)
    study.sync()

    decisions.decide(study.payouts("ann")[0], "refuse", researcher, message=REASON)
    study.sync()
    assert study.enter("cat") is None
    study.sync()

    assert not prolific.is_open()


def test_someone_who_has_seen_every_screen_is_turned_away_before_consent(project, screens, prolific):
    Study(project, "prolific", prolific, hits_per_visit=4).take_part("ann")
    second = Study(project, "prolific", prolific)

    assert second.enter("ann") is None
    assert not second.batch.visits.exists()


def test_a_visit_that_ends_with_no_work_done_waits_for_a_person(study):
    ann = study.enter("ann")
    batches.close(study.batch)
    study.hand_back(ann, "ann")

    study.pay()

    assert (study.got("ann"), study.payouts("ann")[0].status) == (0, "stuck")


def test_nothing_is_kept_about_someone_who_declines_on_prolific(study, prolific, client):
    page = client.post(prolific.enter("ann"), {"choice": "decline"})
    prolific.submit("ann", page.context["hand_back"].code)

    study.sync()

    assert not (Identity.objects.exists() or Visit.objects.exists())


@pytest.mark.parametrize("action", ["PAUSE", "STOP"])
def test_a_stop_made_on_prolific_is_not_undone(study, prolific, action):
    prolific_api.call("POST", f"studies/{study.listing.external_id}/transition", {"action": action})

    study.sync(2)

    assert not prolific.is_open()
    assert "on Prolific itself" in study.listing.notice


def test_closing_reaches_the_marketplace_even_when_reading_fails(study, prolific):
    prolific.fail_next("submissions", "error")
    batches.close(study.batch)

    study.sync()

    assert not prolific.is_open()


def test_a_bonus_given_on_prolifics_site_is_in_the_ledger_after_closing(study, prolific, author):
    study.take_part("ann")
    study.vet(author)
    study.pay()
    line = {"study_id": study.listing.external_id, "csv_bonuses": f"{prolific.submission_id('ann')},0.30"}
    prolific_api.send(
        "POST",
        f"bulk-bonus-payments/{prolific_api.call('POST', 'submissions/bonus-payments', line)['id']}/pay",
    )

    batches.close(study.batch)
    study.pay()

    assert study.ledger() == prolific.spent() == 173


def test_a_bonus_paid_in_another_way_is_not_confused_with_the_next(study, prolific, researcher):
    study.take_part("ann")
    study.sync()
    prolific.fail_next("pay_bonus", "drop")
    study.bonus("ann", 20, "first")
    study.pay()
    study.an_hour_passes()
    study.pay()
    decisions.decide(study.payouts("ann")[1], "mark_paid", researcher)

    study.bonus("ann", 20, "second")
    study.pay()

    assert ([payout.status for payout in study.payouts("ann")[1:]], prolific.bonuses("ann")) == (
        ["paid", "paid"],
        [20],
    )


def test_top_ups_leave_out_unvetted_work_and_erased_workers(project, screens, author):
    study = Study(project, "own", target_hourly=Decimal(100))
    study.take_part("ann")
    study.vet(author)
    study.pay()
    erasure.erase(study.visit("ann").worker, None)
    study.take_part("bob")
    Assignment.objects.update(seconds=300)
    study.sync()

    assert extras.hourly_rate(study.batch).top_ups == {}


def test_retention_forgets_each_worker_once_paid_and_a_sync_does_not_undo_it(
    study, project, prolific, author
):
    study.take_part("ann")
    study.vet(author)
    study.pay()
    study.take_part("bob")
    submission = prolific.submission_id("ann")
    Study(project, "prolific", prolific).enter("ann")
    Batch.objects.filter(pk=study.batch.pk).update(retain_until=timezone.localdate() - timedelta(days=1))

    erasure.apply_retention()
    study.sync()

    assert (study.visit("ann").forgotten, study.visit("bob").forgotten) == (True, False)
    assert not Visit.objects.filter(external_id=submission).exists()
