"""The import job."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Sum

from annotations.evaluations import importing as evaluations
from annotations.formats.parts import collector_paused
from annotations.formats.reading import UnknownColumns, read
from annotations.formats.records import Bundle, FormatError
from annotations.importing import intents, labels, predictions, screens, work
from annotations.labels.sets import project_classes
from annotations.models import Description, Intent, Screen
from annotations.ratings.table import RatingTable, holds_ratings, read_file
from hits.models import Assignment, Worker
from screengloss.errors import Refused
from screengloss.jobs.running import Attempt
from screengloss.models import Project
from screengloss.sources import hidden_source, reveal
from screengloss.values import first_few

MOST_NOTES = 50


def run_import(
    attempt: Attempt,
    paths: list[str],
    *,
    new_project: str = "",
    columns: Mapping[str, Sequence[str]] | None = None,
    as_predictions: bool | None = None,
    subfolders: str = "",
    label_set: str = "",
    skip_unreadable: bool = False,
    confined: bool = False,
) -> dict[str, Any]:
    """Import into the job's project, or into `new_project`, which is made once the files have been read."""
    files = [Path(path) for path in paths]
    try:
        with (
            collector_paused(),
            read(
                files,
                columns=columns,
                as_predictions=as_predictions,
                subfolders=subfolders,
                known_classes=project_classes(attempt.job.project_id),
                skip_unreadable=skip_unreadable,
                set_aside=holds_ratings,
                confined=confined,
                progress=lambda message: attempt.report(0.1, message),
            ) as bundle,
        ):
            ratings = _ratings(bundle)
            if not attempt.job.project:
                attempt.job.project, _ = Project.objects.get_or_create(
                    slug=new_project, defaults={"name": new_project}
                )
                attempt.row.update(project=attempt.project)
            added, notes = _write(
                attempt, bundle, ratings, first_few([file.name for file in files], 3), label_set
            )
    except UnknownColumns as table:
        attempt.row.update(result={"table": {"file": table.file, "header": table.header, "rows": table.rows}})
        raise Refused(str(table)) from None
    except FormatError as error:
        raise Refused(str(error)) from None
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"There are {len(notes) - MOST_NOTES:,} more notes like these."]
    return totals(attempt.project) | {"added": added, "notes": notes}


def totals(project: Project) -> dict[str, int]:
    answered = Assignment.objects.filter(project=project, status__in=Assignment.ANSWERED)
    by_status = dict(answered.values_list("status").annotate(Count("status")).order_by())
    accepted = Description.objects.filter(project=project, status=Description.Status.ACCEPTED)
    # The sum keeps the database on the index by worker, which holds all that this needs.
    theirs = Assignment.objects.filter(worker=OuterRef("pk"), status__in=Assignment.ANSWERED)
    theirs = theirs.alias(of_batch=F("batch") + 0).filter(of_batch__in=project.batches.values("pk"))
    return {
        "screens": Screen.objects.filter(project=project).count(),
        "workers": Worker.unfiltered.filter(Exists(theirs)).count(),
        "assignments": sum(by_status.values()),
        "accepted": by_status.get(Assignment.Status.ACCEPTED, 0),
        "discarded": by_status.get(Assignment.Status.DISCARDED, 0),
        "captions": accepted.aggregate(n=Sum("caption_count", default=0))["n"],
        "intents": Intent.objects.filter(project=project, status=Intent.Status.ACCEPTED).count(),
    }


def _ratings(bundle: Bundle) -> dict[str, RatingTable]:
    tables: dict[str, RatingTable] = {}
    for file in bundle.set_aside:
        tables[file.key if file.stem in tables else file.stem] = table = read_file(file)
        bundle.skipped += table.notes
    return tables


def _write(
    attempt: Attempt, bundle: Bundle, ratings: dict[str, RatingTable], name: str, label_set: str
) -> tuple[dict[str, int], list[str]]:
    with hidden_source(attempt.project, name, attempt) as source:
        placed = screens.write(source, bundle.screens, attempt)
        attempt.report(0.7, "Writing captions", always=True)
        written = work.write(source, bundle.descriptions, placed.ids, attempt)
        labelled = labels.write(written, bundle, placed.ids, label_set, attempt)
        asked = intents.write(written, bundle, placed.ids, attempt)
        added = placed.added | written.added | labelled.added | asked.added
        added["prediction_sets"] = predictions.write(source, bundle.predictions, placed.ids)
        added["evaluations"] = evaluations.write(source, ratings)
        if any(added.values()):
            with transaction.atomic():
                attempt.report(0.95, "Finishing", always=True)
                reveal(source)
                placed.complete_known_screens()
                written.update_known_work()
                labelled.retire_old_labels()
                asked.retire_old_intents()
    return added, [*labelled.notes, *asked.notes, *bundle.skipped, *placed.notes, *written.notes]
