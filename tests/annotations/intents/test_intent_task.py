import io
import random
from decimal import Decimal

import pytest
from django.core.management import CommandError
from django.urls import reverse
from PIL import Image, ImageChops

from annotations.intents import masks
from annotations.intents.publishing import publish_intents
from annotations.models import Guesses, Intent, Ticket
from hits import assignments
from hits.ethics import erasure
from hits.marketplaces import MARKETPLACES
from hits.models import Assignment, Batch
from screengloss.errors import Refused
from tests.intending import (
    BAR,
    BUTTONS,
    GUESSES,
    ICONS,
    INTENTS,
    LABELS,
    RATINGS,
    TABS,
    WISHES,
    answer,
    intent_batch,
    typed,
)
from tests.study import Person, command, import_rows


@pytest.fixture
def guesser(project, tabbed):
    person = Person(intent_batch(project, three_pages=True, screens=[tabbed[0].pk]), "pat")
    person.start()
    return person


def picture(person, position):
    response = person.client.get(f"{person.page}media/{position}")
    return response.status_code == 200 and Image.open(io.BytesIO(b"".join(response))).convert("RGB")


def test_one_page_keeps_each_intent_with_its_box_and_kind(project, tabbed):
    assignment = answer(intent_batch(project), **typed("intent", (" I  want\nit ", [-0, 690, 115, 9000])))

    assert list(assignment.intents.values_list("text", "box", "subset", "kind", "status")) == [
        ("I want it", [0, 690, 115, 800], "original", "icon+text", "pending"),
        (WISHES[1], BUTTONS[1], "original", "icon+text", "pending"),
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"intent2": "n/a"}, "Frame at least 2 controls"),
        (typed("intent", *[(WISHES[0], ICONS[0])] * 2), "Frame at least 2 controls"),
        ({"intent-box2": ""}, "Frame the control for number 2"),
        ({"intent-box1": "500,0,600,10"}, "Frame the control for number 1"),
        ({"intent-box1": "1,2,3"}, "Frame the control for number 1"),
        ({"intent1": "x y " * 100}, "to 300 characters"),
    ],
)
def test_an_incomplete_answer_is_shown_again_with_what_it_lacks(project, tabbed, changes, problem):
    person = Person(intent_batch(project), "pat")
    person.start()

    response = person.send(**INTENTS | changes)

    assert response.status_code == 422
    assert problem in response.text
    assert not Intent.objects.exists()


def test_the_first_page_hides_the_labels_and_nothing_else(guesser, tabbed, tmp_path):
    masked = picture(guesser, 0)

    wanted = Image.open(tmp_path / "tabbed" / "tabs-0.png").convert("RGB")
    assert ImageChops.difference(masked, wanted).getbbox()
    for label in LABELS:
        wanted.paste(BAR, label)
    assert ImageChops.difference(masked, wanted).getbbox() is None


def test_nothing_of_the_original_is_reached_before_the_guesses_are_committed(guesser, tabbed):
    replies = [
        guesser.client.get(guesser.page),
        guesser.client.get(f"{guesser.page}media/0"),
        guesser.client.get(guesser.home),
        guesser.client.get(guesser.account),
        guesser.send(action="advance"),
        guesser.send(action="next", **GUESSES | RATINGS | INTENTS),
        guesser.send(action="save", **GUESSES, guesses="[]"),
        guesser.client.get(guesser.page),
    ]

    assert [reply.status_code for reply in replies] == [200, 200, 200, 200, 422, 422, 204, 200]
    for reply in replies:
        seen = b"".join(reply) + reply.serialize_headers()
        for secret in (tabbed[0].image_hash[:12], tabbed[0].key, "media/1", "Corner shop", *TABS):
            assert secret.encode() not in seen
    assert not picture(guesser, 1)


def test_committed_guesses_open_the_original_on_any_device_and_cannot_change(guesser):
    assert guesser.send(action="advance", **GUESSES).status_code == 303
    assignment, other = guesser.assignment, Person(Batch.objects.get(), "pat")
    other.start()
    cheat = typed("guess", ("I want my basket", ICONS[0]), ("I want to search", ICONS[1]))

    other.send(action="advance", **cheat)
    other.send(action="save", **cheat, rating1="2")

    assert picture(other, 1).size == (400, 800)
    assert "Page 1 of 3" not in guesser.read()
    assert 'value="2" checked' in guesser.read()
    assert "guess 2" in other.send(**INTENTS, rating1="3", rating2="4").text
    other.send(**cheat | RATINGS | INTENTS)
    assert list(assignment.intents.order_by("pk").values_list("text", "subset", "rating")) == [
        ("I want to pay", "mosaic_positive", 3),
        ("I want to zoom in", "mosaic_negative", 1),
        (WISHES[0], "original", None),
        (WISHES[1], "original", None),
    ]
    assert not Guesses.objects.exists()


@pytest.mark.parametrize("seed", range(5))
def test_in_any_order_of_requests_the_guesses_that_count_came_before_the_original(guesser, seed):
    draw, page, assignment, before_seeing, seen = (
        random.Random(seed),
        guesser.page,
        guesser.assignment,
        [],
        False,
    )
    for turn in range(12):
        action = draw.choices(["advance", "save", "finish", "skip", "report", "expire"], [4, 4, 3, 1, 1, 1])[
            0
        ]
        guess = f"I want thing {turn}"
        if action == "expire":
            assignments.take_away(Assignment.objects.all())
        else:
            guesser.client.post(
                page, typed("guess", (guess, ICONS[0])) | RATINGS | INTENTS | {"action": action}
            )
        before_seeing += [guess] * (action == "advance" and not seen)
        seen |= guesser.client.get(f"{page}media/1").status_code == 200
        assert before_seeing or not seen

    kept = list(assignment.intents.exclude(subset="original").values_list("text", flat=True))
    assignment.refresh_from_db()
    assert kept == (before_seeing[:1] if assignment.status == "submitted" else [])


