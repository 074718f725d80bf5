"""An export, as files or as a download."""

from functools import partial
from pathlib import Path

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from annotations.datasets.finding import check_own
from annotations.exporting.card import card
from annotations.exporting.labels import dataset_records
from annotations.exporting.records import records
from annotations.exporting.scope import Scope
from annotations.formats import writing
from annotations.formats.records import FormatError
from hits.ethics.identities import note_view
from screengloss.errors import Refused

WITH_WORK = {"jsonl", "csv", "mturk"}
WITH_ELEMENTS = {"jsonl"}
WITH_INTENTS = ("jsonl", "csv")
WITH_LABELS = ("jsonl", "csv", "imagefolder")


def write(scope: Scope, format: str, out: Path, *, images: bool) -> list[Path]:
    try:
        return writing.write(format, *_contents(scope, format), out, images=images)
    except FormatError as error:
        raise Refused(str(error)) from None


def download(scope: Scope, format: str, *, images: bool) -> StreamingHttpResponse:
    stream = writing.stream_zip(format, *_contents(scope, format), images=images)
    response = StreamingHttpResponse(stream, content_type="application/zip")
    response["Content-Disposition"] = (
        content_disposition_header(True, f"{scope.project.slug}-{format}.zip") or ""
    )
    return response


def _contents(scope: Scope, format: str) -> tuple[writing.Source, str]:
    check_own(scope.project, scope.dataset)
    if scope.worker_ids:
        note_view(scope.viewer, f"An export of {scope.project.slug} with real ids")
    source = partial(
        records,
        scope,
        elements=format in WITH_ELEMENTS,
        work=format in WITH_WORK,
        intents=format in WITH_INTENTS,
    )
    if scope.dataset and scope.dataset.of_intents and format not in WITH_INTENTS:
        raise Refused(f"The format {format} has no intents. Choose one of {', '.join(WITH_INTENTS)}.")
    if scope.dataset and scope.dataset.label_set_id:
        if format not in WITH_LABELS:
            raise Refused(f"The format {format} has no labels. Choose one of {', '.join(WITH_LABELS)}.")
        source = partial(dataset_records, scope.dataset)
    return source, card(scope, writing.FORMATS[format])
