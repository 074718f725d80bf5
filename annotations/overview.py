"""This app's steps on a project's page."""

from django.db.models import Count

from annotations.importing.job import totals
from annotations.models import Audit, Dataset, Screen, Ticket
from annotations.models.datasets import all_datasets
from annotations.vetting.kinds import vetted_kinds
from hits.models import Assignment
from hits.visits import soon_approved
from screengloss.admin.pages import list_url
from screengloss.models import Project
from screengloss.overview import Link, Phase, Step, counted, page_link


def steps(project: Project) -> list[Step]:
    total = totals(project)
    export = page_link(project, "Export", "annotations_screen_export")
    return [
        _screens(project, total),
        _captions(project, total),
        _vetting(project, total),
        Step(
            Phase.TRAIN,
            40,
            "Datasets",
            "Fix what is accepted now, so that runs compare.",
            {"datasets": all_datasets().filter(project=project).count()},
            [
                page_link(project, "Freeze a dataset", "annotations_dataset_freeze"),
                Link("Datasets", list_url(Dataset, project)),
            ],
        ),
        Step(Phase.REPORT, 80, "Share", "The data as a zip, with a dataset card.", {}, [export]),
    ]


def _screens(project: Project, total: dict[str, int]) -> Step:
    upload = page_link(project, "Import", "annotations_screen_import")
    return Step(
        Phase.COLLECT,
        10,
        "Screens",
        "Screenshots, and any data that you have on them.",
        {"screens": total["screens"]},
        [upload, Link("Gallery", list_url(Screen, project), True)],
        [] if total["screens"] else [Link("Begin by importing some screenshots", upload.url)],
    )


def _captions(project: Project, total: dict[str, int]) -> Step:
    publish = page_link(project, "Publish a caption batch", "annotations_screen_publish")
    untouched = total["screens"] and not (total["captions"] or total["intents"] or project.batches.exists())
    return Step(
        Phase.COLLECT,
        20,
        "Captions",
        "Workers describe each screen and its parts.",
        {"accepted captions": total["captions"]},
        [publish],
        [Link("Ask workers to describe the screens", publish.url)] if untouched else [],
    )


def _vetting(project: Project, total: dict[str, int]) -> Step:
    captions = page_link(project, "Vet captions", "annotations_audit_vet", True)
    published = set(project.batches.values_list("kind", flat=True).distinct())
    queues = {
        name: Link(f"Vet {kind.noun}", f"{captions.url}?kind={name}", True)
        for name, kind in vetted_kinds().items()
        if name in published
    } or {"caption": captions}
    unread = Ticket.objects.filter(project=project, open=True, stage=Ticket.Stage.FIRST, audit=None)
    to_do = [
        Link(
            f"{counted(number, f'{kind} answer waits', f'{kind} answers wait')} for a verdict",
            f"{captions.url}?kind={kind}",
            True,
        )
        for kind, number in unread.values_list("kind").annotate(Count("pk")).order_by("kind")
    ]
    return Step(
        Phase.VET,
        30,
        "Vet",
        "Accept or discard each answer, the riskiest first.",
        {
            "waiting": total["assignments"] - total["accepted"] - total["discarded"],
            "accepted": total["accepted"],
            "discarded": total["discarded"],
            "workers": total["workers"],
            "near automatic approval": soon_approved(project.pk).count(),
        },
        [
            *queues.values(),
            page_link(project, "Audit", "annotations_audit_start", True),
            page_link(project, "Agreement", "annotations_audit_agreement", True),
            Link("All work", list_url(Assignment, project), True),
        ],
        to_do
        + [
            Link(f"{audit} is unfinished", audit.get_absolute_url(), True)
            for audit in project.audits.filter(status=Audit.Status.OPEN)
        ],
    )
