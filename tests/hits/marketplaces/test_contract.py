"""What holds on every marketplace."""

from decimal import Decimal

import pytest

from hits import batches, listings
from hits.ethics import erasure
from hits.marketplaces import MARKETPLACES
from hits.models import Identity
from hits.pay import budget, decisions
from screengloss.errors import Refused, Unconfirmed
from tests.market import REASON, Study


@pytest.fixture(params=MARKETPLACES)
def publish(request, project, screens):
    standin = request.getfixturevalue(request.param) if request.param in ("prolific", "mturk") else None
    return lambda **terms: Study(project, request.param, standin, **terms)


def books_agree(study):
    assert study.listing.problem == ""
    assert study.ledger() <= budget.committed(study.listing) <= study.listing.budget
    assert study.standin is None or study.standin.spent() == study.ledger()


def test_nothing_is_spent_or_offered_until_the_total_is_confirmed(publish, researcher):
    study = publish(confirmed=False)
    with pytest.raises(Unconfirmed) as pending:
        listings.open_batch(study.batch, researcher, 1)
    study.sync()
    assert not (study.standin and study.standin.listings)

    listings.open_batch(study.batch, researcher, pending.value.total)
    study.sync()

    assert study.enter("ann").start()


@pytest.mark.parametrize("verdict", ["accept", "discard"])
def test_vetted_work_is_paid_once_whatever_the_verdict(publish, author, verdict):
    study = publish()
    study.take_part("ann")
    study.pay()
    assert study.got("ann") == 0

    study.vet(author, verdict)
    study.pay()
    study.pay()

    assert study.got("ann") == 100
    books_agree(study)


def test_a_bonus_asked_for_twice_is_paid_once(publish, author):
    study = publish()
    study.take_part("ann")
    study.vet(author)
    study.pay()

    for _ in range(2):
        study.bonus("ann", 35)
        study.pay()

    assert study.got("ann") == 135
    books_agree(study)


def test_refused_pay_reaches_the_worker_as_a_reason(publish, author, researcher):
    study = publish(grace_hours=24)
    ann = study.take_part("ann")
    study.vet(author, "discard")
    study.pay()

    for payout in study.payouts("ann"):
        decisions.decide(payout, "refuse", researcher, message=REASON)
    study.pay()

    assert study.got("ann") == 0
    assert REASON in ann.client.get(ann.account).text
    assert study.standin is None or study.standin.message("ann") == REASON
    books_agree(study)


def test_a_bonus_cannot_pass_the_budget(publish, author):
    study = publish()
    study.take_part("ann")
    study.sync()

    with pytest.raises(Refused, match="pass the budget"):
        study.bonus("ann", study.listing.budget)

    assert [payout.kind for payout in study.payouts("ann")] in (["reward"], ["reward", "reward"])


def test_discarded_work_is_done_again_by_others_until_the_budget_ends(publish, author):
    study = publish(most_republishes=50)
    finished = 0
    while (person := study.enter(f"person{finished}")) and person.start():
        person.work_through()
        if study.batch.hits_per_visit:
            study.hand_back(person, f"person{finished}")
        study.vet(author, "discard")
        study.pay()
        finished += 1
        assert finished < 10

    assert study.batch.assignments.count() > 4
    assert study.ledger() == study.listing.budget
    books_agree(study)


def test_a_report_of_a_broken_screen_costs_no_pay(publish, author):
    study = publish()
    ann = study.enter("ann")
    ann.start()
    ann.send(action="report", problem="It is blank.")
    ann.send(action="finish")
    if study.batch.hits_per_visit:
        study.hand_back(ann, "ann")
    study.vet(author)
    study.pay()

    assert study.got("ann") == 100


def test_a_paused_batch_takes_nobody_new_and_lets_work_in_hand_finish(publish):
    study = publish()
    ann = study.enter("ann")
    held = ann.start()
    batches.pause(study.batch)
    study.sync()

    ann.send()
    assert held.descriptions.exists()
    assert study.batch.marketplace == "own" or study.enter("bob") is None

    batches.resume(study.batch)
    study.sync()
    assert study.enter("bob").start()


def test_closing_pays_those_at_work_and_frees_the_rest_of_the_budget(publish, author):
    study = publish()
    ann = study.enter("ann")
    ann.start()
    batches.close(study.batch)
    study.sync()
    ann.send()
    if study.batch.hits_per_visit:
        study.hand_back(ann, "ann")
    study.vet(author)
    study.pay()

    assert study.got("ann") == study.batch.unit_reward
    assert budget.committed(study.listing) == study.ledger()
    assert not (study.standin and study.standin.is_open())


def test_an_erased_worker_stays_erased_and_their_pay_stays_in_the_ledger(publish, author, researcher):
    study = publish(reward=Decimal("0.75"))
    study.take_part("ann")
    worker = study.visit("ann").worker
    with pytest.raises(Refused, match="owed money"):
        erasure.erase(worker, researcher)
    study.vet(author)
    study.pay()
    before = study.ledger()

    erasure.erase(worker, researcher)
    study.sync()

    assert not Identity.objects.exists()
    assert study.ledger() == before >= 150
    books_agree(study)
