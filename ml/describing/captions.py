"""Captions for new screenshots, from a run or from the pretrained model."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.conf import settings

from ml.captioning import registry
from ml.captioning.configs import DEFAULT_PRETRAINED
from ml.captioning.examples import Captioner, Describer, Example, ScreenDescription
from ml.describing import wording
from ml.describing.shots import Shot
from ml.inference.handlers import explaining_failures
from ml.inference.warm import warm
from ml.jobs.scoring import cache_folder
from ml.models import Run
from ml.perception import boxes
from ml.perception.elements import Box, Element, share_of
from ml.training.progress import Report
from screengloss.errors import Refused

MOST_LOW = 6
SAME_PLACE = 0.5  # the least share of each of two boxes that lies in the other

Low = list[tuple[str, Box | None]]


def describe(
    shots: Sequence[Shot],
    run: Run | None,
    box: Sequence[float] | None = None,
    report: Report = lambda _: None,
) -> list[ScreenDescription]:
    """With `box`, in pixels, the low-level caption is about that element of a single screenshot."""
    if box and len(shots) > 1:
        raise Refused("A box names an element of one screenshot. Give only that screenshot.")
    with explaining_failures():
        examples = [replace(shot.example, focus=_element_at(shot, box) if box else None) for shot in shots]
        if run is None:
            return _by_pretrained(shots, examples, report)
        if registry.MODELS[run.model].needs_elements and (
            bare := [s for s in shots if s.example.elements is None]
        ):
            raise Refused(f"{run} reads view hierarchies, and {bare[0].name} has none beside it.")
        model = warm(f"run {run.pk}", lambda: registry.load(run.folder, cache=cache_folder()))
        examples = [replace(example, level=run.level) for example in examples]
        if isinstance(model, Describer):
            described = zip(shots, examples, model.describe(examples, report), strict=True)
            return [
                replace(said, low=said.low or _from_outline(shot, e.focus)) for shot, e, said in described
            ]
        if box:
            raise Refused(f"{run} cannot describe one element. Use a captioner run, or the pretrained model.")
        firsts = (beams[0] for beams in model.predict(examples, report))
        return [
            ScreenDescription("", [(c, None)]) if run.level == "low" else ScreenDescription(c, [])
            for c in firsts
        ]


def as_rows(
    shots: Sequence[Shot], run: Run | None, said: Sequence[ScreenDescription]
) -> list[dict[str, Any]]:
    """With the fields of the product's own rows."""
    return [
        {
            "image": shot.name,
            "high": description.high,
            "low": [caption for caption, _ in description.low],
            "low_boxes": [box and in_pixels(box, shot.size) for _, box in description.low],
            "run": run and run.pk,
            "model": run.model if run else _pretrained_name(),
            "pretrained": run is None,
            "note": note_on(run),
        }
        for shot, description in zip(shots, said, strict=True)
    ]


def note_on(run: Run | None) -> str:
    if run:
        return f"Written by {run}, of the project {run.project}."
    return (
        f"No trained run was used. The pretrained model {_pretrained_name()} says what each screen is "
        "for, and the captions of its parts come from its text and layout."
    )


def in_pixels(box: Box, size: tuple[int, int]) -> list[int]:
    return [round(side * length) for side, length in zip(box, size * 2, strict=True)]


def _by_pretrained(shots: Sequence[Shot], examples: list[Example], report: Report) -> list[ScreenDescription]:
    model = warm(_pretrained_name(), _load_pretrained)
    highs = model.predict([replace(example, focus=None) for example in examples], report)
    described = []
    for shot, example, (high, *_) in zip(shots, examples, highs, strict=True):
        low = _from_outline(shot, example.focus)
        if example.focus and not low:
            low = [(model.predict([replace(example, level="low")], report)[0][0], example.focus.box)]
        described.append(ScreenDescription(high, low))
    return described


def _pretrained_name() -> str:
    return settings.PRETRAINED_CAPTIONER or DEFAULT_PRETRAINED


def _load_pretrained() -> Captioner:
    from ml.captioning.pretrained import load_pretrained  # imports torch

    return load_pretrained(_pretrained_name())


def _from_outline(shot: Shot, focus: Element | None) -> Low:
    outline = shot.outline(cache_folder())
    controls = list(outline.controls)
    if focus and (box := focus.box):
        holding = [c for c in controls if boxes.inside(box, c.box) > SAME_PLACE or _same(box, c.box)]
        controls = sorted(holding, key=lambda control: boxes.area(control.box))[:1]
    # A form's last button matters more than its sixth field.
    kept = controls if len(controls) <= MOST_LOW else [*controls[: MOST_LOW - 1], controls[-1]]
    return [(wording.caption(control, outline), control.box) for control in kept]


def _element_at(shot: Shot, pixels: Sequence[float]) -> Element:
    """The hierarchy's element in that place, or else whatever text is there."""
    if not (box := share_of(pixels, *shot.size)):
        raise Refused(
            f"The box must be left,top,right,bottom in the image's {shot.size[0]} by {shot.size[1]} pixels."
        )
    example, lines = shot.example, shot.lines(cache_folder())
    text = " ".join(line.text for line in lines if line.box and boxes.inside(line.box, box) > SAME_PLACE)
    there = [e for e in example.elements or () if e.box and _same(e.box, box)]
    best = max(there, key=lambda e: (e.clickable, bool(e.text or e.description)), default=Element(box=box))
    return replace(best, text=best.text or text)


def _same(first: Box, second: Box) -> bool:
    return min(boxes.inside(first, second), boxes.inside(second, first)) > SAME_PLACE
