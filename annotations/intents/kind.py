"""The intent task, as `hits` and vetting see it.

A HIT of three pages has two items: the masked screen, and the original, which is out of reach until the
guesses are committed. A HIT of one page has only the original.
"""

import json
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.http import HttpResponseBase, QueryDict

from annotations.formats.intents import subset_of
from annotations.intents import corrections, labelled
from annotations.intents.defaults import MOST_INTENTS
from annotations.intents.flagging import flags_for
from annotations.intents.mosaics import masked_image
from annotations.models import Guesses, Intent, Match, Mosaic, Reason, Subset
from annotations.models.intents import LONGEST_INTENT
from annotations.quality import intent_flags, wording
from annotations.quality.wording import tidy
from annotations.screens import files
from annotations.screens.elements import Element, placed_elements
from annotations.screens.framing import MOST_TARGETS, targets, typed_box
from annotations.vetting.kinds import VettedKind, enqueue
from hits.kinds import Details, InvalidAnswer
from hits.models import Assignment
from screengloss.rows import insert_rows

NUMBERS = range(1, MOST_INTENTS + 1)
REMEMBERED = 200  # of a worker's earlier intents, to notice one that is pasted everywhere


class IntentKind(VettedKind):
    template = "work/intent.html"
    recorded = (
        "We store what you write and frame as you go, when you did it, and how long it took. "
        "We do not record keystrokes or your network address."
    )
    saves_progress = True
    noun = "intents"
    reasons = (Reason.NOT_A_WISH, Reason.WRONG_BOX, Reason.WRONG, Reason.COPIED)

    def reached(self, assignment_id: int, items: list[Details]) -> list[Details]:
        if not any("after_guesses" in item for item in items):
            return items
        committed = Guesses.objects.filter(assignment=assignment_id).values_list("guesses", flat=True).first()
        if committed is None:
            return [item for item in items if "after_guesses" not in item]
        return [item | {"guesses": committed} for item in items]

    def page(self, items: Sequence[Details], typed: QueryDict | None) -> dict[str, Any]:
        given, first, last = typed or QueryDict(), items[0], items[-1]
        guesses, guessing = first.get("guesses", []), "mosaic" in first and "guesses" not in first
        writing = "hash" in last  # a preview has both pages at once

        def rows(name: str) -> list[tuple[str, str, str]]:
            return [(str(n), given.get(f"{name}{n}", ""), given.get(f"{name}-box{n}", "")) for n in NUMBERS]

        elements = [e for e in _elements(first) if writing or e.get("clickable")]
        elements.sort(key=lambda element: not element.get("clickable"))
        labels = [[*e["box"], e["text"][:80]] for e in elements if writing and e.get("text")]
        return {
            "width": str(first["width"]),
            "height": str(first["height"]),
            "three_pages": "mosaic" in first,
            "original": str(len(items) - 1) if writing else "",
            "guess_rows": rows("guess") if guessing else [],
            "guesses": json.dumps(guesses),
            "rating_rows": [(str(n), given.get(f"rating{n}", "")) for n in NUMBERS[: len(guesses) or None]],
            "matches": [(str(value), label) for value, label in Match.choices],
            "intent_rows": rows("intent") if writing else [],
            "targets": targets(e for e in elements if e.get("clickable")),
            "labels": json.dumps(labels[:MOST_TARGETS]),
            "fewest": str(first["fewest"]),
            "longest": str(LONGEST_INTENT),
            "revision": given.get("revision", "0"),
            "filler_pattern": wording.FILLER_PATTERN,
            "command_pattern": intent_flags.COMMAND_PATTERN,
            "largest_share": str(intent_flags.LARGEST_SHARE),
        }

    def media(self, item: Details) -> HttpResponseBase:
        if "mosaic" not in item:
            return super().media(item)
        image = masked_image(Mosaic.unfiltered.select_related("screen").get(pk=item["mosaic"]))
        return files.image_response(image.sha256, image.format)

    def advance(self, assignment: Assignment, items: Sequence[Details], typed: QueryDict) -> None:
        """The first guesses to arrive stand, from whichever device."""
        if "mosaic" not in items[0] or "guesses" in items[0]:
            return
        # A screen may have a single button with a label.
        guesses = _framed("guess", items[0], typed, 1)
        with transaction.atomic():
            # The lock keeps a slow request from bringing back what an erasure has just removed.
            row = Assignment.unfiltered.select_for_update(no_key=True).get(pk=assignment.pk)
            if row.status in Assignment.UNFINISHED:
                Guesses.objects.get_or_create(assignment=assignment, defaults={"guesses": guesses})

    def clean(self, items: Sequence[Details], typed: QueryDict) -> dict[str, Any]:
        first = items[0]
        if "mosaic" not in first:
            return {"intents": _framed("intent", first, typed, first["fewest"])}
        if "guesses" not in first:
            raise InvalidAnswer(["Finish the first page before the others."])
        rated = []
        for number, guess in enumerate(first["guesses"], 1):
            if (rating := typed.get(f"rating{number}", "")) not in map(str, Match.values):
                raise InvalidAnswer([f"Rate how well the icon matched guess {number}."])
            rated.append(guess | {"rating": int(rating)})
        return {"guesses": rated, "intents": _framed("intent", first, typed, first["fewest"])}

    def store(self, assignment: Assignment, items: Sequence[Details]) -> None:
        first, elements = items[0], _elements(items[0])
        given = [*assignment.answer.get("guesses", ()), *assignment.answer["intents"]]
        theirs = Intent.unfiltered.filter(assignment__worker=assignment.worker_id).order_by("-pk")
        earlier = set(map(intent_flags.spelling, theirs.values_list("text", flat=True)[:REMEMBERED]))
        rows = []
        for number, said in enumerate(given, 1):
            if (rating := said.get("rating")) is None:
                about: tuple[Any, ...] = (
                    Subset.ORIGINAL.value,
                    None,
                    None,
                    labelled.kind_at(said["box"], elements),
                )
            else:
                about = (subset_of(rating), first["mosaic"], rating, "")
            rows.append((f"{assignment.key}-{number}", said["intent"], said["box"], *about))
        insert_rows(
            Intent,
            ("key", "text", "box", "subset", "mosaic_id", "rating", "kind"),
            rows,
            project_id=assignment.project_id,
            screen_id=first["screen"],
            assignment_id=assignment.pk,
        )
        Guesses.objects.filter(assignment=assignment).delete()
        enqueue(assignment, flags_for(list(corrections.originals(assignment)), assignment.seconds, earlier))

    def judged(self, assignment_ids: Sequence[int]) -> None:
        corrections.follow_verdicts(assignment_ids)


def _elements(item: Details) -> list[Element]:
    return placed_elements(item["screen"], item["width"], item["height"])


def _framed(name: str, item: Details, typed: QueryDict, fewest: int) -> list[dict[str, Any]]:
    """One page's intents. A frame with nothing written about it is left out."""
    found = []
    for number in NUMBERS:
        text, box = (
            tidy(typed.get(f"{name}{number}", "")),
            typed_box(typed.get(f"{name}-box{number}", ""), item),
        )
        if wording.is_filler(text):
            continue
        if len(text) > LONGEST_INTENT:
            raise InvalidAnswer([f"Keep each sentence to {LONGEST_INTENT} characters."])
        if box is None:
            raise InvalidAnswer([f"Frame the control for number {number}."])
        if (said := {"intent": text, "box": box}) not in found:
            found.append(said)
    if len(found) < fewest:
        controls = "a control" if fewest == 1 else f"at least {fewest} controls"
        raise InvalidAnswer([f"Frame {controls}, and write what you would want."])
    return found
