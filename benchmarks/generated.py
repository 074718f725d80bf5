"""Made-up studies of any size, with text and files of a realistic weight."""

import csv
import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

DEMO_SCREENS = Path(__file__).parents[1] / "annotations" / "demo" / "data" / "screens"
THINGS = [
    "button",
    "field",
    "list",
    "menu",
    "tab",
    "icon",
    "link",
    "picture",
    "switch",
    "slider",
    "banner",
    "card",
    "arrow",
    "heading",
]
PLACES = ["at the top left", "at the top right", "in the middle", "at the bottom", "below the title"]
ACTIONS = [
    "open",
    "close",
    "search",
    "share",
    "save",
    "edit",
    "delete",
    "choose",
    "play",
    "pause",
    "filter",
    "sort",
    "send",
    "rate",
    "follow",
]
OBJECTS = [
    "photo",
    "song",
    "route",
    "recipe",
    "message",
    "account",
    "order",
    "note",
    "game",
    "ticket",
    "article",
    "playlist",
    "coupon",
    "alarm",
]
RESULT_COLUMNS = [
    *("HITId", "HITTypeId", "Title", "Description", "Keywords", "Reward", "CreationTime", "AssignmentId"),
    *("WorkerId", "AssignmentStatus", "AcceptTime", "SubmitTime", "ApprovalTime", "RejectionTime"),
    *("RequesterFeedback", "WorkTimeInSeconds", "Input.image_url", "Answer.HighLevel"),
    *(f"Answer.LowLevel{number}" for number in range(1, 5)),
]


def captions(chance: random.Random) -> list[str]:
    """A high-level caption and four low-level ones."""

    def purpose() -> str:
        return (
            f"lets the user {chance.choice(ACTIONS)} a {chance.choice(OBJECTS)} or a {chance.choice(OBJECTS)}"
        )

    low = (f"The {chance.choice(THINGS)} {chance.choice(PLACES)} {purpose()}." for _ in range(4))
    return [f"This screen {purpose()}.", *low]


def write_screens(path: Path, count: int, *, hierarchies: int) -> Path:
    """Screens that share the demo's images. The first `hierarchies` of them have its hierarchies too."""
    images = sorted(DEMO_SCREENS.glob("*/*.webp"))
    with path.open("w") as out:
        for number in range(count):
            image = images[number % len(images)]
            row = {"screen": f"screen-{number}", "image": str(image)}
            row |= {"hierarchy": str(image.with_suffix(".xml"))} if number < hierarchies else {"elements": []}  # type: ignore[dict-item]
            out.write(json.dumps(row) + "\n")
    return path


def write_results(path: Path, count: int) -> Path:
    """MTurk batch results: four answers for every three screens, a tenth rejected and a tenth unvetted."""
    chance, start = random.Random(0), datetime(2024, 1, 1, tzinfo=UTC)

    def moment(seconds: int) -> str:
        return f"{start + timedelta(seconds=seconds):%a %b %d %H:%M:%S} PST 2024"

    with path.open("w", newline="") as out:
        table = csv.writer(out, quoting=csv.QUOTE_ALL)
        table.writerow(RESULT_COLUMNS)
        for number in range(count):
            status = chance.choices(["Approved", "Rejected", "Submitted"], [8, 1, 1])[0]
            screen, at, took = number * 3 // 4, 20 * number, chance.randint(20, 400)
            table.writerow(
                [
                    *(
                        f"H{screen:029}",
                        "T" * 30,
                        "Describe a screen",
                        "Write five sentences",
                        "caption",
                        "$0.05",
                    ),
                    *(
                        moment(0),
                        f"A{number:029}",
                        f"W{int(chance.triangular(0, count / 14, 0)):013}",
                        status,
                    ),
                    *(moment(at), moment(at + took)),
                    *(moment(at + 9000) if status == decided else "" for decided in ("Approved", "Rejected")),
                    *("Too vague" if status == "Rejected" else "", took),
                    f"https://images.example/org.app{screen // 3}-screens/screenshot_{screen % 3}.png",
                    *captions(chance),
                ]
            )
    return path
