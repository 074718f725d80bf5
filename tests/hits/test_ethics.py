import csv
import io
from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from annotations.datasets.freezing import freeze
from annotations.vetting.verdicts import Judgement, decide
from hits import batches
from hits.ethics import erasure
from hits.models import Batch, Dispute, IdentityView, Worker
from tests.market import Study
from tests.study import ANSWER, Person, command, import_rows, result_row

PRIVATE = "This screen shows my zeppelin."


@pytest.fixture
def study(project, screens):
    ethics = {
        "protocol_number": "IRB-7",
        "debrief": "We compare captions.",
        "questions": "Age | Under 30 | 30 or over\nHome town",
    }
    return Study(project, "own", **ethics, retain_until=timezone.localdate())


def everything_stored():
    return str([list(model._base_manager.values_list()) for model in apps.get_models()])


def table(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_the_consent_page_has_the_protocol_the_age_and_the_retention_date(study, client, api):
    link = api.post(f"/api/batches/{study.batch.pk}/invite/", {"names": ["ann"]}).json()["ann"]
    page = client.get(link).text
    assert all(text in page for text in ("IRB-7", "I am 18 or older", "We delete your id", "Home town"))

    client.post(link, {"choice": "agree", "version": 1, "question1": "Made up", "question2": "=Leeds"})

    (row,) = table(api.get(f"/api/batches/{study.batch.pk}/demographics/"))
    assert (row["Age"], row["Home town"]) == ("", "'=Leeds")


def test_consent_records_give_the_instructions_that_each_worker_saw(study, api):
    ann, bob = study.enter("ann"), study.enter("bob")
    ann.answer()
    study.batch.instructions = "Be brief."
    batches.save_changes(study.batch)
    bob.answer()

    rows = table(api.get(f"/api/batches/{study.batch.pk}/consents/"))

    assert [(row["instructions"][:8], row["age_confirmed"]) for row in rows] == [
        ("You will", "18"),
        ("You will", "18"),
        ("Be brief", "18"),
    ]
    assert rows[1]["worker"] == rows[2]["worker"] != rows[0]["worker"]
    assert "We compare captions." in bob.read()


def test_a_worker_sees_earnings_and_feedback_and_disputes_a_discard(study, author, client):
    ann, bob = study.enter("ann"), study.enter("bob")
    work = ann.answer()
    decide(work, author, Judgement("discard", ["no_location"], "Say <where>."))
    page = ann.client.get(ann.account).text
    assert "0.50 USD" in page
    assert "No location in a low-level caption. Say &lt;where&gt;." in page
    objection = {"action": "dispute", "assignment": work.pk, "text": "I did say where."}
    assert bob.client.post(bob.account, objection).status_code == 422

    ann.client.post(ann.account, objection)
    client.force_login(author)
    client.post(
        reverse("admin:hits_dispute_answer", args=[Dispute.objects.get().pk]), {"reply": "So you did."}
    )

    assert "Our reply: So you did." in ann.client.get(ann.account).text


def test_withdrawing_erases_the_answers_and_keeps_the_pay(study, author):
    ann = study.enter("ann")
    ann.answer(high=PRIVATE)
    ann.start()

    ann.client.post(ann.account, {"action": "withdraw", "sure": "on"})
    ann.client.post(ann.page, ANSWER | {"high": PRIVATE})
    study.pay()

    assert "zeppelin" not in everything_stored()
    assert study.got("ann") == 50
    assert ann.start() is None


def test_erasure_leaves_nothing_of_a_worker_and_names_the_datasets(
    study, project, author, admin_pages, tmp_path
):
    ann = Person(study.batch, "zeppelin@example.org")
    ann.client.post(ann.account, {"action": "payee", "text": "zeppelin bank"})
    decide(
        ann.answer(high=PRIVATE),
        author,
        Judgement("accept", note="Nice zeppelin", captions=["A zeppelin.", "", ""]),
    )
    decide(study.enter("bob").answer(), author, Judgement("accept"))
    dataset = freeze(project, name="First")
    study.pay()
    url = reverse("admin:hits_worker_erase", args=[study.visit("zeppelin@example.org").worker_id])
    assert "Study: First" in admin_pages.get(url).text

    assert "Study: First" in admin_pages.post(url, follow=True).text

    assert "zeppelin" not in everything_stored()
    assert study.ledger() == 100
    assert "1 of its descriptions have been erased" in admin_pages.get(dataset.get_absolute_url()).text
    command("export_data", "study", "--dataset", "First", "--out", tmp_path / "out.jsonl")
    assert len((tmp_path / "out.jsonl").read_text().splitlines()) == 1


def test_importing_the_same_results_again_does_not_undo_an_erasure(project, tmp_path):
    rows = [result_row(1, worker="zeppelin", high=PRIVATE, answer={"email": "zeppelin@example.org"})]
    import_rows(project, tmp_path, rows)
    erasure.erase(Worker.objects.get(), None)

    import_rows(project, tmp_path, rows)

    assert "zeppelin" not in everything_stored()


def test_after_the_retention_date_ids_go_once_everyone_is_paid_and_captions_stay(study, author):
    study.take_part("zeppelin")
    Batch.objects.update(retain_until=timezone.localdate() - timedelta(days=1))
    erasure.apply_retention()
    assert "zeppelin" in everything_stored()
    study.vet(author)
    study.pay()

    erasure.apply_retention()

    assert "zeppelin" not in everything_stored()
    assert ANSWER["high"] in everything_stored()


def test_every_look_at_identities_is_logged(study, author, admin_pages, api):
    study.take_part("ann@example.org")
    study.vet(author)
    worker = Worker.objects.get()
    assert "ann@" not in admin_pages.get(worker.get_absolute_url()).text + api.get("/api/workers/").text
    assert not IdentityView.objects.exists()

    assert "ann@" in admin_pages.post(reverse("admin:hits_worker_identity", args=[worker.pk])).text
    assert "ann@" in api.get(f"/api/workers/{worker.pk}/identities/").text
    admin_pages.get(reverse("admin:hits_worker_changelist"), {"q": "ann@"})
    api.get("/api/export/", {"project": "study", "worker_ids": "true"})
    file = api.post("/api/payment-files/", {"batch": study.batch.pk}).json()["id"]
    api.get(f"/api/payment-files/{file}/download/")

    assert [view["user"] for view in api.get("/api/identity-views/").json()["results"]] == ["researcher"] * 5
