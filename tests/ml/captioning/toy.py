"""A toy task that cannot be done blind: say the colour of a button and where it is."""

import hashlib
import io
import itertools
import random

from PIL import Image, ImageDraw

from ml.captioning import registry
from ml.captioning.examples import Example, Splits
from ml.metrics.captions import score_captions

COLOURS = ["red", "green", "blue"]
PLACES = {"top": 0, "bottom": 44}

# Settings that train each model in a moment. A new model must add its own to pass the contract.
QUICK = {
    "constant": {},
    "sat": {
        "encoder": "untrained:test_resnet",
        "image_size": 64,
        "grid_size": 2,
        "embedding_size": 32,
        "hidden_size": 32,
        "attention_size": 16,
        "learning_rate": 0.01,
        "batch_size": 6,
        "epochs": 3,
        "min_steps": 0,
    },
}


def example(key, image, *captions):
    data = image if isinstance(image, bytes) else png(image)
    return Example(key, captions, hashlib.sha256(data).hexdigest(), lambda: io.BytesIO(data))


def png(image):
    stream = io.BytesIO()
    image.save(stream, "PNG")
    return stream.getvalue()


def screens(name, count):
    jitter = random.Random(name)
    kinds = itertools.cycle(itertools.product(COLOURS, PLACES))
    examples = []
    for number, (colour, place) in enumerate(itertools.islice(kinds, count)):
        image = Image.new("RGB", (48, 64), (jitter.randint(245, 255),) * 3)
        left = jitter.randint(0, 6)
        ImageDraw.Draw(image).rectangle((left, PLACES[place], left + 40, PLACES[place] + 20), fill=colour)
        examples.append(example(f"{name}-{number}", image, f"A {colour} button is at the {place}."))
    return examples


def splits(train=18, val=6, test=6):
    return Splits(screens("train", train), screens("val", val), screens("test", test))


def ignore(progress):
    pass


def train(name, home, data=None, *, run="run", seed=0, report=ignore, **overrides):
    config = registry.make_config(name, QUICK[name] | overrides)
    return registry.train(
        name, config, data or splits(), seed=seed, folder=home / run, cache=home / "cache", report=report
    )


def cider_d(captioner, examples):
    written = captioner.predict(examples, ignore)
    candidates = {e.key: beams[0] for e, beams in zip(examples, written, strict=True)}
    return score_captions(candidates, {e.key: e.captions for e in examples}).corpus["cider_d"]


class Cancelled(Exception):
    pass
