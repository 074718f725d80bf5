"""Simulated workers, each on a connection of its own."""

import http.client
import random
import re
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from benchmarks.generated import captions

FORM = "application/x-www-form-urlencoded"
IMAGE = re.compile(rb'<img src="([^"]+)"')


class Failed(Exception):
    pass


class NoMoreWork(Exception):
    pass


class Browser:
    def __init__(self, port: int, headers: Mapping[str, str] | None = None) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self.headers = headers or {}

    def call(
        self, path: str, form: Mapping[str, object] | None = None, expect: int = 200
    ) -> tuple[bytes, str]:
        """The body, and where a redirect leads."""
        body = None if form is None else urlencode(form).encode()
        status, content, location = self.send(path, body)
        if status != expect:
            raise Failed(f"{path} answered {status}")
        return content, location

    def send(self, path: str, body: bytes | None, content_type: str = FORM) -> tuple[int, bytes, str]:
        headers = {"Content-Type": content_type, **self.headers}
        try:
            self.connection.request("GET" if body is None else "POST", path, body, headers)
            response = self.connection.getresponse()
            return response.status, response.read(), response.getheader("Location", "")
        except (OSError, http.client.HTTPException) as error:
            self.connection.close()
            raise Failed(error) from error


def caption_form(chance: random.Random) -> dict[str, str]:
    return dict(zip(("high", "low1", "low2", "low3", "low4"), captions(chance), strict=True))


class CrowdWorker:
    """Agrees, starts, and then in each cycle loads a task and submits it, which brings the next."""

    def __init__(self, port: int, link: str, seed: int, *, images: bool) -> None:
        self.browser, self.images, self.submitted = Browser(port), images, 0
        chance = random.Random(seed)
        self.answers = [caption_form(chance) for _ in range(50)]
        _, home = self.browser.call(urlsplit(link).path, {"choice": "agree", "version": 1}, 303)
        _, self.task = self.browser.call(home, {}, 303)

    def cycle(self) -> None:
        if self.task.endswith("after=none"):
            raise NoMoreWork
        image = IMAGE.search(self.browser.call(self.task)[0])
        if image is None:
            raise Failed("the task has no image")
        if self.images:
            self.browser.call(image[1].decode())
        _, self.task = self.browser.call(self.task, self.answers[self.submitted % len(self.answers)], 303)
        self.submitted += 1


@dataclass
class Load:
    seconds: float
    durations: list[float]
    errors: int

    @property
    def per_second(self) -> float:
        return round(len(self.durations) / self.seconds, 1)

    def percentile_ms(self, share: float) -> float | None:
        ordered = sorted(self.durations)
        return round(1000 * ordered[min(int(share * len(ordered)), len(ordered) - 1)], 1) if ordered else None

    def __add__(self, other: "Load") -> "Load":
        return Load(
            self.seconds + other.seconds, self.durations + other.durations, self.errors + other.errors
        )


def drive(cycles: Sequence[Callable[[], object]], going: Callable[[], bool]) -> Load:
    """Repeat each cycle in a thread of its own, with no pause."""

    def repeat(cycle: Callable[[], object]) -> Load:
        load = Load(0, [], 0)
        while going():
            started = time.perf_counter()
            try:
                cycle()
            except Failed:
                load.errors += 1
            except NoMoreWork:
                break
            else:
                load.durations.append(time.perf_counter() - started)
        return load

    started = time.perf_counter()
    with ThreadPoolExecutor(len(cycles)) as pool:
        loads = list(pool.map(repeat, cycles))
    return sum(loads, Load(time.perf_counter() - started, [], 0))


def for_seconds(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline
