import pytest
from django.urls import reverse

from annotations.intents import masks
from annotations.intents.labelled import button_labels
from annotations.intents.publishing import publish_intents
from annotations.models import Mosaic, Screen
from screengloss.errors import Refused
from screengloss.jobs.kinds import KINDS, JobKind
from screengloss.models import Job
from tests.intending import LABELS, import_tabbed
from tests.study import command, run_queued_jobs

FOUND = [[1, 2, 30, 40]]


def read_pixels(attempt, screens):
    for screen in Screen.objects.filter(pk__in=screens):
        masks.keep_proposal(screen, FOUND)
    return {}


@pytest.fixture
def with_ml(monkeypatch):
    monkeypatch.setitem(KINDS, "masks", JobKind("masks", "ml", f"{__name__}.read_pixels"))


@pytest.fixture
def bare(project, tmp_path):
    return import_tabbed(project, tmp_path / "bare", 2, hierarchy=False)


def boxes_of(screen):
    return masks.current([screen.pk]).get().boxes


def test_only_the_labels_of_buttons_with_an_icon_are_proposed():
    def parts(*given):
        return [
            {"type": t, "box": box, "text": text, "clickable": t in ("Row", "ImageButton")}
            for t, box, text in given
        ]

    drawer_row = parts(
        ("Row", [0, 0, 400, 60], ""),
        ("ImageView", [10, 10, 50, 50], ""),
        ("TextView", [70, 15, 300, 45], "Sent"),
    )
    title = parts(("ImageButton", [0, 100, 50, 150], ""), ("TextView", [60, 110, 300, 140], "Inbox"))
    with_arrow = parts(
        ("Row", [0, 200, 400, 260], ""),
        ("TextView", [10, 215, 300, 245], "About"),
        ("ImageView", [350, 210, 390, 250], ""),
    )
    text_alone = parts(("Row", [0, 300, 400, 360], ""), ("TextView", [10, 315, 300, 345], "Pay"))

    assert button_labels(drawer_row + title + with_arrow + text_alone, 400, 800) == [[70, 15, 300, 45]]


def test_a_hierarchy_gives_masks_at_once_and_a_researcher_has_the_last_word(tabbed, api, with_ml, researcher):
    assert api.post("/api/masks/propose/", {"project": "study"}).json() == {"job": None}
    assert boxes_of(tabbed[0]) == LABELS

    drawn = api.post("/api/masks/", {"screen": tabbed[0].pk, "boxes": [[-5, 0, 50, 20]]}).json()
    api.post("/api/masks/propose/", {"project": "study", "from_pixels": True})
    api.post("/api/masks/", {"screen": tabbed[1].pk, "boxes": []})
    run_queued_jobs()

    assert [boxes_of(screen) for screen in tabbed] == [[[0, 0, 50, 20]], [], FOUND]
    assert (drawn["origin"], drawn["drawn_by"]) == ("drawn", researcher.pk)
    listed = [
        len(api.get("/api/masks/", {"project": "study", "current": c}).json()["results"])
        for c in (True, False)
    ]
    assert listed == [3, 6]
    assert api.get(f"/api/masks/{drawn['id']}/image/")["Content-Type"] == "image/png"


@pytest.mark.parametrize("boxes", ["[[500, 0, 600, 10]]", "[[1, 2, 3]]", "[[1, 2, 3, NaN]]", "{", ""])
def test_bad_masks_are_refused(tabbed, admin_pages, boxes):
    page = reverse("admin:annotations_screen_masks", args=[tabbed[0].pk])

    reply = admin_pages.post(page, {"boxes": boxes}, headers={"Referer": page}, follow=True)

    assert [message.level_tag for message in reply.context["messages"]] == ["error"]
    assert not Mosaic.objects.exists()


def test_publishing_waits_for_masks_from_pixels_and_the_command_reads_them_itself(project, bare, with_ml):
    for _ in range(2):
        with pytest.raises(Refused, match="1 of these screens have no masks yet"):
            publish_intents(project, three_pages=True, screens=[bare[0].pk])
    assert Job.objects.filter(kind="masks").count() == 1
    run_queued_jobs()

    assert publish_intents(project, three_pages=True, screens=[bare[0].pk])[0].hits.count() == 1
    assert "2 of 2" in command("publish", "study", "--kind", "intent", "--three-pages")["notes"][0]


def test_without_the_ml_extra_masks_can_still_be_drawn(project, bare, monkeypatch, researcher):
    monkeypatch.delitem(KINDS, "masks", raising=False)
    with pytest.raises(Refused, match="Draw some masks"):
        publish_intents(project, three_pages=True)
    masks.set_masks(bare[0], LABELS, researcher)

    _, notes = publish_intents(project, three_pages=True)

    assert "1 of 2" in notes[0]
    assert "`ml` extra" in notes[1]
