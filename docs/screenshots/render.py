"""Take the README's screenshots on a fresh demo. Run from the repository's root, with PYTHONPATH=."""

import io
import json
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.site import running_site

HERE = Path(__file__).parent
DEMO = HERE.parents[1] / "annotations/demo/data"
FONT = "body, input, select, textarea, button { font-family: Roboto, 'Liberation Sans' !important }"
INTENT = "I want to see what is in my trolley"


def save(page: Page, name: str) -> None:
    page.add_style_tag(content=FONT)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.wait_for_load_state("networkidle")
    Image.open(io.BytesIO(page.screenshot())).save(HERE / f"{name}.webp", quality=82, method=6)


def task(page: Page, link: str) -> None:
    """Fills in the demo's own captions for whichever screen comes."""
    page.goto(link)
    page.get_by_role("button", name="I agree").click()
    with page.expect_response("**/media/0") as shown:
        page.get_by_role("button", name="Start").click()
    rows = map(json.loads, (DEMO / "screens.jsonl").read_text().splitlines())
    image = shown.value.body()
    row = next(row for row in rows if (DEMO / row["image"]).read_bytes() == image)
    stage = page.locator(".stage[style]").bounding_box()
    assert stage
    scale = stage["width"] / row["hierarchy_space"][0]
    page.fill("#high", row["high"])
    for number, (text, box) in enumerate(zip(row["low"][:3], row["low_boxes"], strict=False), 1):
        page.fill(f"#low{number}", text)
        page.mouse.move(stage["x"] + box[0] * scale, stage["y"] + box[1] * scale)
        page.mouse.down()
        page.mouse.move(stage["x"] + box[2] * scale, stage["y"] + box[3] * scale, steps=2)
        page.mouse.up()
    page.mouse.move(0, 0)
    save(page, "task")


def staff_pages(page: Page, printed: dict[str, str], analysis: str) -> None:
    page.goto(printed["Screengloss"])
    page.fill("#id_username", "admin")
    page.fill("#id_password", printed["Password"])
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Demo").click()
    page.get_by_role("link", name="Vet captions").click()
    page.locator("#captions .flag").first.wait_for()
    save(page, "vetting")

    page.goto(analysis)
    save(page, "analysis")
    page.get_by_role("link", name="Demo").click()


def locating(page: Page) -> None:
    """Begins on the project's page."""
    page.get_by_role("link", name="Find the area to tap").click()
    page.fill("#intent", INTENT)
    page.set_input_files("#image", DEMO / "screens/basketwren/home.webp")
    page.locator("#found li").first.wait_for()
    save(page, "locating")


if __name__ == "__main__":
    with running_site("--demo") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 1100, "height": 680}
        page = browser.new_page(viewport=size, device_scale_factor=1.4, bypass_csp=True)  # type: ignore[arg-type]
        page.set_default_timeout(180_000)
        task(page, site.printed["Worker link"])
        staff_pages(page, site.printed, site.json("analyze", "demo")["url"])
        locating(page)
