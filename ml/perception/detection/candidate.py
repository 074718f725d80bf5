"""Something on a screen that a person might tap."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ml.perception.elements import PixelBox

Kind = Literal["text", "icon", "icon+text", "field", "toggle", "picture"]
Region = Literal["content", "app bar", "tab bar", "bottom bar", "keyboard"]


@dataclass(frozen=True)
class Candidate:
    box: PixelBox  # the area to tap
    kind: Kind
    text: str = ""  # its label, or a field's hint or value
    text_box: PixelBox | None = None  # around `text` and `detail`
    icon_box: PixelBox | None = None  # tight around the graphic, without any disc or plate that it lies on
    detail: str = ""  # a subtitle
    context: str = ""  # for what has no label of its own, the text of its row or the caption of its field
    text_height: int = 0  # of one line
    region: Region = "content"
    filled: bool = False  # it lies on a plate or in a frame of its own, as a button does
    coloured: bool = False  # it is drawn in colour on a plain background, as a link is
    floating: bool = False  # a round button over the content
    dimmed: bool = False  # it is behind a dialog or a drawer
    repeats: int = 1  # how many like it, itself included, stand in its column or row

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "Candidate":
        """The reverse of `dataclasses.asdict`, also after a trip through JSON."""
        boxes = {name: tuple(row[name]) for name in ("box", "text_box", "icon_box") if row.get(name)}
        return cls(**{**row, **boxes})
