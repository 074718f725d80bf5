from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.market import Study
from tests.study import ANSWER


@pytest.fixture
def site(live_server, settings, screens):
    settings.PUBLIC_URL = live_server.url


def do_two_tasks(page):
    page.get_by_role("button", name="I agree").click()
    page.get_by_role("button", name="Start").click()
    for number in (1, 2):
        expect(page.get_by_text(f"Task {number} of 2")).to_be_visible()
        page.locator(".stage[style]").wait_for()
        for name, text in ANSWER.items():
            page.locator(f"#{name}").fill(text)
        page.get_by_role("button", name="Submit").click()


def test_a_prolific_arrival_ends_in_its_completion_redirect(site, project, prolific, new_page, author):
    study, page = Study(project, "prolific", prolific), new_page()
    page.goto(prolific.enter("ann"))

    do_two_tasks(page)

    expect(page.get_by_text("Submission complete")).to_be_visible(timeout=20_000)
    assert page.url == f"{prolific.url}/submissions/complete?cc={study.listing.completion_code}"
    study.vet(author)
    study.pay()
    assert study.got("ann") == 100


def test_an_mturk_hit_works_in_a_cross_site_frame_with_cookies_blocked(
    site, project, mturk, new_page, author
):
    study, page = Study(project, "mturk", mturk), new_page()
    address = mturk.enter("ann")
    assert "//localhost:" in address  # another site than the stand-in's 127.0.0.1
    page.goto(f"{mturk.url}/frame?src={quote(address, safe='')}")
    frame = page.frames[1]
    frame.wait_for_selector("form")
    assert frame.evaluate("document.cookie = 'a=1; SameSite=None; Secure'; document.cookie") == ""

    do_two_tasks(frame)
    frame.get_by_role("button", name="Submit the HIT").click()

    expect(frame.get_by_text("HIT submitted")).to_be_visible()
    study.vet(author)
    study.pay()
    assert study.got("ann") == 100
