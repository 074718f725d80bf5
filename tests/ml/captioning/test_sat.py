import os
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ml.captioning import registry
from ml.captioning.examples import Splits
from ml.training.progress import TrainingError
from tests.ml.captioning import toy

pytestmark = pytest.mark.usefixtures("cpu")

# Dies between writing its fifth checkpoint and renaming it, in the middle of the second epoch.
KILLED_RUN = """
import os, pathlib, signal, stat, sys, torch
from tests.ml.captioning import toy

torch.set_num_threads(1)
saves = []
def fsync(descriptor):
    if stat.S_ISREG(os.fstat(descriptor).st_mode):
        saves.append(descriptor)
    if len(saves) == 5:
        os.kill(os.getpid(), signal.SIGKILL)
os.fsync = fsync
toy.train("sat", pathlib.Path(sys.argv[1]), checkpoint_seconds=0)
"""


def test_attention_has_a_grid_for_each_word_that_follows_the_screen(tmp_path):
    captioner = toy.train("sat", tmp_path, toy.splits(train=36), epochs=30)
    top, bottom = toy.splits().test[:2]

    seen = captioner.attend(top)

    assert seen.caption == captioner.predict([top], toy.ignore)[0][0] == "A red button is at the top."
    assert seen.words == ["a", "red", "button", "is", "at", "the", "top"]
    assert np.shape(seen.grids) == (7, 2, 2)
    assert np.sum(seen.grids, axis=(1, 2)) == pytest.approx(1, abs=1e-5)
    assert not np.allclose(seen.grids, captioner.attend(bottom).grids, atol=0.01)


def test_a_killed_run_resumes_to_the_same_bytes(tmp_path, every_report):
    killed = subprocess.run(
        [sys.executable, "-c", KILLED_RUN, tmp_path],
        cwd=Path(registry.__file__).parents[2],
        env=os.environ | {"CUDA_VISIBLE_DEVICES": ""},
    )
    assert killed.returncode == -signal.SIGKILL
    assert list((tmp_path / "run").glob("*.partial"))

    reports = []
    toy.train("sat", tmp_path, checkpoint_seconds=0, report=reports.append)
    toy.train("sat", tmp_path, checkpoint_seconds=0, run="unbroken")

    assert next(r.message for r in reports if r.message.startswith("Epoch")) == "Epoch 2 of at most 3"
    assert sorted(path.name for path in (tmp_path / "run").iterdir()) == ["model.json", "weights.safetensors"]
    for path in (tmp_path / "run").iterdir():
        assert path.read_bytes() == (tmp_path / "unbroken" / path.name).read_bytes()


def test_the_kept_weights_are_those_that_scored_best_on_validation(tmp_path):
    reports = []
    captioner = toy.train("sat", tmp_path, epochs=8, report=reports.append)

    best = max(point["val_cider_d"] for point in reports[-1].curve)
    assert toy.cider_d(captioner, toy.splits().val) == pytest.approx(best)


def test_a_screen_gets_the_same_beams_alone_and_in_a_batch(tmp_path):
    captioner = toy.train("sat", tmp_path)
    test = toy.splits().test

    together = captioner.predict(test, toy.ignore)

    assert together == [captioner.predict([example], toy.ignore)[0] for example in test]
    assert all(len(set(beams)) == 3 for beams in together)


def test_a_second_run_needs_no_images(tmp_path):
    data = toy.splits()
    toy.train("sat", tmp_path, data)
    unopenable = [replace(example, open_image=None) for example in data.train]

    toy.train("sat", tmp_path, Splits(unopenable, [], []), run="second", hidden_size=8)


def test_long_captions_and_rare_words_are_cut_and_never_written(tmp_path):
    captioner = toy.train("sat", tmp_path, max_words=4, vocabulary_size=2)

    written = [beam for beams in captioner.predict(toy.splits().test, toy.ignore) for beam in beams]

    assert all(1 <= len(beam.split()) <= 4 for beam in written)
    assert {word for beam in written for word in beam.lower().strip(".").split()} <= {"a", "button"}


def test_captions_of_punctuation_alone_are_refused(tmp_path):
    dots = [replace(example, captions=("...",)) for example in toy.splits().train]

    with pytest.raises(TrainingError, match="no words"):
        toy.train("sat", tmp_path, Splits(dots, [], []))


def test_damaged_weights_are_named(tmp_path):
    toy.train("sat", tmp_path)
    (tmp_path / "run" / "weights.safetensors").write_bytes(b"half a file")

    with pytest.raises(TrainingError, match=r"weights\.safetensors is missing or damaged"):
        registry.load(tmp_path / "run", cache=tmp_path / "cache")


def test_a_model_refuses_an_encoder_that_changed_under_it(tmp_path, torch):
    from timm import create_model
    from timm.models._hub import save_for_hf

    def save_encoder():
        save_for_hf(create_model("test_resnet"), tmp_path / "encoder", safe_serialization=True)

    save_encoder()
    toy.train("sat", tmp_path, encoder=str(tmp_path / "encoder"))
    registry.load(tmp_path / "run", cache=tmp_path / "cache")
    save_encoder()

    with pytest.raises(TrainingError, match="has changed since"):
        registry.load(tmp_path / "run", cache=tmp_path / "cache")
