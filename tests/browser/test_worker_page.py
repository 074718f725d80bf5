import pytest
from playwright.sync_api import expect

from annotations.captions.publishing import publish_captions
from annotations.models import Description
from hits import links
from hits.models import Assignment, Worker
from tests.study import ANSWER

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def link(live_server, project, screens):
    return live_server.url + links.join_path(publish_captions(project).pk)


def start(page, link):
    page.goto(link)
    page.get_by_role("button", name="I agree").click()
    page.get_by_role("button", name="Start").click()
    page.wait_for_selector(".stage[style]")
    return page


def type_answer(page, **changes):
    for name, text in (ANSWER | changes).items():
        page.fill(f"#{name}", text)


def submit(page):
    address = page.url
    page.get_by_role("button", name="Submit", exact=True).click()
    page.wait_for_url(lambda url: url != address)


def point(page, x, y):
    """Where a pixel of the 200 x 400 image is on the page."""
    stage = page.locator(".stage").bounding_box()
    return stage["x"] + stage["width"] * x / 200, stage["y"] + stage["height"] * y / 400


def test_a_click_marks_an_element_and_a_drag_marks_a_box_at_any_zoom(new_page, link):
    page = start(new_page(), link)
    type_answer(page)
    page.focus("#low1")
    page.mouse.click(*point(page, 50, 40))
    page.get_by_label("Zoom in").click()
    page.focus("#low2")
    page.mouse.move(*point(page, 60, 150))
    page.mouse.down()
    page.mouse.move(*point(page, 140, 250))
    page.mouse.up()
    submit(page)

    assert Description.objects.get().boxes == [[20, 20, 100, 60], [60, 150, 140, 250]]
    expect(page.locator("#high")).to_be_empty()


def test_a_task_can_be_done_by_keyboard_alone(new_page, link):
    page = start(new_page(), link)
    address = page.url
    page.keyboard.type(ANSWER["high"])
    page.keyboard.press("Tab")
    page.keyboard.type(ANSWER["low1"])
    for key in ("Tab", "Enter", "ArrowDown", "ArrowDown", "Enter", "Control+Enter"):
        page.keyboard.press(key)
    page.wait_for_url(lambda url: url != address)

    assert Description.objects.get().boxes == [[20, 180, 180, 220]]


def test_a_task_can_be_done_on_a_phone(new_page, link):
    page = start(new_page(**PHONE), link)
    type_answer(page)
    page.locator(".mark").first.tap()
    page.touchscreen.tap(*point(page, 50, 40))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    submit(page)

    assert Description.objects.get().boxes[0] == [20, 20, 100, 60]


def test_a_draft_survives_a_reload_and_a_dropped_connection(new_page, link):
    page = start(new_page(), link)
    type_answer(page)
    page.reload()
    expect(page.locator("#low2")).to_have_value(ANSWER["low2"])

    page.context.set_offline(True)
    page.get_by_role("button", name="Submit and stop").click()
    expect(page.locator(".message")).to_contain_text("cannot be reached")
    page.context.set_offline(False)

    expect(page.get_by_text("We have 1 answer from you")).to_be_visible(timeout=20_000)
    assert Description.objects.get().high == ANSWER["high"]


def test_hints_hold_an_answer_back_once(new_page, link):
    page = start(new_page(), link)
    type_answer(page, low2=ANSWER["low1"].upper(), low3="n/a", low4="A switch mutes the sound.")
    page.get_by_role("button", name="Submit", exact=True).click()

    expect(page.locator(".part .hint")).to_contain_text(["", "repeats", "not a description", "where it is"])
    assert not Description.objects.exists()
    submit(page)
    assert len(Description.objects.get().low) == 3


def test_pasted_characters_are_counted(new_page, link):
    page = start(new_page(), link)
    type_answer(page, high="Plan a trip. ")
    page.focus("#high")
    for key in ("Control+a", "Control+c", "End", "Control+v"):
        page.keyboard.press(key)
    submit(page)

    assert Assignment.objects.get(status="submitted").answer["pasted"] == 13


def test_the_page_weighs_under_100_kb_without_its_image(new_page, link):
    address = start(new_page(), link).url
    page, responses = new_page(), []
    page.on("response", lambda response: responses.append(response))
    page.goto(address, wait_until="networkidle")

    assert 5_000 < sum(len(r.body()) for r in responses if "/media/" not in r.url) < 100_000


def test_a_browser_that_returns_by_the_open_link_is_the_same_worker(new_page, link):
    page = start(new_page(), link)
    page.goto(link)
    page.get_by_role("button", name="I agree").click()

    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    assert Worker.objects.count() == 1
