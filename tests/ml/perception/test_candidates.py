import dataclasses
import json
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from ml.metrics.targeting import is_centred
from ml.perception import boxes
from ml.perception.candidates import Candidate, detect, label_boxes


class Sketch:
    def __init__(self, size=(540, 960), font=20):
        self.image, self.font = Image.new("RGB", size, "white"), font
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x, y, text, anchor="lm", fill="black", size=None):
        self.pen.text((x, y), text, fill, ImageFont.load_default(size or self.font), anchor=anchor)

    def star(self, x, y, radius=14, fill="#333"):
        turns = np.arange(10) * np.pi / 5
        reach = radius * np.tile([1, 0.45], 5)
        self.pen.polygon(np.c_[x + reach * np.sin(turns), y - reach * np.cos(turns)].ravel().tolist(), fill)


def phone():
    s = Sketch()
    s.text(525, 16, "9:41", "rm", size=18)
    s.star(20, 16, 9)
    for y in (60, 68, 76):
        s.pen.rectangle((22, y, 48, y + 2), "#333")
        s.pen.ellipse((508, y - 2, 513, y + 3), "#333")
    s.text(95, 68, "Kitchen", size=26)
    s.pen.rounded_rectangle((24, 130, 516, 185), 8, outline="#888", width=2)
    s.text(44, 158, "Search recipes", fill="#777")
    for y, label in ((240, "Favourites"), (305, "Shopping list")):
        s.star(38, y)
        s.text(95, y, label)
    s.text(24, 380, "Dark theme")
    s.text(24, 406, "Easier on the eyes", fill="#777", size=17)
    s.pen.rounded_rectangle((450, 375, 510, 409), 17, "#26c")
    s.pen.ellipse((479, 378, 507, 406), "white")
    s.pen.rectangle((26, 458, 49, 481), outline="#333", width=2)
    s.text(66, 470, "Remember me")
    s.pen.rounded_rectangle((150, 540, 390, 595), 8, "#26c")
    s.text(270, 568, "Save changes", "mm", "white")
    s.pen.ellipse((440, 690, 514, 764), "#c25")
    s.star(477, 728, fill="white")
    for x, label in ((90, "Home"), (270, "Basket"), (450, "Profile")):
        s.star(x, 840)
        s.text(x, 872, label, "mm", size=16)
    s.pen.rectangle((0, 897, 540, 960), "black")
    s.pen.regular_polygon((122, 928, 13), 3, 90, outline="white", width=2)
    s.pen.ellipse((259, 917, 281, 939), outline="white", width=2)
    s.pen.rectangle((410, 918, 430, 938), outline="white", width=2)
    return s.image


@cache
def on_phone():
    return detect(phone())


def at(found, x, y):
    (only,) = (each for each in found if is_centred((x, y, x, y), each.box))
    return only


@pytest.mark.parametrize(("scale", "dark"), [(1, False), (2, True), (4, False)])
def test_a_phone_gives_its_controls_and_not_its_system_bars_at_any_size_light_or_dark(scale, dark):
    image = phone().resize((540 * scale, 960 * scale), Image.Resampling.LANCZOS)

    found = detect(ImageOps.invert(image) if dark else image)

    expected = {
        (35, 68): ("icon", ""),
        (130, 68): ("text", "Kitchen"),
        (510, 68): ("icon", ""),
        (400, 158): ("field", "Search recipes"),
        (38, 240): ("icon+text", "Favourites"),
        (38, 305): ("icon+text", "Shopping list"),
        (60, 380): ("text", "Dark theme"),
        (480, 392): ("toggle", ""),
        (38, 470): ("toggle", ""),
        (130, 470): ("text", "Remember me"),
        (160, 568): ("text", "Save changes"),
        (477, 728): ("icon", ""),
        (90, 840): ("icon+text", "Home"),
        (270, 840): ("icon+text", "Basket"),
        (450, 840): ("icon+text", "Profile"),
    }
    seen = {(x, y): at(found, x * scale, y * scale) for x, y in expected}
    assert {place: (each.kind, each.text) for place, each in seen.items()} == expected
    assert len(found) == len(expected)


def test_toggles_know_their_rows_and_a_title_its_subtitle():
    assert at(on_phone(), 480, 392).context == "Dark theme"
    assert at(on_phone(), 38, 470).context == "Remember me"
    assert at(on_phone(), 60, 380).detail == "Easier on the eyes"


