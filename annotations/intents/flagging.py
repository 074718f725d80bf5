"""The flags of an answer with intents, whether it was given here or imported."""

from collections.abc import Collection, Sequence

from annotations.intents.labelled import texts_in
from annotations.models import Intent, Subset
from annotations.quality.flags import Flag
from annotations.quality.intent_flags import Written, intent_flags
from annotations.screens.elements import area, placed_elements


def flags_for(intents: Sequence[Intent], seconds: float | None, earlier: Collection[str] = ()) -> list[Flag]:
    screens = {intent.screen_id: intent.screen for intent in intents}
    elements = {pk: placed_elements(pk, screen.width, screen.height) for pk, screen in screens.items()}
    written = []
    for intent in intents:
        whole, guess = intent.screen.width * intent.screen.height, intent.subset != Subset.ORIGINAL
        # A guess was made without the labels, so it copies none.
        labels = [] if guess else texts_in(intent.box, elements[intent.screen_id])
        written.append(Written(intent.text, area(intent.box) / whole if whole else 0, labels, guess))
    return intent_flags(written, seconds, earlier)
