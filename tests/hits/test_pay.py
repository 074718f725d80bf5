import re
from datetime import timedelta
from decimal import Decimal

import pytest
from django.urls import reverse
from django.utils import timezone

from hits.models import Assignment, PaymentFile, Payout
from hits.pay import budget, extras, files
from screengloss.errors import Refused
from tests.market import Study, confirmed
from tests.study import at_once


@pytest.fixture
def study(project, screens):
    return Study(project, "own")


def test_a_top_up_brings_the_median_worker_to_the_target_once(study, author, admin_pages):
    study.take_part("ann")
    study.vet(author)
    Assignment.objects.update(seconds=300)
    page = admin_pages.get(reverse("admin:hits_payout_batch", args=[study.batch.pk])).text
    assert "6.00 USD" in page
    assert "Top up 1 worker for 1.00 USD" in page

    url = reverse("admin:hits_payout_top_up", args=[study.batch.pk])
    for form in ({"total": 99, "raise_budget": "on"}, {"total": 100}):
        admin_pages.post(url, form)
    assert not Payout.objects.filter(kind="top_up").exists()
    for _ in range(2):
        admin_pages.post(url, {"total": 100, "raise_budget": "on"})
    study.pay()

    assert study.got("ann") == 200
    assert extras.hourly_rate(study.batch).hourly == 1200


def test_a_bonus_form_shows_its_total_before_it_pays(study, admin_pages):
    study.take_part("ann")
    url, form = (
        reverse("admin:hits_payout_bonus", args=[study.visit("ann").pk]),
        {"amount": "0.20", "message": "Thanks", "key": "k"},
    )

    assert "Pay 0.20 USD, with fees" in admin_pages.post(url, form).text
    assert not Payout.objects.filter(kind="bonus").exists()
    assert admin_pages.post(url, form | {"total": 20}).url == admin_pages.post(url, form | {"total": 20}).url


def test_a_payment_file_has_the_payee_as_text_and_a_cancelled_one_is_due_again(study, author, api):
    ann = study.take_part("ann")
    ann.client.post(ann.account, {"action": "payee", "text": "=HYPERLINK(1)"})
    study.vet(author)
    first = api.post("/api/payment-files/", {"batch": study.batch.pk}).json()["id"]

    assert "ann,1.00,USD,'=HYPERLINK(1)," in api.get(f"/api/payment-files/{first}/download/").text
    assert api.post("/api/payment-files/", {"batch": study.batch.pk}).status_code == 409
    assert "HYPERLINK" not in api.get("/api/assignments/").text + api.get("/api/payouts/").text
    api.delete(f"/api/payment-files/{first}/")
    study.pay()
    assert study.got("ann") == 100
    assert api.delete(f"/api/payment-files/{PaymentFile.objects.get().pk}/").status_code == 409


def test_pay_for_discarded_work_waits_out_its_grace(project, screens, author):
    study = Study(project, "own", grace_hours=24)
    study.take_part("ann")
    study.vet(author, "discard")
    study.pay()
    assert study.got("ann") == 0

    Payout.objects.update(due_at=timezone.now())
    study.pay()

    assert study.got("ann") == 100


def test_a_late_answer_that_the_budget_does_not_cover_goes_to_a_person(project, screens, author, api):
    study = Study(project, "own", screens=[screens[0].pk], budget=Decimal("0.50"))
    slow = study.enter("slow")
    slow.start()
    Assignment.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    study.enter("quick").answer()
    slow.send()
    study.vet(author)
    study.pay()
    (stuck,) = study.payouts("slow")
    assert (study.got("quick"), stuck.status) == (50, "stuck")
    assert api.post(f"/api/payouts/{stuck.pk}/decide/", {"choice": "pay"}).status_code == 409

    api.post(f"/api/payments/{study.batch.pk}/budget/", {"budget": 100})
    api.post(f"/api/payouts/{stuck.pk}/decide/", {"choice": "pay"})
    study.pay()

    assert study.got("slow") == 50


def test_the_budget_cannot_go_below_what_is_promised(study):
    with pytest.raises(Refused, match=re.escape("promised 2.00 USD")):
        extras.set_budget(study.batch, 199)


def test_researchers_acting_at_once_stay_within_the_budget_and_pay_once(transactional_db, study, author):
    study.take_part("ann")
    study.vet(author)
    visit = study.visit("ann")

    at_once(
        *(
            lambda n=n: confirmed(lambda total: extras.give_bonus(visit, 20, "Thanks", f"k{n}", None, total))
            for n in range(6)
        )
    )
    at_once(*[lambda: files.make_file(study.batch, None)] * 4)

    assert Payout.objects.filter(kind="bonus").count() == 2
    assert budget.room(study.listing) == 10
    assert PaymentFile.objects.get().payouts.count() == 4
