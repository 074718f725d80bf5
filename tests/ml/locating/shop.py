"""Screens whose controls are known, and a model that matches words, to test what surrounds models."""

from collections import Counter

import numpy as np

from ml.perception.candidates import Candidate
from ml.targeting.examples import Area
from ml.targeting.screens import Screen, ScreenLocator
from ml.training.runs import Trained
from tests.study import write_image

BOXES = {
    "menu": (10, 10, 50, 40),
    "search": (150, 10, 190, 40),
    "basket": (10, 350, 90, 390),
    "help": (110, 350, 190, 390),
}
UNDETECTED = (60, 150, 140, 200)
BLANK = 255  # the shade of a screen with nothing on it
readings = Counter()


def read_screen(image):
    readings[shade := image.getpixel((0, 0))[0]] += 1
    found = () if shade == BLANK else tuple(Candidate(box, "text", name) for name, box in BOXES.items())
    return Screen(image.size, found, np.zeros((len(found), 1), np.float32))


class WordMatcher(ScreenLocator):
    """It learns that an intent's last word stands for its target."""

    def __init__(self, cache, learned):
        super().__init__(cache)
        self.learned = learned

    def prepare(self, screen):
        return screen.candidates

    def rank(self, candidates, intent, most):
        words = {self.learned.get(word, word) for word in intent.lower().split()}
        areas = [
            Area(c.box, 0.9 if c.text in words else 0.02, c.kind, c.text, f"Compared with “{intent}”.")
            for c in candidates
        ]
        areas.sort(key=lambda area: -area.score)
        return areas[:most], areas[0].score > 0.5


class Ear:
    def transcribe(self, samples):
        return "Open my basket"


def untrained(config, cache):
    return WordMatcher(cache, {})


def load(config, learned, folder, cache):
    return WordMatcher(cache, learned)


def train(run):
    names = {box: name for name, box in BOXES.items()}
    learned = {case.intent.split()[-1]: names[case.box] for case in run.train if case.box in names}
    return Trained(WordMatcher(run.cache, learned), learned, [], "cpu")


def rows(folder):
    """On each test screen the untrained model gets 1 of 4 right, and the trained one 2."""
    asked = [
        ("I want to search", BOXES["search"], "direct", True),
        ("Show my trolley", BOXES["basket"], "indirect", True),
        ("I am <b>lost</b>", BOXES["help"], "indirect", False),
        ("Enlarge the photo", UNDETECTED, "indirect", True),
    ]
    return [
        {
            "id": f"{shade}-{number}",
            "image": write_image(folder / f"{shade}.png", shade).name,
            "app": f"app{shade}",
            "split": split,
            "intent": intent,
            "intent_type": intent_type,
            "box": box,
        }
        for shade, split in enumerate(["train", "val", "test", "test"])
        for number, (intent, box, intent_type, taught) in enumerate(asked)
        if taught or split != "train"
    ]
