"""Processor seconds to import, freeze, show and export intents, at two sizes."""

import argparse
import json
import os
import random
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.site import Site, installation

FOR_A_SCREEN = 15
# Run in the site's own process: the best of three times for each page, and one for each step.
INSIDE = """
import json, time
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from annotations.intents.cases import dataset_cases
from annotations.intents.freezing import freeze_intents
from annotations.models import Intent
from screengloss.models import Project

def seconds(step):
    started = time.process_time()
    step()
    return round(time.process_time() - started, 3)

def fetch(address):
    assert client.get(address, headers={"Host": "localhost"}).status_code == 200, address

project, client = Project.objects.get(slug="intents"), Client()
client.force_login(User.objects.create_superuser("timing"))
found = {"freeze": seconds(lambda: freeze_intents(project))}
found["list_cases"] = seconds(lambda: dataset_cases(project.datasets.get()))
pages = {
    "project": project.get_absolute_url(),
    "intents": reverse("admin:annotations_intent_changelist") + f"?project__id__exact={project.pk}",
    "intent_search": reverse("admin:annotations_intent_changelist") + "?q=umbrella",
    "dataset": project.datasets.get().get_absolute_url() + "?subset=original&page=9",
    "masks": reverse("admin:annotations_screen_mosaics", args=[project.pk]),
    "screen": Intent.objects.last().screen.get_absolute_url(),
    "api": "/api/intents/?project=intents",
}
for name, address in pages.items():
    found[name + "_page"] = min(seconds(lambda: fetch(address)) for _ in range(3))
print(json.dumps(found))
"""
ELEMENTS = [
    {"type": "LinearLayout", "box": [0, 44, 24, 64], "clickable": True},
    {"type": "ImageView", "box": [7, 45, 17, 55]},
    {"type": "TextView", "text": "Basket", "box": [2, 56, 22, 63]},
]


def write_images(folder: Path, count: int) -> list[Path]:
    """Small ones, so that the times are those of the intents."""
    folder.mkdir()
    chance, paths = random.Random(0), [folder / f"{number}.png" for number in range(count)]
    for path in paths:
        Image.frombytes("L", (8, 8), chance.randbytes(64)).resize((64, 64)).save(path)
    return paths


def cost(site: Site, *arguments: object) -> float:
    """A whole command's processor time, with its start."""
    before = sum(os.times()[2:4])
    site.run(*arguments)
    return round(sum(os.times()[2:4]) - before, 2)


def write_intents(index: Path, images: list[Path]) -> Path:
    chance = random.Random(0)
    with index.open("w") as out:
        for number in range(len(images) * FOR_A_SCREEN):
            screen, left, top = number // FOR_A_SCREEN, chance.randrange(50), chance.randrange(50)
            row = {
                "id": f"case-{number}",
                "image": str(images[screen]),
                "app": f"app-{screen // 5}",
                "intent": f"I would like to see what is behind control {chance.randrange(10**6)}",
                "box": [left, top, left + 10, top + 10],
                "kind": "icon",
            }
            print(json.dumps(row if number % FOR_A_SCREEN else row | {"elements": ELEMENTS}), file=out)
    return index


def measure(size: int) -> dict[str, Any]:
    with installation(os.environ.get("DATABASE_URL", "")) as site:
        index = write_intents(
            site.home / "intents.jsonl", write_images(site.home / "in", size // FOR_A_SCREEN)
        )
        site.run("migrate")
        return {
            "intents": size,
            "import_command": cost(site, "import_data", "intents", index),
            "import_again_command": cost(site, "import_data", "intents", index),
            "publish_command": cost(site, "publish", "intents", "--kind", "intent", "--three-pages"),
            "export_command": cost(site, "export_data", "intents", "--out", site.home / "out.zip"),
            **json.loads(site.run("shell", "-v", 0, "-c", INSIDE)),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intents", type=int, nargs="+", default=[750, 75_000])
    parser.add_argument("--json", action="store_true", help="Print one line.")
    given = parser.parse_args()
    print(json.dumps([measure(size) for size in given.intents], indent=None if given.json else 1))


if __name__ == "__main__":
    main()
