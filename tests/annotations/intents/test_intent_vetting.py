import json

import pytest
from django.urls import reverse

from annotations.intents.cases import dataset_cases
from annotations.intents.freezing import freeze_intents
from annotations.models import Dataset, Intent
from annotations.models.datasets import caption_datasets
from annotations.vetting.verdicts import Judgement, decide, decide_many, undo, vet
from hits.ethics import erasure
from screengloss.errors import Refused
from tests.intending import BUTTONS, ICONS, WISHES, answer, intent_batch

WIDEN = [{"number": 1, "box": BUTTONS[0]}]


@pytest.fixture
def work(project, tabbed):
    return answer(intent_batch(project))


def accepted():
    return list(Intent.objects.filter(status="accepted").order_by("key").values_list("text", "box"))


def test_widening_a_box_is_a_new_row_that_names_its_author(work, api, researcher):
    (item,) = api.post("/api/vetting/take/", {"project": "study", "kind": "intent"}).json()["items"]
    assert [(i["box"], i["button"]) for i in item["intents"]] == [(ICONS[0], BUTTONS[0]), (BUTTONS[1], None)]

    reply = api.post(f"/api/assignments/{work.pk}/vet/", {"verdict": "accept", "intents": WIDEN})

    assert reply.status_code == 200
    rows = api.get("/api/intents/", {"assignment": work.pk}).json()["results"]
    assert sorted((r["id"], r["status"], r["box"], r["kind"], r["corrected_by"]) for r in rows) == [
        (Intent.objects.order_by("pk")[0].pk, "replaced", ICONS[0], "icon", None),
        (Intent.objects.order_by("pk")[1].pk, "accepted", BUTTONS[1], "icon+text", None),
        (Intent.objects.order_by("pk")[2].pk, "accepted", BUTTONS[0], "icon+text", researcher.pk),
    ]
    work.refresh_from_db()
    assert work.answer["intents"][0]["box"] == ICONS[0]


def test_a_correction_follows_its_verdict(work, author):
    given, widened = [(WISHES[0], ICONS[0]), (WISHES[1], BUTTONS[1])], [(WISHES[0], BUTTONS[0])]

    review = vet(work, author, Judgement("accept", intents=[*WIDEN, {"number": 2, "intent": ""}]))
    assert accepted() == widened
    decide(work, author, Judgement("discard"))
    assert accepted() == []
    decide_many([work.pk], author, Judgement("accept"))
    assert accepted() == widened
    plain = decide(work, author, Judgement("accept"))
    assert accepted() == given
    undo(plain, author)
    assert accepted() == widened
    for later in work.reviews.filter(undone_at=None, pk__gte=review.pk).order_by("-pk"):
        undo(later, author)
    assert list(Intent.objects.filter(status="pending").order_by("pk").values_list("text", "box")) == given


def test_a_second_opinion_changes_no_box(project, work, author, other_author):
    project.second_review_percent = 100
    project.save()
    work.project = project
    vet(work, author, Judgement("accept"))

    vet(work, other_author, Judgement("accept", intents=WIDEN))
    decide(work, author, Judgement("discard"))
    decide_many([work.pk], author, Judgement("accept"))

    assert accepted()[0] == (WISHES[0], ICONS[0])


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ([{"number": 3, "box": BUTTONS[0]}], 409),
        (WIDEN * 2, 409),
        ([{"number": 1, "box": [500, 0, 600, 10]}], 409),
        ([{"number": 1, "box": [50, 50, 10, 10]}], 409),
        ([{"number": 1, "intent": ""}, {"number": 2, "intent": "none"}], 409),
        ([{"number": 1, "intent": "long " * 100}], 409),
        ([{"number": 1, "box": [1, 2, 3]}], 400),
    ],
)
def test_a_bad_correction_changes_nothing(work, api, admin_pages, edits, status):
    reply = api.post(f"/api/assignments/{work.pk}/vet/", {"verdict": "accept", "intents": edits})
    page = reverse("admin:hits_assignment_decide", args=[work.pk])
    admin_pages.post(page, {"verdict": "accept", "intents": json.dumps(edits)})

    assert reply.status_code == status
    assert not work.reviews.exists()
    assert list(Intent.objects.values_list("status", flat=True)) == ["pending"] * 2


def test_a_dataset_keeps_the_subsets_and_shows_a_guess_on_its_masked_image(
    project, tabbed, author, api, admin_pages
):
    batch = intent_batch(project, three_pages=True)
    with pytest.raises(Refused, match="no accepted intents"):
        freeze_intents(project)
    done = [answer(batch) for _ in tabbed]
    decide_many([work.pk for work in done], author, Judgement("accept"))

    dataset = Dataset.objects.get(
        pk=api.post("/api/datasets/", {"project": "study", "of_intents": True}).json()["id"]
    )
    assert freeze_intents(project) == dataset
    decide(done[0], author, Judgement("accept", intents=WIDEN))

    one_screen = {
        "screens": 1,
        "images": 1,
        "intents": 4,
        "original": 2,
        "mosaic_positive": 1,
        "mosaic_negative": 1,
    }
    assert dataset.counts == dict.fromkeys(("train", "val", "test"), one_screen)
    cases = dataset_cases(dataset)
    assert [case.box for case in cases].count(tuple(ICONS[0])) == 6
    for case in cases:
        original = project.screens.get(pk=case.screen).image_hash
        assert (case.image_hash == original) == (case.subset == "original")
        with case.open() as image:
            content = image.read()
        assert b"".join(admin_pages.get(case.image_url)) == content
        assert b"".join(api.get(f"/api/intents/{case.pk}/image/")) == content
    page = admin_pages.get(dataset.get_absolute_url(), {"subset": "mosaic_negative"})
    assert (page.text.count("I want to zoom in"), page.text.count("I want to pay")) == (3, 0)
    assert admin_pages.get(cases[-1].thumbnail_url).status_code == 200
    assert not caption_datasets().exists()


def test_erasure_reaches_intents_their_corrections_and_datasets(project, work, author, admin_pages):
    vet(work, author, Judgement("accept", intents=WIDEN))
    kept = answer(work.batch, "sam")
    vet(kept, author, Judgement("accept"))
    dataset = freeze_intents(project)

    record = erasure.erase(work.worker, author)

    assert {(i.status, i.text, tuple(i.box)) for i in work.intents.all()} == {("erased", "", ())}
    assert [name for name, _ in record.held_by] == ["Study: Dataset 1"]
    assert {case.pk for case in dataset_cases(dataset)} == {intent.pk for intent in kept.intents.all()}
    assert Dataset.objects.get().erased == 2
    for row in (work, work.intents.first(), work.worker):
        assert WISHES[0] not in admin_pages.get(row.get_absolute_url()).text
