"""Where targeting plugs in."""

from importlib.util import find_spec

from ml.inference.handlers import HANDLERS
from screengloss import hooks
from screengloss.jobs.kinds import register_job


def register() -> None:
    HANDLERS["locate"] = "ml.locating.answering.locate"
    hooks.overview_steps.append("ml.locating.overview.steps")
    if find_spec("rapidocr"):  # without the ml extra, masks come from hierarchies or are drawn
        register_job("masks", "ml", "ml.locating.masks.run_masks")
