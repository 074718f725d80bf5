from pathlib import Path

from annotations.captions.publishing import publish_captions
from hits import links
from hits.models import Batch
from screengloss.jobs.control import create_job
from screengloss.jobs.running import run_here
from screengloss.models import Project

DATA = Path(__file__).parent / "data"


def seed(project: Project) -> list[str]:
    """Add whatever of the demo is missing, and say where workers come in."""
    if not project.sources.filter(revealed=True).exists():
        paths = [str(DATA / "screens.jsonl"), str(DATA / "submissions.jsonl")]
        run_here(create_job("import", project, here=True, paths=paths))
    published = project.batches.filter(source=None).exclude(status=Batch.Status.PREPARING)
    if not published.exists():
        publish_captions(project, split="train", answers_per_hit=3)
    batch = published.filter(status=Batch.Status.OPEN, open_link=True).first()
    return [f"Worker link: {links.join_url(batch)}"] if batch else []
