"""Render the demo's screens, hierarchies and caption files from the sources beside this script."""

import io
import json
import shutil
import sys
import tomllib
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

SOURCE = Path(__file__).resolve().parent
OUTPUT = SOURCE.parents[1] / "annotations" / "demo" / "data"
WIDTH, HEIGHT, SCALE = 720, 1280, 2

Row = dict[str, Any]
Boxes = dict[str, list[int]]


def add_node(parent: ET.Element, node: Row, package: str) -> None:
    attributes = {
        "index": str(len(parent)),
        "text": node["text"],
        "resource-id": f"{package}:id/{node['id']}" if node["id"] else "",
        "class": node["widget"],
        "package": package,
        "content-desc": node["description"],
        **{flag: str(node[flag]).lower() for flag in ("checkable", "checked", "clickable", "selected")},
        "bounds": "[{},{}][{},{}]".format(*node["bounds"]),
    }
    element = ET.SubElement(parent, "node", attributes)
    for child in node["children"]:
        add_node(element, child, package)


def write_hierarchy(path: Path, root: Row, package: str) -> None:
    hierarchy = ET.Element("hierarchy", rotation="0")
    add_node(hierarchy, root, package)
    ET.indent(hierarchy, " ")
    path.write_bytes(ET.tostring(hierarchy, encoding="UTF-8", xml_declaration=True) + b"\n")


def render_app(page: Page, source: Path) -> Iterator[tuple[Row, Boxes]]:
    """Write one app's images and hierarchies, yielding each screen's row and its boxes by element id."""
    style = (SOURCE / "base.css").read_text("utf-8")
    page.set_content(f"<!doctype html><style>{style}</style>{source.read_text('utf-8')}")
    page.add_script_tag(path=SOURCE / "page.js")
    app = page.evaluate("icons => prepare(icons)", json.loads((SOURCE / "icons.json").read_bytes()))
    (OUTPUT / "screens" / source.stem).mkdir(parents=True)
    for name in app["screens"]:
        screen = page.evaluate("name => show(name)", name)
        stem = f"screens/{source.stem}/{name}"
        if None in screen["low_boxes"]:
            sys.exit(f"{stem}: a captioned element is off the screen")
        Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(OUTPUT / f"{stem}.webp", quality=85)
        write_hierarchy(OUTPUT / f"{stem}.xml", screen["root"], f"com.example.{source.stem}")
        row = {
            "image": f"{stem}.webp",
            "hierarchy": f"{stem}.xml",
            "hierarchy_space": [WIDTH, HEIGHT],
            **{key: app[key] for key in ("app", "category", "split")},
            **{key: screen[key] for key in ("high", "low", "low_boxes") if screen[key]},
        }
        yield row, screen["boxes"]


def submissions(boxes: dict[str, Boxes]) -> Iterator[Row]:
    entries = tomllib.loads((SOURCE / "submissions.toml").read_text("utf-8"))["submission"]
    for number, entry in enumerate(entries, 1):
        image = f"screens/{entry['screen']}.webp"
        yield {
            "image": image,
            "assignment": f"demo-{number:02}",
            "worker": f"demo-worker-{entry['worker']}",
            "marketplace": "demo",
            "status": "pending",
            "submitted_at": entry["at"],
            "seconds": entry["seconds"],
            "high": entry["high"],
            "low": [text for _, text in entry["low"]],
            "low_boxes": [boxes[image][element] if element else None for element, _ in entry["low"]],
        }


def write_rows(name: str, rows: Iterable[Row]) -> None:
    (OUTPUT / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Put chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking", "--disable-component-update"]
        )
        page = browser.new_page(
            viewport={"width": WIDTH // SCALE, "height": HEIGHT // SCALE}, device_scale_factor=SCALE
        )
        shutil.rmtree(OUTPUT / "screens", ignore_errors=True)
        screens = [screen for app in sorted(SOURCE.glob("apps/*.html")) for screen in render_app(page, app)]
    write_rows("screens.jsonl", (row for row, _ in screens))
    write_rows("submissions.jsonl", submissions({row["image"]: boxes for row, boxes in screens}))
    print(f"Rendered {len(screens)} screens into {OUTPUT}")


if __name__ == "__main__":
    main()
