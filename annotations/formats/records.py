"""What every reader produces and every writer consumes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import IO, TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from annotations.formats.files import File

Box = list[int]  # left, top, right, bottom
Status = Literal["pending", "accepted", "discarded"]

NONE_FITS = "(none)"  # the label of an image that belongs to none of the classes


class FormatError(Exception):
    """Input that cannot be read. The message names the file, the place in it and the cause."""


@dataclass(slots=True)
class ImageRecord:
    sha256: str
    format: str  # png, jpeg, webp, gif or bmp
    width: int
    height: int
    open: Callable[[], IO[bytes]]


@dataclass(slots=True)
class ScreenRecord:
    """Empty fields were not given. Element boxes refer to `space`, or to image pixels without one."""

    key: str
    app: str = ""
    category: str = ""
    group: str = ""
    split: str = ""  # train, val or test
    excluded: bool = False
    image: ImageRecord | None = None
    elements: list[dict[str, Any]] | None = None
    space: tuple[int, int] | None = None
    labels: dict[str, str] = field(default_factory=dict)  # its class in each set; "" is a set with no name
    votes: list["VoteRecord"] = field(default_factory=list)
    voted: dict[str, str] = field(default_factory=dict)  # in an export, the class that a set's votes stand by
    masks: list[Box] | None = None  # its button labels, if somebody has looked for them
    intents: list["IntentRecord"] = field(default_factory=list)  # in an export


@dataclass(slots=True)
class WorkRecord:
    """The assignment behind a description, vote or intent. An id made from the content starts with `~`."""

    id: str
    batch: str
    marketplace: str
    worker: str | None = None
    submitted_at: datetime | None = None
    decided_at: datetime | None = None
    seconds: float | None = None
    feedback: str = ""
    reward: str = ""  # as written, such as "$0.05"
    answer: dict[str, Any] = field(default_factory=dict)  # as typed, fillers included


@dataclass(slots=True)
class DescriptionRecord:
    """One person's captions of one screen, without fillers. `boxes` is empty or as long as `low`."""

    screen: str
    high: str
    low: list[str]
    boxes: list[Box | None] = field(default_factory=list)
    status: Status = "accepted"
    work: WorkRecord | None = None


@dataclass(slots=True)
class VoteRecord:
    """The class that one worker chose for a screen. An assignment may hold votes on several screens."""

    label_set: str
    name: str
    status: Status
    work: WorkRecord
    expected: str = ""  # the known answer, if this was a check


@dataclass(slots=True)
class IntentRecord:
    """What somebody would want on a screen, and where they would tap. An assignment may hold several."""

    screen: str
    text: str
    id: str | int = ""
    kind: str = ""
    intent_type: str = ""
    platform: str = ""
    language: str = ""
    box: Box | None = None
    subset: str = "original"
    rating: int | None = None
    masked: list[Box] = field(default_factory=list)  # the masks that a guess was made under
    masked_image: ImageRecord | None = None  # in an export
    status: Status = "accepted"
    work: WorkRecord | None = None
    repeat: int = 1  # how many rows of its file say the same, up to this one


@dataclass(slots=True)
class Bundle:
    """Everything in one import. Each description's and prediction's screen is in `screens`."""

    screens: dict[str, ScreenRecord] = field(default_factory=dict)
    descriptions: list[DescriptionRecord] = field(default_factory=list)
    intents: list[IntentRecord] = field(default_factory=list)
    predictions: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # set, screen, beams
    skipped: list[str] = field(default_factory=list)  # files passed over, each with the reason
    not_classes: dict[str, str] = field(default_factory=dict)  # by screen, a folder said not to be its class
    set_aside: list["File"] = field(default_factory=list)
