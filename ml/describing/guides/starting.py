"""Starting, downloading and erasing a project's guides. The web process calls these."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import FileResponse
from django.utils.text import slugify

from annotations.models import Description
from annotations.screens.choosing import usable
from hits.models import Assignment
from ml.describing.choosing import choose_run
from screengloss.errors import Refused
from screengloss.jobs.control import create_job
from screengloss.models import Job, Project
from screengloss.storage import store

MOST_SCREENS = 300
GUIDES = Job.objects.filter(kind="guide")


def apps_of(project: Project) -> list[tuple[str, int]]:
    """Each with its number of screens. Screens that name no app are listed under ""."""
    return list(usable(project).values_list("app").annotate(Count("pk")).order_by("app"))


def start_guide(project: Project, app: str, *, title: str = "", run: str = "", by: User | None = None) -> Job:
    """Without a run, screens that have no accepted captions are explained from their text and layout."""
    count = usable(project).filter(app=app).count()
    if not count:
        raise Refused(f"The project has no screenshot of the app “{app}”.")
    if count > MOST_SCREENS:
        raise Refused(
            f"A guide may have up to {MOST_SCREENS} screens, and “{app}” has {count:,}. Exclude some."
        )
    chosen = choose_run(run, project) if run else None
    title = title or f"{app or project.name}: user guide"
    return create_job("guide", project, by=by, app=app, title=title, run=chosen and chosen.pk)


def zip_name(job: Job) -> str:
    return f"guides/{job.pk}.zip"


def download(job: Job) -> FileResponse:
    if job.status != Job.Status.DONE:
        raise Refused("This guide is not finished.")
    try:
        content = store().open(zip_name(job))
    except FileNotFoundError:
        raise Refused(
            "This guide was deleted, as it may have quoted captions that were erased. Make it again."
        ) from None
    name = slugify(job.parameters["title"]) or "guide"
    return FileResponse(content, as_attachment=True, filename=f"{name}.zip")


def erase(work: QuerySet[Assignment]) -> None:
    captioned = Description.unfiltered.filter(assignment__in=work).values("project")
    names = list(map(zip_name, GUIDES.filter(project__in=captioned)))

    def delete() -> None:
        for name in names:
            store().delete(name)

    delete()
    transaction.on_commit(delete)  # until then, a job that is finishing still finds the captions
