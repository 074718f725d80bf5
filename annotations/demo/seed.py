from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from annotations.captions.publishing import publish_captions
from annotations.evaluations.publishing import publish_evaluation
from annotations.intents import masks
from annotations.intents.publishing import publish_intents
from annotations.labels.classes import Class
from annotations.labels.publishing import publish_labels
from annotations.screens.choosing import usable
from hits import links, workers
from hits.models import OWN_CROWD, Batch
from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.jobs.running import run_here
from screengloss.models import Project

DATA = Path(__file__).parent / "data"
MOCK_SYSTEMS = ["mock-specific", "mock-generic"]
CLASSES = [
    Class("Form", "asks the user to fill in or choose something"),
    Class("List", "shows several things of one kind"),
    Class("Detail", "shows one thing in full"),
    Class("Map"),
    Class("Dialog", "a box or a drawer lies over the screen"),
]


def seed(project: Project) -> list[str]:
    """Add whatever of the demo is missing, and say where workers come in."""
    if not project.sources.filter(revealed=True).exists():
        paths = [str(DATA / "screens.jsonl"), str(DATA / "submissions.jsonl")]
        run_here(create_job("import", project, here=True, paths=paths))
    published = project.batches.filter(source=None).exclude(status=Batch.Status.PREPARING)
    if not published.exists():
        publish_captions(project, split="train", answers_per_hit=3)
        paid: dict[str, Any] = {
            "title": "Describe app screens, for pretend pay",
            "reward": Decimal("0.30"),
            "confirmed": True,
        }
        publish_captions(
            project, split="train", sample=10, **paid, debrief="This was a demo, so no money moves."
        )
    if not published.filter(kind="label").exists():
        publish_labels(project, classes=CLASSES, labels="screen types")
    if not published.filter(kind="rating").exists():
        run_here(create_job("import", project, here=True, paths=[str(DATA / "predictions")]))
        with suppress(Refused):  # in an older demo, the test screens may have been excluded
            publish_evaluation(project, predictions=MOCK_SYSTEMS, sample=4)
    if not published.filter(kind="intent").exists():
        run_here(create_job("import", project, here=True, paths=[str(DATA / "intents.jsonl")]))
        publish_intents(project, answers_per_hit=3)
        with suppress(Refused):  # in an older demo, the screens with labels may have been excluded
            _publish_three_pages(project)
    running = published.filter(status=Batch.Status.OPEN, marketplace=OWN_CROWD).order_by("pk")
    lines = [
        f"{name} link: {links.join_url(batch)}"
        for kind, name in (("caption", "Worker"), ("label", "Label task"))
        for batch in running.filter(kind=kind, open_link=True)[:1]
    ]
    for name, batch in zip(
        ("Intent", "Three-page intent"), running.filter(kind="intent", open_link=True), strict=False
    ):
        lines.append(f"{name} task link: {links.join_url(batch)}")
    for batch in running.filter(reward__gt=0)[:1]:
        lines += (f"Paid worker link: {link}" for link in workers.invite(batch, ["demo worker"]).values())
    for batch in running.filter(kind="rating")[:1]:
        lines += (f"Rater link: {link}" for link in workers.invite(batch, ["demo rater"]).values())
    return lines


def _publish_three_pages(project: Project) -> None:
    """Only about screens with masks, so that every task shows all three pages."""
    masks.propose(project)
    masked = masks.current(usable(project)).exclude(boxes=[]).values_list("screen", flat=True)
    title = "Guess what an app's icons do"
    publish_intents(project, three_pages=True, screens=list(masked), title=title, answers_per_hit=3)
