"""An answer's intents, as the vetting pages draw them."""

from typing import Any

from annotations.intents import labelled
from annotations.intents.corrections import last_corrections, originals
from annotations.models import Intent
from annotations.screens.elements import elements_of
from annotations.screens.framing import MOST_TARGETS
from hits.models import Assignment


def for_vetting(assignment: Assignment, *, corrected: bool = False) -> list[dict[str, Any]]:
    """As the worker gave them. With `corrected`, each has an author's last `correction` too, or None."""
    given = list(originals(assignment))
    buttons: dict[int, list[list[int]]] = {}
    for screen in {intent.screen for intent in given}:
        elements = elements_of(screen.pk, screen.width, screen.height)
        buttons[screen.pk] = [e["box"] for e in elements if "box" in e and e.get("clickable")][:MOST_TARGETS]
    corrections = (
        {(row.screen_id, row.key): _said(row) for row in last_corrections([assignment.pk])}
        if corrected
        else {}
    )
    return [
        _said(intent)
        | {
            "number": number,
            "subset": intent.subset,
            "rating": intent.rating,
            "image": intent.screen.image_url,
            "masked_image": intent.image_url if intent.mosaic_id else None,
            "width": intent.screen.width,
            "height": intent.screen.height,
            "button": labelled.button_around(
                intent.box, buttons[intent.screen_id], intent.screen.width * intent.screen.height
            ),
            "correction": corrections.get((intent.screen_id, intent.key)),
        }
        for number, intent in enumerate(given, 1)
    ]


def _said(intent: Intent) -> dict[str, Any]:
    return {"intent": intent.text, "box": intent.box, "kind": intent.kind}
