"""One training loop in several processes, with a GPU each.

The caller starts them and only watches, so a run with several GPUs is queued, followed, cancelled and
resumed like any other. The first process leads: it validates, writes the files and sends the news.
"""

import json
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor, nn

from ml.training.devices import pick_device
from ml.training.progress import Progress, Tracker, TrainingError
from ml.training.steps import Batch, Loss
from screengloss.drafts import replacing

if TYPE_CHECKING:
    from ml.training.loop import Loop

LOOP, NEWS, ERROR, MEETING = "loop.pt", "news.json", "error.txt", "meeting"
LONGEST_VALIDATION = timedelta(hours=12)  # the others wait for the leader this long
SECONDS_BETWEEN_LOOKS = 0.2


class Team:
    """The processes that share a run. This base is one process alone."""

    leads = True

    def share(self, items: list[int]) -> list[int]:
        return items

    def shared_loss(self, model: nn.Module, loss: Loss) -> Loss:
        """A loss whose gradients are averaged over the team."""
        return loss

    def mean(self, value: Tensor) -> Tensor:
        return value

    def agree(self, figures: dict[str, float]) -> dict[str, float]:
        """The leader's figures, so that all stop together."""
        return figures


class AcceleratedTeam(Team):
    def __init__(self, meeting: Path) -> None:
        from accelerate import Accelerator, DistributedDataParallelKwargs

        on_cuda = pick_device().type == "cuda"
        self._rank, self._size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
        # Meeting in a file needs no port, which others could reach or might already hold.
        torch.distributed.init_process_group(
            "nccl" if on_cuda else "gloo", meeting.as_uri(), LONGEST_VALIDATION, self._size, self._rank
        )
        # A batch without pictures, say, leaves some weights unused.
        options = DistributedDataParallelKwargs(find_unused_parameters=True)
        self.accelerator = Accelerator(cpu=not on_cuda, kwargs_handlers=[options])
        self.leads = self.accelerator.is_main_process

    def share(self, items: list[int]) -> list[int]:
        # Every process must take part in every step, even when the last batch is too small to go round.
        return items[self._rank % len(items) :: self._size]

    def shared_loss(self, model: nn.Module, loss: Loss) -> Loss:
        shared: Loss = self.accelerator.prepare_model(_LossAsForward(model, loss))
        return shared

    def mean(self, value: Tensor) -> Tensor:
        mean: Tensor = self.accelerator.reduce(value, "sum") / self._size
        return mean

    def agree(self, figures: dict[str, float]) -> dict[str, float]:
        agreed = [figures]
        torch.distributed.broadcast_object_list(agreed)
        return agreed[0]


class _LossAsForward(nn.Module):
    """Gradients are shared only for what runs inside a module's `forward`."""

    def __init__(self, model: nn.Module, loss: Loss) -> None:
        super().__init__()
        self.model, self._loss = model, loss

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        return self._loss(batch)


def run_in_processes(loop: "Loop", count: int, tracker: Tracker) -> None:
    device = next(loop.task.model.parameters()).device
    if device.type == "cuda" and count > (cards := torch.cuda.device_count()):
        raise TrainingError(f"Each process needs a GPU, and there are {cards}. Lower processes.")
    with ExitStack() as stack:
        room = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="screengloss-")))
        try:
            torch.save(loop, room / LOOP)
        except (AttributeError, TypeError, pickle.PicklingError) as error:
            raise TrainingError(
                "This model cannot train in several processes. Set processes to 1."
            ) from error
        # The leader needs the first card's memory.
        loop.task.model.cpu()
        torch.cuda.empty_cache()
        processes = []
        for rank in range(count):
            processes.append(stack.enter_context(_start(rank, count, room, device)))
            stack.callback(processes[-1].kill)
        _watch(processes, room, tracker)
    loop.task.model.to(device)


def _start(rank: int, count: int, room: Path, device: torch.device) -> subprocess.Popen[bytes]:
    settings = {
        "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
        "NCCL_SOCKET_IFNAME": "lo",
        **os.environ,
        **dict.fromkeys(["RANK", "LOCAL_RANK"], str(rank)),
        **dict.fromkeys(["WORLD_SIZE", "LOCAL_WORLD_SIZE"], str(count)),
        "MASTER_ADDR": "127.0.0.1",  # accelerate wants one, though nothing listens there
        "OMP_NUM_THREADS": str(max(1, torch.get_num_threads() // count)),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    if device.type == "cpu":
        settings["CUDA_VISIBLE_DEVICES"] = ""
    command = [sys.executable, "-m", __name__, str(room)]
    # Nothing may be added to the caller's standard output, which can be a JSON document.
    return subprocess.Popen(command, env=settings, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)


def _watch(processes: list[subprocess.Popen[bytes]], room: Path, tracker: Tracker) -> None:
    while True:
        codes = [process.poll() for process in processes]
        if (room / ERROR).exists():
            raise TrainingError((room / ERROR).read_text(encoding="utf-8"))
        if failed := next(filter(None, codes), None):
            raise TrainingError(
                f"A training process ended with status {failed}. If the machine ran out of memory, "
                "lower processes or batch_size; otherwise the log says why."
            )
        if (room / NEWS).exists():
            news = Progress(**json.loads((room / NEWS).read_bytes()))
            tracker.curve = news.curve
            tracker.update(news.fraction, news.message)
        if None not in codes:
            return
        tracker.pulse()
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _work(room: Path) -> None:
    threading.Thread(target=_end_with_the_caller, daemon=True).start()
    team = AcceleratedTeam(room / MEETING)

    def report(progress: Progress) -> None:
        if team.leads:
            with replacing(room / NEWS, durable=False) as path:
                path.write_text(json.dumps(asdict(progress)))

    tracker = Tracker(report, pick_device().type)
    tracker.begin("Training", until=1.0)
    # Unpickled, but the caller has just written it, in a folder that only this user can open.
    loop = torch.load(room / LOOP, weights_only=False, map_location=_place)
    try:
        loop.run(tracker, team)
    except TrainingError as error:
        with replacing(room / ERROR, durable=False) as path:
            path.write_text(str(error), encoding="utf-8")
    else:
        team.accelerator.end_training()


def _place(storage: Any, was_on: str) -> Any:
    """What was on the caller's card goes to this process's own."""
    return storage if was_on == "cpu" else storage.cuda()


def _end_with_the_caller() -> None:
    """The pipe closes however the caller ends, and a killed caller must leave no card in use."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    _work(Path(sys.argv[1]))
