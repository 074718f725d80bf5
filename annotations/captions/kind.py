"""The caption task, as `hits` sees it."""

from collections.abc import Sequence
from typing import Any

from django.http import QueryDict

from annotations.models import Description, Reason, Ticket
from annotations.models.descriptions import LONGEST_CAPTION
from annotations.quality import wording
from annotations.quality.wording import tidy
from annotations.screens.elements import boxed_elements
from annotations.screens.framing import targets, typed_box
from annotations.vetting.kinds import VettedKind
from hits.kinds import Details, InvalidAnswer
from hits.models import Assignment
from screengloss.rows import insert_rows

LOW_NUMBERS = ("1", "2", "3", "4")


class CaptionKind(VettedKind):
    noun = "captions"
    reasons = (Reason.APPEARANCE, Reason.NO_LOCATION, Reason.NOT_SENTENCES, Reason.WRONG, Reason.COPIED)
    template = "work/caption.html"
    recorded = (
        "We store what you submit, when you did it, how long it took, and how many characters you pasted "
        "rather than typed. We do not record keystrokes or your network address."
    )

    def page(self, items: Sequence[Details], typed: QueryDict | None) -> dict[str, Any]:
        (item,) = items
        given = typed or QueryDict()
        elements = boxed_elements(item["screen"], item["width"], item["height"])
        # A click should mark the control under the pointer, so controls are the last to be left out.
        elements.sort(key=lambda element: not element.get("clickable"))
        return {
            "width": str(item["width"]),
            "height": str(item["height"]),
            "targets": targets(elements),
            "high": given.get("high", ""),
            "low": [(n, given.get(f"low{n}", ""), given.get(f"box{n}", "")) for n in LOW_NUMBERS],
            "pasted": given.get("pasted", "0"),
            "longest": str(LONGEST_CAPTION),
            "filler_pattern": wording.FILLER_PATTERN,
            "location_pattern": wording.LOCATION_PATTERN,
        }

    def clean(self, items: Sequence[Details], typed: QueryDict) -> dict[str, Any]:
        high = tidy(typed.get("high", ""))
        low = [tidy(typed.get(f"low{n}", "")) for n in LOW_NUMBERS]
        if max(map(len, [high, *low])) > LONGEST_CAPTION:
            raise InvalidAnswer([f"Keep each sentence to {LONGEST_CAPTION} characters."])
        problems = []
        if wording.is_filler(high):
            problems.append("Write a sentence on what the screen is for.")
        if all(map(wording.is_filler, low)):
            problems.append("Describe at least one part of the screen.")
        if problems:
            raise InvalidAnswer(problems)
        pasted = typed.get("pasted", "")
        return {
            "high": high,
            "low": low,
            "boxes": [typed_box(typed.get(f"box{n}", ""), items[0]) for n in LOW_NUMBERS],
            "pasted": int(pasted) if pasted.isdecimal() and len(pasted) < 9 else 0,
        }

    def store(self, assignment: Assignment, items: Sequence[Details]) -> None:
        answer = assignment.answer
        kept = [n for n, text in enumerate(answer["low"]) if not wording.is_filler(text)]
        low, boxes = [answer["low"][n] for n in kept], [answer["boxes"][n] for n in kept]
        about = (assignment.project_id, assignment.pk)
        insert_rows(
            Description,
            ("project_id", "assignment_id", "screen_id", "high", "low", "boxes", "caption_count"),
            [(*about, items[0]["screen"], answer["high"], low, boxes if any(boxes) else [], 1 + len(low))],
        )
        insert_rows(Ticket, ("project_id", "assignment_id"), [about])
