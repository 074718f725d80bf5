import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.intents import masks
from annotations.intents.cases import dataset_cases
from annotations.models import Dataset, Intent
from hits import workers
from hits.models import Batch, Draft
from tests.browser.test_worker_page import PHONE
from tests.intending import (
    BUTTONS,
    ICONS,
    LABELS,
    WISHES,
    Hand,
    accept_in_queue,
    answer,
    begin,
    do_three_pages,
    import_tabbed,
    intent_batch,
)
from tests.study import wait_until


@pytest.fixture
def tabbed(live_server, project, tmp_path):
    return import_tabbed(project, tmp_path / "tabbed", 2)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_three_pages_on_a_phone_and_a_desktop_reach_a_dataset(
    staff_page, new_page, live_server, project, tabbed
):
    staff_page.goto(project.get_absolute_url())
    staff_page.get_by_role("link", name="Publish an intent batch").click()
    staff_page.get_by_label("Three pages").check()
    staff_page.get_by_role("button", name="Publish", exact=True).click()
    expect(staff_page.get_by_text("with three pages: 2 of 2")).to_be_visible()

    for options, match in ((PHONE, "Exactly"), ({}, "Poorly")):
        worker = begin(new_page(**options), live_server, Batch.objects.get())
        assert worker.evaluate("document.documentElement.scrollWidth <= innerWidth")
        do_three_pages(worker, [("I want to pay", ICONS[0], match)])
        if options:
            worker.get_by_role("button", name="Skip").click()
            worker.wait_for_url("**after=none")
    accept_in_queue(staff_page, project, "jwa")
    staff_page.goto(project.get_absolute_url())
    staff_page.get_by_role("link", name="Freeze intents").click()
    staff_page.get_by_role("button", name="Freeze").click()

    expect(staff_page.get_by_role("link", name="Train on it")).to_be_visible()
    assert sorted(
        (case.subset, case.intent, list(case.box)) for case in dataset_cases(Dataset.objects.get())
    ) == [
        ("mosaic_negative", "I want to pay", ICONS[0]),
        ("mosaic_positive", "I want to pay", ICONS[0]),
        *[("original", WISHES[1], ICONS[1])] * 2,
        *[("original", WISHES[0], BUTTONS[0])] * 2,
    ]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["mouse", "touch"])
def test_a_box_is_exact_at_every_zoom_and_by_its_corners(new_page, live_server, project, tabbed, options):
    page = begin(new_page(**options), live_server, intent_batch(project))
    hand, field = Hand(page), page.locator("[name=intent-box1]")

    for zoom in range(5):
        box = [181 + zoom, 377, 223, 419 + zoom]
        page.get_by_role("button", name="Frame control 1").click()
        hand.drag(box)
        expect(field).to_have_value(",".join(map(str, box)))
        page.get_by_role("button", name="Zoom in").click()
    x, y = hand.at(223, 423)
    pixel = hand.at(224, 423)[0] - x
    hand.slide((x + 4, y + 4), (x + 4 + 7 * pixel, y + 4 - 9 * pixel))

    expect(field).to_have_value("185,377,230,414")


def test_keys_alone_frame_and_a_draft_follows_to_another_device(new_page, live_server, project, tabbed):
    batch = intent_batch(project, three_pages=True, fewest_intents=1)
    link = "/work/" + workers.invite(batch, ["pat"])["pat"].partition("/work/")[2]
    desk, phone = new_page(base_url=live_server.url), new_page(base_url=live_server.url, **PHONE)
    desk.goto(link)
    desk.get_by_role("button", name="I agree").click()
    desk.get_by_role("button", name="Start").click()
    expect(desk.get_by_role("heading", name="Page 1 of 3")).to_be_focused()

    press(desk, "Tab Enter n n ArrowUp Alt+ArrowRight Shift+ArrowDown Alt+Shift+ArrowLeft Enter")
    desk.keyboard.type("I want to zoom in")
    desk.reload()
    expect(desk.locator("[name=guess-box1]")).to_have_value("136,680,245,790")
    press(desk, "Tab Control+Enter")
    desk.get_by_label("Well").check()
    press(desk, "Control+Enter")
    Hand(desk).write(1, "Search", BUTTONS[1])
    desk.get_by_role("button", name="Submit", exact=True).click()
    expect(desk.get_by_text("This copies the label.")).to_be_visible()
    wait_until(lambda: Draft.objects.filter(typed__contains="intent1=Search").exists(), 20)

    phone.goto(desk.url)
    expect(phone.locator("#intent1")).to_have_value("Search")
    phone.locator("#intent1").fill(WISHES[1])
    wait_until(lambda: Draft.objects.filter(typed__contains="umbrella").exists(), 20)
    desk.reload()
    expect(desk.locator("#intent1")).to_have_value(WISHES[1])
    desk.get_by_role("button", name="Submit and stop").click()

    wait_until(Intent.objects.exists, 20)
    assert list(Intent.objects.order_by("pk").values_list("text", "box", "rating")) == [
        ("I want to zoom in", [136, 680, 245, 790], 2),
        (WISHES[1], BUTTONS[1], None),
    ]


def test_an_author_corrects_boxes_and_a_researcher_masks(staff_page, project, tabbed):
    work = answer(intent_batch(project, three_pages=True))
    page, hand = staff_page, Hand(staff_page)

    page.goto(work.get_absolute_url())
    page.get_by_label("Intent 2", exact=True).fill("")
    page.get_by_label("Intent 3", exact=True).focus()
    hand.drag([11, 602, 122, 663])
    page.get_by_role("button", name="Adjust: intent 4").click()
    press(page, "Alt+Shift+ArrowRight")
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_text("An intent was dropped")).to_be_visible()
    accepted = work.intents.filter(status="accepted").order_by("key").values_list("box", flat=True)
    assert list(accepted) == [ICONS[0], [11, 602, 122, 663], [135, 690, 246, 790]]

    page.goto(reverse("admin:annotations_screen_masks", args=[tabbed[0].pk]))
    page.locator(".tools").scroll_into_view_if_needed()
    page.mouse.click(*hand.at(60, 760))
    press(page, "Delete")
    hand.drag([20, 120, 200, 160])
    press(page, "Alt+ArrowDown")
    page.get_by_role("button", name="Save, and go to the next screen").click()
    expect(page.get_by_role("heading", name="Masks of tabs-1.png")).to_be_visible()
    assert masks.current([tabbed[0].pk]).get().boxes == [*LABELS[1:], [20, 121, 200, 161]]
