import base64

import pytest
from playwright.sync_api import expect

from ml.inference.warm import warm
from tests.inference import running_inference
from tests.ml.locating.conftest import matcher  # noqa: F401
from tests.ml.locating.shop import Ear
from tests.study import write_image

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
