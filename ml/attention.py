"""Where a captioning run looked as it wrote each word of a screen's caption."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from annotations.models import Screen
from ml.captioning import registry
from ml.captioning.attended import Attender
from ml.captioning.examples import Captioner, Example
from ml.heat import heat_map
from ml.inference.client import call
from ml.inference.handlers import Files
from ml.inference.warm import warm
from ml.jobs.examples import screen_example
from ml.jobs.scoring import cache_folder
from ml.models import Run
from screengloss.drafts import replacing
from screengloss.errors import Refused
from screengloss.storage import store

ATTENDING_MODELS = ("sat",)
KEPT_SCREENS = 12  # the first page of predictions; the inference process does the others when asked


def keep_attention(run: Run, captioner: Captioner, examples: Sequence[Example]) -> None:
    if isinstance(captioner, Attender):
        for example in examples[:KEPT_SCREENS]:
            with replacing(run.folder / _name(example.key)) as path:
                path.write_text(json.dumps(asdict(captioner.attend(example))), encoding="utf-8")


def is_kept(run: Run, screen: Screen) -> bool:
    return store().exists(f"{run.files}/{_name(screen.pk)}")


def attended_words(run: Run, screen: Screen) -> list[tuple[str, str]]:
    """Each word with its heat map."""
    if is_kept(run, screen):
        with store().open(f"{run.files}/{_name(screen.pk)}") as file:
            found = json.load(file)
    else:
        found = call("attend", {"run": run.pk, "screen": screen.pk}, [])
    return [(word, heat_map(grid)) for word, grid in zip(found["words"], found["grids"], strict=True)]


def attend(options: Mapping[str, Any], files: Files) -> dict[str, Any]:
    """In the inference process."""
    run = Run.objects.get(pk=options["run"])
    captioner = warm(f"run {run.pk}", lambda: registry.load(run.folder, cache=cache_folder()))
    if not isinstance(captioner, Attender):
        raise Refused(f"{run} has no attention to show.")
    return asdict(captioner.attend(screen_example(Screen.objects.get(pk=options["screen"]))))


def _name(screen: int | str) -> str:
    return f"attention/{screen}.json"
