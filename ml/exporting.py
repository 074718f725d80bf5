"""A finished run's weights as a zip, with a model card."""

import zipfile
from tempfile import TemporaryFile
from typing import IO

from django.http import FileResponse
from django.template.loader import render_to_string
from django.utils import timezone

from ml.classification.registry import trained_encoder
from ml.locating.choosing import learns_from_intents
from ml.models import Run, Task
from ml.training.manifest import is_finished
from screengloss.errors import Refused
from screengloss.models import Job

CARD = "README.md"


def export_name(run: Run) -> str:
    return f"{run.project.slug}-run-{run.pk}-{run.model}.zip"


def write_export(run: Run, out: IO[bytes]) -> list[str]:
    """The run's folder as it is, so that it loads once unpacked. Returns the names in the zip."""
    if run.task == Task.CAPTIONING:
        raise Refused(f"{run} writes captions. Only classification and targeting runs can be exported.")
    if run.job.status != Job.Status.DONE:
        raise Refused(f"{run} has not finished.")
    if not is_finished(folder := run.folder):
        raise Refused(f"The files of {run} are not in the data folder.")
    with zipfile.ZipFile(out, "w") as archive:  # weights do not compress
        archive.writestr(CARD, model_card(run))
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
        return archive.namelist()


def export_response(run: Run) -> FileResponse:
    out = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_export(run, out)
    out.seek(0)
    return FileResponse(out, as_attachment=True, filename=export_name(run))


def model_card(run: Run) -> str:
    context = {"run": run, "dataset": run.dataset, "today": timezone.now()}
    if run.task == Task.TARGETING:
        scores = run.target_scores.order_by("split").defer("misses")
        context |= {"scores": scores, "learns": learns_from_intents(run.model)}
        return render_to_string("exports/locator_card.md", context)
    context |= {
        "has_encoder": bool(trained_encoder(run.folder)),
        "scores": run.class_scores.order_by("split").defer("answers", "maps"),
    }
    return render_to_string("exports/model_card.md", context)
