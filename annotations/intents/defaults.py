"""What a new intent batch starts with."""

from typing import Any

FEWEST_INTENTS, MOST_INTENTS = 2, 8  # on a page; a batch may ask for another least number
SECONDS_TO_LOOK, SECONDS_TO_WRITE, SECONDS_TO_RATE = 15, 30, 8

_FRAMING = (
    "Imagine that you are using the app. Frame a control that you might tap, such as an icon, a button or a "
    "field, and write what you would want at that moment, as you would tell an assistant.\n\n"
    "Say your goal or your reason, in your own words, and not the control's name. Vary how you begin. If a "
    "button has an icon and a label, frame both. Leave out the phone's own bars."
)
INSTRUCTIONS = f"You will see one screenshot at a time. {_FRAMING}"
THREE_PAGE_INSTRUCTIONS = (
    "Most tasks have three pages about one screenshot. On the first, the labels of its buttons are hidden, "
    "and you guess from their icons. On the second you see the labels, and rate how well each icon matched "
    "your guess. A wrong guess is as useful to us as a right one. On the third you write more, with the "
    f"labels in view. A screen without such labels has only the third page.\n\n{_FRAMING}"
)
TEXTS: dict[str, Any] = {
    "title": "Say what you would want from an app",
    "instructions": INSTRUCTIONS,
    "good_examples": (
        "I want to see what is in my trolley.\n"
        "This app is hard to use and I really need more instructions.\n"
        "Let my friends know where I am right now."
    ),
    "bad_examples": (
        "Settings (It only copies the label.)\n"
        "Tap the icon at the top right. (It says what to do, not what you want.)\n"
        "I want to use this app. (Any control would fit.)"
    ),
    "consent": (
        "This study collects what people would want from the controls on software screenshots, to train and "
        "test assistants that find where to tap. Your answers may be published as research data, under a "
        "random pseudonym, so please put nothing personal in them.\n\n"
        "Taking part is voluntary, and you may stop at any time. You can also withdraw your answers later."
    ),
}


def usual_minutes(fewest: int, three_pages: bool) -> float:
    """For one HIT. It is an estimate, until a batch's own page shows the times that workers took."""
    page = SECONDS_TO_LOOK + (fewest + 1) * SECONDS_TO_WRITE
    return (2 * page + (fewest + 1) * SECONDS_TO_RATE if three_pages else page) / 60