def test_a_screen_without_masks_gets_only_the_last_page(project, tabbed, researcher):
    masks.set_masks(tabbed[0], [], researcher)
    batch, notes = publish_intents(project, three_pages=True)

    done = [answer(batch) for _ in tabbed]

    assert notes == ["Screens with masks, and so with three pages: 2 of 3."]
    assert {a.intents.first().screen: a.intents.count() for a in done} == dict(
        zip(tabbed, (2, 4, 4), strict=True)
    )


def test_nobody_guesses_on_a_copy_of_a_screen_that_they_have_seen(project, tabbed, researcher, tmp_path):
    import_rows(project, tmp_path / "tabbed", [{"screen": "copy", "image": "tabs-0.png"}], "copy.jsonl")
    copy = project.screens.get(key="copy")
    masks.set_masks(copy, LABELS, researcher)
    batch = intent_batch(project, three_pages=True, screens=[tabbed[0].pk, copy.pk])

    answer(batch)

    assert Person(batch, "pat").start() is None
    assert Person(batch, "sam").start()


def test_a_published_batch_keeps_its_masks(project, guesser, tabbed, researcher):
    masks.set_masks(tabbed[0], [[0, 0, 400, 100]], researcher)
    later = Person(intent_batch(project, three_pages=True, screens=[tabbed[0].pk]), "sam")
    later.start()

    def hidden(person, box):
        return len(picture(person, 0).crop(box).getcolors(1000)) == 1

    assert (hidden(guesser, LABELS[0]), hidden(guesser, (0, 0, 400, 100))) == (True, False)
    assert (hidden(later, LABELS[0]), hidden(later, (0, 0, 400, 100))) == (False, True)


def test_doubtful_intents_are_flagged(project, tabbed):
    batch = intent_batch(project)
    poor = typed("intent", ("My basket", BUTTONS[0]), (WISHES[1], [0, 0, 400, 700]), (WISHES[1], ICONS[1]))

    first, second = answer(batch, **poor), answer(batch, **poor)

    def flags(assignment):
        return {(flag["code"], flag["caption"]) for flag in Ticket.objects.get(assignment=assignment).flags}

    assert flags(first) == {("copied_label", 1), ("large_box", 2), ("repeats", 3), ("fast", None)}
    assert flags(second) - flags(first) == {("repeats", None)}
    assert flags(answer(batch, "sam")) == {("fast", None)}


def test_withdrawing_deletes_committed_guesses(guesser):
    guesser.send(action="advance", **GUESSES)

    erasure.withdraw(guesser.assignment.visit)
    guesser.send(action="advance", **GUESSES)

    assert not Guesses.objects.exists()
    assert not picture(guesser, 1)


def test_the_command_the_page_and_the_api_publish_alike(project, tabbed, api, admin_pages):
    reply = command("publish", "study", "--kind", "intent", "--three-pages", "--fewest-intents", 3)
    assert (
        api.post(
            "/api/intent-batches/", {"project": "study", "three_pages": True, "fewest_intents": 3}
        ).status_code
        == 201
    )
    address = reverse("admin:annotations_intent_publish", args=[project.pk])
    form = admin_pages.get(address + "?three_pages=1").context["form"]
    admin_pages.post(
        address, {f.name: f.value() for f in form if f.value() is not None} | {"fewest_intents": 3}
    )

    assert reply["hits"] == 3
    made = {
        (b.status, b.minutes_allowed, b.instructions, b.hits.first().items.count())
        for b in Batch.objects.all()
    }
    assert (Batch.objects.count(), len(made)) == (3, 1)
    assert "three pages" in Batch.objects.first().instructions
    preview = reverse("admin:hits_batch_preview", args=[reply["batch"]])
    assert "Page 2 of 3" in admin_pages.get(preview, {"page": "task"}).text
    with pytest.raises(CommandError, match="--three-pages does not apply"):
        command("publish", "study", "--three-pages")
    with pytest.raises(Refused, match="1 to 8"):
        intent_batch(project, fewest_intents=9)


@pytest.mark.parametrize("market", MARKETPLACES)
def test_every_marketplace_takes_the_task_with_times_that_fit_it(project, tabbed, prolific, mturk, market):
    link = {"completion_code": "DONE", "completion_url": "https://example.org/done?id={id}"}
    paid = (
        {"reward": Decimal("0.80"), "currency": "GBP" if market == "prolific" else "USD"}
        if market != "sona"
        else {}
    )

    batch, notes = publish_intents(project, three_pages=True, marketplace=market, **paid, **link)

    assert batch.minutes_allowed == 20
    assert market == "own" or (batch.hits_per_visit, batch.listing.minutes_estimated) == (3, 13)
    assert len(notes) == 1


def test_a_reward_under_the_target_rate_is_pointed_out(project, tabbed):
    _, notes = publish_intents(project, reward=Decimal("0.05"))

    assert "0.35" in notes[0]
