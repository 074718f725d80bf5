"""The loop on a task that is not captioning: fitting a line, with scripted validation scores."""

import pytest

torch = pytest.importorskip("torch")

from ml.training.checkpoints import snapshot  # noqa: E402
from ml.training.loop import fit, plan_batches  # noqa: E402
from ml.training.progress import Tracker, TrainingError  # noqa: E402
from ml.training.settings import LoopConfig  # noqa: E402

pytestmark = pytest.mark.usefixtures("cpu")


class Line:
    chosen_by = "val_score"
    graphable = False
    lengths = [1] * 4

    def __init__(self, scores=(), slope=2.0):
        self.model = torch.nn.Linear(1, 1, bias=False)
        torch.nn.init.zeros_(self.model.weight)
        self.scores, self.slope, self.weights = iter(scores), slope, []

    def batch(self, items):
        return (torch.tensor(items, dtype=torch.float)[:, None] + 1,)

    def loss(self, batch):
        error = (self.model(batch[0]) - self.slope * batch[0]).square().mean()
        return error, error

    def validate(self, pulse):
        self.weights.append(self.model.weight.item())
        score = next(self.scores, None)
        return {} if score is None else {"val_score": score}


def run(task, folder, identity="line", **settings):
    config = LoopConfig(**{"epochs": 6, "batch_size": 2, "min_steps": 0, "patience": 2} | settings)
    fit(task, config, seed=-1, identity=identity, folder=folder, tracker=Tracker(lambda _: None, "cpu"))


@pytest.mark.parametrize(
    ("scores", "settings", "epochs", "kept"),
    [
        pytest.param([1, 3, 2, 3, 9, 9], {}, 4, 2, id="patience runs out"),
        pytest.param([1, 3, 2, 2, 2, 2], {"patience": 0}, 6, 2, id="endless patience"),
        pytest.param([9, 1, 2, 3, 1, 1], {"min_steps": 6}, 6, 4, id="early luck is ignored"),
        pytest.param([9, 1, 1, 1, 1, 1], {"min_steps": 100}, 6, 6, id="too short to choose"),
        pytest.param([], {}, 6, 6, id="no validation"),
    ],
)
def test_validation_decides_when_to_stop_and_what_to_keep(scores, settings, epochs, kept, tmp_path):
    task = Line(scores)

    run(task, tmp_path, **settings)

    assert len(task.weights) == epochs
    assert task.model.weight.item() == task.weights[kept - 1]


def test_a_diverged_run_says_what_to_lower(tmp_path):
    with pytest.raises(TrainingError, match="Lower learning_rate"):
        run(Line(slope=float("inf")), tmp_path)


def test_another_runs_checkpoint_is_refused(tmp_path):
    run(Line(), tmp_path, checkpoint_seconds=0)

    with pytest.raises(TrainingError, match="other data, settings or seed"):
        run(Line(), tmp_path, identity="another line")


def test_every_epoch_has_each_item_once_in_a_new_order():
    first, second = (plan_batches([n % 7 for n in range(50)], 4, seed=0, epoch=epoch) for epoch in (0, 1))

    assert sorted(item for batch in first for item in batch) == list(range(50))
    assert sorted(map(len, first)) == [2] + [4] * 12
    assert first != second


def test_frozen_and_tied_weights_stay_out_of_checkpoints():
    model = torch.nn.Sequential(*(torch.nn.Linear(2, 2, bias=False) for _ in range(3)))
    model[0].requires_grad_(False)
    model[2].weight = model[1].weight

    assert list(snapshot(model)) == ["1.weight"]
