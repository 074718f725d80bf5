import threading
import time

import pytest

torch = pytest.importorskip("torch")

from ml.training.progress import Tracker  # noqa: E402
from ml.training.threads import side_by_side  # noqa: E402

CPU = torch.device("cpu")


@pytest.fixture(autouse=True)
def two_cores():
    before = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    assert torch.get_num_threads() == 2
    torch.set_num_threads(before)


def test_pieces_run_at_once_on_a_core_each_and_keep_their_order():
    together = threading.Barrier(2, timeout=20)

    def work(piece, pulse):
        together.wait()
        return piece, torch.get_num_threads(), torch.is_grad_enabled()

    results = side_by_side(work, range(6), CPU, Tracker(lambda progress: None, "cpu"), "")

    assert results == [(piece, 1, False) for piece in range(6)]


def test_a_cancel_stops_the_pieces_in_hand_and_starts_no_more():
    started = []

    def work(piece, pulse):
        started.append(piece)
        while True:
            pulse()
            time.sleep(0.01)

    def cancel(progress):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        side_by_side(work, range(50), CPU, Tracker(cancel, "cpu"), "")
    assert len(started) <= 4