def test_buttons_take_the_area_of_their_plate_and_keep_their_glyph_apart():
    button, floating = at(on_phone(), 270, 568), at(on_phone(), 477, 728)

    assert (button.filled, button.box) == (True, pytest.approx((150, 540, 390, 595), abs=3))
    assert (floating.floating, floating.box) == (True, pytest.approx((440, 690, 514, 764), abs=3))
    assert floating.icon_box == pytest.approx((464, 714, 490, 740), abs=3)


def test_bars_are_known():
    regions = [at(on_phone(), *place).region for place in ((35, 68), (38, 240), (270, 840))]

    assert regions == ["app bar", "content", "bottom bar"]
    assert at(on_phone(), 270, 840).repeats == 3


def test_masks_hide_the_labels_of_icons_and_nothing_else():
    masks, image = label_boxes(on_phone()), phone()
    for box in masks:
        image.paste("white", box)

    found = detect(image)

    assert len(masks) == 5
    assert [at(found, *place).kind for place in ((38, 240), (270, 840))] == ["icon", "icon"]
    assert {each.text for each in on_phone() if each.kind != "icon+text"} == {each.text for each in found}


def test_candidates_survive_json():
    rows = json.loads(json.dumps([dataclasses.asdict(each) for each in on_phone()]))

    assert tuple(map(Candidate.from_row, rows)) == on_phone()


def test_what_is_behind_a_dialog_is_dimmed():
    s = Sketch()
    s.image.paste(phone().point(lambda value: int(0.4 * value)))
    s.pen.rectangle((50, 420, 490, 640), "white")
    s.text(80, 470, "Delete this recipe?")

    dimmed = {each.text: each.dimmed for each in detect(s.image)}

    assert (dimmed["Delete this recipe?"], dimmed["Favourites"]) == (False, True)


def test_a_desktop_has_separate_menus_tools_and_entries_and_keeps_the_bar_with_its_clock():
    s, x = Sketch((900, 500), font=14), 10
    for menu in ("File", "Edit", "View", "Slide Show"):
        s.text(x, 12, menu)
        x += ImageFont.load_default(14).getlength(menu) + 14
    s.text(890, 12, "10:24", "rm")
    for place in range(5):
        s.star(20 + 26 * place, 50, 9)
    for place, entry in enumerate(("New window", "Open recent", "Save as")):
        s.text(400, 200 + 22 * place, entry)

    found = detect(s.image)

    menus = {"File", "Edit", "View", "Slide Show", "10:24", "New window", "Open recent", "Save as"}
    assert {each.text for each in found if each.text} == menus
    assert [at(found, 20 + 26 * place, 50).kind for place in range(5)] == ["icon"] * 5


def test_a_crowded_phone_keeps_sixty_and_its_text_among_them():
    s = Sketch()
    s.text(24, 68, "Stickers")
    for place in range(120):
        s.star(45 + 50 * (place % 10), 160 + 55 * (place // 10))

    found = detect(s.image)

    assert (len(found), found[0].text) == (60, "Stickers")


@pytest.mark.parametrize("size", [(1, 1), (2, 40), (3, 9000), (9000, 3), (200, 300)])
def test_a_blank_image_of_any_shape_has_nothing(size):
    assert detect(Image.new("RGB", size, "white")) == ()


@pytest.mark.parametrize("seed", range(6))
def test_boxes_lie_in_the_image_whatever_it_shows(seed):
    random = np.random.default_rng(seed)
    size, grain = random.integers(1, 400, 2), random.integers(1, 30)
    noise = random.integers(0, 2, (size[1] // grain + 1, size[0] // grain + 1, 3), np.uint8) * 255
    image = Image.fromarray(noise).resize(size.tolist(), Image.Resampling.NEAREST)
    image.paste(phone(), (-random.integers(0, 200), -random.integers(0, 700)) if seed % 2 else (400, 400))

    found = detect(image)

    parts = [box for each in found for box in (each.box, each.text_box, each.icon_box) if box]
    assert all(boxes.inside(box, (0, 0, *image.size)) == 1 for box in parts)
    assert all(type(edge) is int for box in parts for edge in box)
