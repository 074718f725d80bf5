"""The job that proposes masks from pixels: the label of each button that also has an icon."""

from typing import Any

from annotations.intents.masks import keep_proposal
from annotations.models import Screen
from annotations.screens.files import open_image
from ml.inference.handlers import explaining_failures
from ml.perception.candidates import detect, label_boxes
from ml.training.images import read_image
from ml.training.progress import TrainingError
from screengloss.jobs.running import Attempt


def run_masks(attempt: Attempt, screens: list[int]) -> dict[str, Any]:
    masked = unreadable = 0
    for done, pk in enumerate(screens):
        attempt.report(done / len(screens), f"Finding labels: {done:,} of {len(screens):,} screens")
        if not (screen := Screen.objects.filter(pk=pk).first()):
            continue
        try:
            with open_image(screen.image_hash, screen.image_format) as file:
                image = read_image(file.read(), screen.key)
        except (FileNotFoundError, TrainingError):
            unreadable += 1
            keep_proposal(screen, [])
            continue
        with explaining_failures():
            boxes = label_boxes(detect(image))
        masked += bool(keep_proposal(screen, boxes).boxes)
    return {"screens": len(screens), "masked": masked, "unreadable": unreadable}
