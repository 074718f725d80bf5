"""Independent pieces of work, one on each core."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

import torch

from ml.training.progress import Tracker

Piece = TypeVar("Piece")
Result = TypeVar("Result")
Pulse = Callable[[], None]

MOST_AT_ONCE = 8  # each holds its own activations


class _Abandoned(Exception):
    pass


def side_by_side(
    work: Callable[[Piece, Pulse], Result],
    pieces: Sequence[Piece],
    device: torch.device,
    tracker: Tracker,
    message: str,
) -> list[Result]:
    """Without gradients, as the tracker's current stage. `work` calls its pulse often, to allow a cancel.

    A decoder's steps are too small to share among cores: two threads on one piece are hardly faster than one.
    """
    cores, abandoned = torch.get_num_threads(), Event()
    at_once = min(cores, len(pieces), MOST_AT_ONCE) if device.type == "cpu" else 1

    def pulse() -> None:
        if abandoned.is_set():
            raise _Abandoned

    results = []
    if at_once <= 1:
        for done, piece in enumerate(pieces):
            tracker.update(done / len(pieces), message)
            results.append(torch.no_grad()(work)(piece, tracker.pulse))
        return results
    pool = ThreadPoolExecutor(at_once, initializer=_use_cores, initargs=(cores // at_once,))
    try:
        for done, future in enumerate([pool.submit(torch.no_grad()(work), piece, pulse) for piece in pieces]):
            tracker.update(done / len(pieces), message)
            while not wait([future], timeout=0.2).done:
                tracker.pulse()
            results.append(future.result())
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(cores)  # also the number that threads started later take
    return results


def _use_cores(count: int) -> None:
    torch.get_num_threads()  # a thread's first call would otherwise replace the count with the default
    torch.set_num_threads(count)
