"""The ledger is rolled back by a savepoint, which forgets exactly as a restore does."""

from contextlib import contextmanager

import pytest
from django.core.management import CommandError
from django.db import transaction
from django.utils import timezone

from annotations.formats.payments import read_payments
from hits.models import PaymentFile, Payout
from hits.pay import files, restoring
from screengloss.errors import Refused
from screengloss.spreadsheets import as_csv
from tests.market import Study
from tests.study import command


@contextmanager
def forgotten():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    restoring.guard(timezone.now())


def paid_file(study, path):
    file = files.make_file(study.batch, None)
    path.write_bytes(as_csv(files.rows(file, None)))
    files.mark_paid(file)
    return path


@pytest.mark.parametrize("name", ["own", "link"])
def test_a_file_that_was_paid_after_the_backup_is_not_paid_again(name, project, screens, author, tmp_path):
    study = Study(project, name)
    study.take_part("ann")
    with forgotten():
        study.vet(author)
        study.bonus("ann", 7, raise_budget=True)
        path = paid_file(study, tmp_path / "payments.csv")
    study.take_part("bob")
    study.vet(author)

    with pytest.raises(Refused, match="confirm_payments"):
        files.make_file(study.batch, None)
    with pytest.raises(CommandError, match="either"):
        command("confirm_payments")
    (note,) = command("confirm_payments", path, path)["notes"]
    study.pay()

    assert study.received == {"bob": 100}
    assert "0.07 USD was for work or a bonus" in note
    assert study.ledger() == 200


def test_a_file_that_was_made_anew_after_the_backup_replaces_the_restored_one(
    project, screens, author, tmp_path
):
    study = Study(project, "own")
    study.take_part("ann")
    study.vet(author)
    first = files.make_file(study.batch, None)
    with forgotten():
        files.cancel(first)
        path = paid_file(study, tmp_path / "payments.csv")

    assert command("confirm_payments", path)["notes"] == []

    assert PaymentFile.objects.get().paid_at
    assert set(Payout.objects.values_list("status", flat=True)) == {"paid"}


def test_paying_goes_on_when_nothing_was_paid_since(project, screens, author):
    study = Study(project, "own")
    study.take_part("ann")
    with forgotten():
        study.vet(author)
    study.vet(author)

    command("confirm_payments", "--none")
    study.pay()

    assert study.received == {"ann": 100}


@pytest.mark.parametrize("name", ["prolific", "mturk"])
def test_a_marketplace_is_not_asked_to_pay_again(name, project, screens, author, request):
    study = Study(project, name, request.getfixturevalue(name))
    study.take_part("ann")
    study.sync()
    study.vet(author)
    study.bonus("ann", 20, raise_budget=True)
    with forgotten():
        study.pay()
        assert study.got("ann") == 120

    study.pay()

    assert study.got("ann") == 120


def test_a_link_given_out_after_the_backup_opens_nobody_elses_work(project, screens):
    study = Study(project, "own")
    with forgotten():
        lost = study.enter("ann")

    study.enter("bob")

    assert [lost.client.get(address).status_code for address in (lost.link, lost.home)] == [404, 404]


def test_a_payment_file_is_read_as_a_spreadsheet_saves_it(tmp_path):
    path = tmp_path / "paid.csv"
    path.write_text("March\n\nParticipant;Amount;Currency;Reference\nann;1,5;usd;screengloss-3-9\n;;;\n")

    assert read_payments([path]) == [(3, 9, 1.5, "USD")]
