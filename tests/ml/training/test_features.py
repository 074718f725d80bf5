import threading
from dataclasses import replace

import pytest

torch = pytest.importorskip("torch")

from ml.training.encoders import FrozenEncoder  # noqa: E402
from ml.training.features import FeatureCache  # noqa: E402
from ml.training.pretrained import find_source  # noqa: E402
from ml.training.progress import Tracker, TrainingError  # noqa: E402
from tests.ml.captioning import toy  # noqa: E402

pytestmark = pytest.mark.usefixtures("cpu")
SCREENS = toy.screens("train", 6)


def features(home, screens=SCREENS, *, name="untrained:test_resnet", image_size=64, grid_size=2):
    encoder = FrozenEncoder(find_source(name), image_size, grid_size, torch.device("cpu"))
    return FeatureCache(encoder, home).features(screens, Tracker(toy.ignore, "cpu"))


def watched(screens, opened):
    def watch(screen):
        return replace(screen, open_image=lambda: opened.append(screen.key) or screen.open_image())

    return [watch(screen) for screen in screens]


def test_an_image_is_encoded_once_however_many_screens_and_runs_use_it(tmp_path):
    opened = []
    twins = watched([SCREENS[0], SCREENS[0], SCREENS[1]], opened)

    first, second = (features(tmp_path, twins).batch(range(3)) for _ in range(2))

    assert opened == ["train-0", "train-1"]
    assert torch.equal(first, second)
    assert [torch.equal(first[0], other) for other in first[1:]] == [True, False]


@pytest.mark.parametrize("change", [{"name": "untrained:test_byobnet"}, {"image_size": 96}, {"grid_size": 4}])
def test_another_encoder_does_not_reuse_them(change, tmp_path):
    opened = []
    features(tmp_path)

    features(tmp_path, watched(SCREENS, opened), **change)

    assert len(opened) == len(SCREENS)


def test_a_truncated_file_is_made_again(tmp_path):
    before = features(tmp_path).batch(range(6))
    victim = next(tmp_path.rglob("*.safetensors"))
    victim.write_bytes(victim.read_bytes()[:-10])

    assert torch.equal(features(tmp_path).batch(range(6)), before)


def test_features_beyond_the_memory_limit_are_read_from_disk(tmp_path, monkeypatch):
    everything = features(tmp_path).batch(range(6))
    monkeypatch.setattr("ml.training.features.MEMORY_BYTES", 2 * everything[0].half().nbytes)
    bounded = features(tmp_path)

    assert torch.equal(bounded.batch(range(6)), everything)
    for path in tmp_path.rglob("*.safetensors"):
        path.unlink()
    assert torch.equal(bounded.batch([0, 1]), everything[:2])
    with pytest.raises(TrainingError, match="cache was cleared"):
        bounded.batch([2])


def test_an_image_without_a_hash_is_hashed(tmp_path):
    unhashed = [replace(screen, image_hash=None) for screen in SCREENS]

    assert torch.equal(features(tmp_path / "a", unhashed).batch(range(6)), features(tmp_path).batch(range(6)))


def test_a_screen_without_its_image_is_named(tmp_path):
    with pytest.raises(TrainingError, match="train-0 has no image"):
        features(tmp_path, [replace(SCREENS[0], open_image=None)])
    with pytest.raises(TrainingError, match="train-0 cannot be opened"):
        features(tmp_path, [replace(SCREENS[0], open_image=(tmp_path / "gone.png").open)])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("untrained:no_such_net", "cannot be used"),
        ("./no/such/folder", "no encoder folder"),
        ("not a name", "neither a folder nor a hub name"),
    ],
)
def test_a_bad_encoder_is_explained(name, message, tmp_path):
    with pytest.raises(TrainingError, match=message):
        features(tmp_path, name=name)


def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch):
    def offline(*args):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)

    with pytest.raises(
        TrainingError, match=r"'lab/encoder' could not be downloaded.*set encoder to a folder"
    ):
        features(tmp_path, name="lab/encoder")


def test_a_run_can_be_cancelled_during_a_download(tmp_path, monkeypatch, every_report):
    started, finish = threading.Event(), threading.Event()
    monkeypatch.setattr("ml.training.pretrained._download", lambda name: started.set() or finish.wait(30))

    def cancel(progress):
        if started.is_set():
            raise toy.Cancelled

    with pytest.raises(toy.Cancelled):
        toy.train("sat", tmp_path, encoder="lab/encoder", report=cancel)
    finish.set()
