"""Controls that toolkits draw themselves, and that icon sets therefore lack or show in one way only."""

from collections.abc import Callable, Iterator
from random import Random

from ml.targeting.icons.building.sets import Icon
from ml.targeting.icons.classes import OTHER

ACCENTS = ("#009688", "#2196f3", "#4cd964", "#ff4081", "#ff9800", "#673ab7", "#f44336", "#3f51b5")
GREYS = ("#9e9e9e", "#bdbdbd", "#757575", "#d0d0d0")
TURNS = {"left": 0, "up": 90, "right": 180, "down": 270}  # degrees


def drawn_widgets(random: Random, each: int) -> Iterator[tuple[str, Icon]]:
    """Classes with a drawing of theirs, in varied proportions."""
    for _ in range(each):
        for shape in SHAPES:
            for label, body in shape(random):
                yield label, Icon("drawn", label, f'<svg viewBox="0 0 100 100">{body}</svg>')


Drawings = Iterator[tuple[str, str]]


def _switches(random: Random) -> Drawings:
    for label, side in (("switch_on", 1), ("switch_off", -1)):
        colour = random.choice(ACCENTS if side > 0 else GREYS)
        radius = random.uniform(24, 30)
        if random.random() < 0.55:  # Material's thumb is wider than its track
            thumb = colour if side > 0 else random.choice(("#f1f1f1", "#fafafa", "#bdbdbd"))
            half, reach, opacity = radius * random.uniform(0.55, 0.75), 43, random.uniform(0.4, 0.7)
        else:
            thumb, half, reach, opacity = "#fff", radius, 48, 1 if side > 0 else random.uniform(0.3, 1)
        track = f'x="{50 - reach}" y="{50 - half}" width="{2 * reach}" height="{2 * half}" rx="{half}"'
        x, radius = 50 + side * (48 - radius), radius * (1 if half < radius else random.uniform(0.65, 0.92))
        shadow = _disc(x, 51, radius + 1.5, "#0003")
        yield (
            label,
            f'<rect {track} fill="{colour}" opacity="{opacity}"/>{shadow}{_disc(x, 50, radius, thumb)}',
        )


def _choices(random: Random) -> Drawings:
    stroke = f'fill="none" stroke="#000" stroke-width="{random.uniform(4, 12)}"'
    square = f'<rect x="8" y="8" width="84" height="84" rx="{random.uniform(0, 16)}"'
    tick = "M24 52L42 70L77 32"
    yield "checkbox_off", f"{square} {stroke}/>"
    yield "checkbox_on", f'{square} fill="{random.choice(ACCENTS)}"/>{_line(random, tick, "#fff")}'
    yield "checkbox_on", f"{square} {stroke}/>{_line(random, random.choice((tick, 'M26 44L46 66L96 6')))}"
    ring = f'<circle cx="50" cy="50" r="43" {stroke}/>'
    yield "radio_off", ring
    yield OTHER, _disc(50, 50, 45)
    yield "stop", f"{square}/>"
    yield "radio_on", ring + _disc(50, 50, random.uniform(17, 29))


def _bars_and_dots(random: Random) -> Drawings:
    gap = random.uniform(22, 40)
    yield "menu", _line(random, "".join(f"M8 {50 + n * gap}H92" for n in (-1, 0, 1)))
    short = random.uniform(10, 18)
    yield (
        "filter",
        _line(random, "".join(f"M{8 + n * short} {25 + 25 * n}H{92 - n * short}" for n in range(3))),
    )
    yield "sort", _line(random, "".join(f"M8 {25 + 25 * n}H{92 - 2 * n * short}" for n in range(3)))
    size, square = random.uniform(13, 26), random.random() < 0.3
    corners = f'width="{size}" height="{size}" rx="{0 if square else size}"'
    dots = "".join(f'<rect x="{50 - size / 2}" y="{50 + n * 36 - size / 2}" {corners}/>' for n in (-1, 0, 1))
    yield "more_vertical", dots
    yield "more_horizontal", _turned(dots, 90)


def _marks(random: Random) -> Drawings:
    yield "add", _line(random, "M8 50H92M50 8V92")
    yield "minus", _line(random, "M8 50H92")
    yield "close", _line(random, "M10 10L90 90M10 90L90 10")
    yield "check", _line(random, f"M8 {random.uniform(45, 58)}L35 80L92 {random.uniform(12, 28)}")
    yield "copy", _line(random, "M8 30H70V92H8ZM30 30V8H92V70H70")


def _pointers(random: Random) -> Drawings:
    depth, head = random.uniform(28, 46), random.uniform(24, 42)
    chevron = f"M{30 + depth} 8L30 50L{30 + depth} 92"
    arrow = f"M{10 + head} {50 - head}L10 50L{10 + head} {50 + head}M10 50H94"
    for way, angle in TURNS.items():
        yield f"chevron_{way}", _turned(_line(random, chevron), angle)
        yield f"arrow_{way}", _turned(_line(random, arrow), angle)
    caret = f'<path d="M5 20H95L50 {random.uniform(62, 90)}Z"/>'
    yield "caret_down", caret
    yield "caret_up", _turned(caret, 180)


def _avatars(random: Random) -> Drawings:
    head, shoulders = random.uniform(15, 22), random.uniform(27, 38)
    colour = random.choice(("#fff", "#eee", "#555"))
    body = (
        f'<path d="M{50 - shoulders} 84A{shoulders} 24 0 0 1 {50 + shoulders} 84Q50 112 {50 - shoulders} 84Z"'
    )
    plate = _disc(50, 50, 49, random.choice(ACCENTS + GREYS))
    yield "avatar", f'{plate}{_disc(50, random.uniform(35, 42), head, colour)}{body} fill="{colour}"/>'


def _line(random: Random, path: str, colour: str = "#000") -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"' if random.random() < 0.4 else ""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{random.uniform(4, 15)}" {ends}/>'


def _disc(x: float, y: float, radius: float, colour: str = "#000") -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _turned(body: str, angle: int) -> str:
    return f'<g transform="rotate({angle} 50 50)">{body}</g>'


SHAPES: tuple[Callable[[Random], Drawings], ...] = (
    *(_switches, _switches, _choices, _bars_and_dots, _marks, _pointers, _avatars),
)
