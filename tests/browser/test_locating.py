import base64

import pytest
from playwright.sync_api import expect

from ml.inference.warm import warm
from tests import intending
from tests.inference import running_inference
from tests.ml.locating.conftest import matcher  # noqa: F401
from tests.ml.locating.shop import Ear
from tests.ml.targeting.tiny import tiny_locator  # noqa: F401
from tests.study import run_queued_jobs, write_image

# The browser's own recorder then encodes a tone.
MICROPHONE = """navigator.mediaDevices.getUserMedia = async () => {
  const sound = new AudioContext();
  const tone = sound.createOscillator(), out = sound.createMediaStreamDestination();
  tone.connect(out);
  tone.start();
  window.sound = sound;
  return out.stream;
}"""
A_SECOND_OF_SOUND = """async () => {
  while (!(window.sound?.currentTime > 1)) await new Promise((resume) => setTimeout(resume, 50));
}"""
HAND_OVER = """([how, name, data]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt())], name));
  const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files };
  document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
}"""


@pytest.mark.usefixtures("matcher")
def test_a_researcher_drops_a_screenshot_and_types_or_speaks(staff_page, project, settings, tmp_path):
    page, image = staff_page, base64.b64encode(write_image(tmp_path / "screen.png").read_bytes()).decode()
    page.add_init_script(MICROPHONE)
    page.goto(project.get_absolute_url())
    page.get_by_role("link", name="Find the area to tap").click()
    page.wait_for_load_state()  # until then, its script is not listening
    best = page.locator("#found li").first
    assert page.evaluate("document.featurePolicy.allowsFeature('microphone')")

    page.evaluate(HAND_OVER, ["paste", "notes.txt", "bm90ZXM="])
    expect(page.get_by_role("alert")).to_contain_text("notes.txt is not a PNG")

    with running_inference(settings):
        warm(settings.SPEECH_MODEL, Ear)
        page.get_by_label("What do you want to do?").fill("I need <i>some</i> help")
        page.evaluate(HAND_OVER, ["drop", "screen.png", image])
        expect(best).to_contain_text("Compared with “I need <i>some</i> help”.")
        expect(page.locator("#picture .part-1 .mark")).to_have_attribute("d", "M110 350H190V390H110Z")
        expect(page.locator("#no-fit")).to_be_hidden()

        page.get_by_label("What do you want to do?").fill("Feed my cat")
        page.keyboard.press("Enter")
        expect(page.locator("#no-fit")).to_be_visible()

        page.get_by_role("button", name="Speak").click()
        page.evaluate(A_SECOND_OF_SOUND)
        page.get_by_role("button", name="Stop").click()
        expect(page.get_by_label("What do you want to do?")).to_have_value("Open my basket")
        expect(best.locator("b")).to_have_text("basket")


@pytest.mark.usefixtures("tiny_locator")
def test_the_three_page_hit_leads_to_a_run_and_its_scores(
    staff_page, new_page, live_server, project, tmp_path
):
    intending.import_tabbed(project, tmp_path, 2)
    batch = intending.intent_batch(project, three_pages=True)
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    # The second intent frames a spot where there is nothing, which no model can find.
    intents = [
        ('I want to open "Search"', intending.BUTTONS[1]),
        ("Show me the shop's logo", [250, 300, 350, 400]),
    ]
    workers = [intending.begin(new_page(**device), live_server, batch) for device in (phone, {})]
    for worker in workers:
        intending.do_three_pages(worker, intents=intents)
    page = staff_page
    intending.accept_in_queue(page, project)

    page.goto(project.get_absolute_url())
    page.get_by_role("link", name="Train a locator").click()
    page.get_by_role("button", name="Start the run").click()
    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    run_queued_jobs()

    expect(page.get_by_role("heading", name="3 test intents")).to_be_visible()
    expect(page.locator("#scores")).to_contain_text("locator, untrained")
    expect(page.locator("#breakdown")).to_contain_text("original + mosaic positive")
    miss = page.locator(".misses figure", has_text="Show me the shop's logo")
    expect(miss).to_contain_text("No candidate is centred in the target")
    expect(miss.locator(".mark")).to_have_count(2)
    expect(page.locator(".misses")).not_to_contain_text("I want to open")
