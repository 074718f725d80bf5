"""From an image and its lines of text to candidates."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from PIL import Image

from ml.perception import boxes
from ml.perception.detection import bars
from ml.perception.detection.blocks import blocks_of
from ml.perception.detection.candidate import Candidate
from ml.perception.detection.choosing import likeliest, padded
from ml.perception.detection.cues import with_cues
from ml.perception.detection.fields import on_lines, on_plates
from ml.perception.detection.joining import as_icon, as_text, labelled, with_context
from ml.perception.detection.marks import marks_of
from ml.perception.detection.page import Page
from ml.perception.detection.phrases import phrases_of
from ml.perception.detection.pictures import drawings_of, photographs_of
from ml.perception.detection.plates import plates_of
from ml.perception.elements import PixelBox
from ml.perception.ocr import Reading


def candidates_of(image: Image.Image, readings: Sequence[Reading]) -> tuple[Candidate, ...]:
    page = Page(image, readings)
    with ThreadPoolExecutor(1) as helper:  # OpenCV lets go of the interpreter's lock
        finding_plates = helper.submit(plates_of, page)
        keyboard = bars.keyboard_top(page, readings)
        phrases = phrases_of(page, readings, keyboard)
        words = [phrase.box for phrase in phrases]
        pictures = photographs_of(page, words)
    plates = finding_plates.result()
    frames = [plate.box for plate in plates if any(boxes.inside(box, plate.box) > 0.7 for box in words)]
    clarities = {mark.box: mark.clarity for mark in marks_of(page, words, frames, pictures)}
    top, bottom = bars.content_top(page, readings), bars.content_bottom(page, list(clarities), words)

    def is_the_apps(box: PixelBox) -> bool:
        return top < boxes.centre(box)[1] < bottom

    texts = [as_text(page, block) for block in blocks_of(page, [p for p in phrases if is_the_apps(p.box)])]
    icons = [as_icon(page, box, plates) for box in clarities if is_the_apps(box)]
    icons += [
        Candidate(box, "picture", icon_box=box)
        for box in (*pictures, *drawings_of(page, [*words, *pictures]))
        if is_the_apps(box) and not any(boxes.inside(box, icon.box) > 0.5 for icon in icons)
    ]
    found = labelled(page, icons, texts, top)
    found = on_lines(page, on_plates(page, found, [plate for plate in plates if is_the_apps(plate.box)]))
    found = likeliest(page, with_cues(page, found, top, bottom, keyboard), clarities)
    found = [_on_the_image(padded(page, each), page, image) for each in with_context(page, found)]
    return tuple(sorted(found, key=lambda each: (each.box[1], each.box[0])))


def _on_the_image(each: Candidate, page: Page, image: Image.Image) -> Candidate:
    def enlarged(box: PixelBox) -> PixelBox:
        left, top, right, bottom = boxes.scaled(
            page.clipped(box), image.width / page.width, image.height / page.height
        )
        return int(left), int(top), min(image.width, math.ceil(right)), min(image.height, math.ceil(bottom))

    return replace(
        each,
        box=enlarged(each.box),
        text_box=each.text_box and enlarged(each.text_box),
        icon_box=each.icon_box and enlarged(each.icon_box),
        text_height=round(each.text_height / page.scale),
    )
