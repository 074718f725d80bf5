"""Says what a candidate is, and why it was chosen."""

from collections.abc import Mapping

import numpy as np

from ml.perception.candidates import Candidate
from ml.targeting.icons.classes import CLASSES, NEGATIVE, OTHER

LONGEST_QUOTE = 60
NOTABLE = 1.0  # logits above the screen's usual candidate
MOST_REASONS = 2
SURE_ICON = 0.3

# Evidence that gives one reason is added up.
REASONS = {
    "its text is what the intent names": ("exact", "quoted"),
    "its text shares words with the intent": ("label in intent", "intent in label", "whole label"),
    "its text is close in meaning to the intent": ("label",),
    "the text beside it fits the intent": ("row", "intent in row"),
    "{icon} is used for {use}": ("bare icon", "icon's use", "icon by label", "icon over label", "icon named"),
    "it is the kind of control asked for": ("kind", "field"),
    "it is where the intent says": ("place", "relation", "ordinal"),
    "such a control is usually found here": ("leaning",),
    "it resembles the answers to like intents in this project": ("pairing",),
}


def icon_of(probabilities: np.ndarray) -> str:
    """The class, or empty if the graphic is not a known icon."""
    name = CLASSES[probabilities.argmax()]
    return name if probabilities.max() >= SURE_ICON and name not in (NEGATIVE, OTHER) else ""


def label_of(candidate: Candidate, icon_name: str) -> str:
    if candidate.text or candidate.kind in ("field", "toggle"):
        return _shortened(candidate.text or candidate.context) or candidate.kind
    return f"{icon_name} icon" if icon_name else "picture" if candidate.kind == "picture" else "icon"


def reason_for(gains: Mapping[str, float], icon_name: str, use: str) -> str:
    """`gains` has what each piece of evidence added to the candidate's logit, beyond the usual."""
    strengths = {
        reason: sum(gain for name, gain in gains.items() if name.removesuffix(", personal") in names)
        for reason, names in REASONS.items()
        if use or "{use}" not in reason
    }
    strongest = sorted(strengths, key=strengths.__getitem__, reverse=True)[:MOST_REASONS]
    if not (notable := [reason for reason in strongest if strengths[reason] >= NOTABLE]):
        return "Little speaks for it, but less does for the rest."
    sentence = ", and ".join(notable).format(icon=f"the {icon_name} icon", use=f"“{use}”")
    return f"{sentence[0].upper()}{sentence[1:]}."


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"
