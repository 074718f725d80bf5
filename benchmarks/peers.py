"""What the crowd's path is compared with, each on the product's own web server."""

import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from benchmarks.generated import write_results
from benchmarks.load import Browser, Failed, caption_form, for_seconds
from benchmarks.site import Site, free_port, installation
from screengloss.serving.processes import web_command

ROOT = Path(__file__).parents[1]
CSRF_TOKEN = "t" * 32
Cycles = list[Callable[[], object]]


def signed_in(session: str) -> dict[str, str]:
    return {"Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}


@contextmanager
def floor(database_url: str, tasks: int, workers: int) -> Iterator[Cycles]:
    def cycle(browser: Browser) -> None:
        browser.call(f"/{random.randint(1, tasks)}", {"high": "This screen lets the user sign in."})

    with (
        _installed(sys.executable, "benchmarks.floor", database_url) as site,
        _serving(site, site.run(tasks, workers).split()) as browsers,
    ):
        yield [partial(cycle, browser) for browser in browsers]


@contextmanager
def turkle(python: str, database_url: str, tasks: int, workers: int) -> Iterator[tuple[Cycles, dict]]:
    """Its cycle claims a task, loads its page and frame, and submits. It serves no screenshot."""
    answer = caption_form(random.Random(0))

    def cycle(browser: Browser) -> None:
        _, task = browser.call(f"/batch/{batch}/accept_next_task/", expect=302)
        frame = re.search(rb'src="(/task/[^"?]+)', browser.call(task)[0])
        if frame is None:
            raise Failed("the task has no frame")
        browser.call(frame[1].decode())
        browser.call(task, answer, 302)

    with _installed(python, "benchmarks.turkle_peer", database_url) as site:
        figures = json.loads(site.run(write_results(site.home / "results.csv", tasks), workers))
        batch = figures.pop("batch")
        with _serving(site, figures.pop("sessions")) as browsers:
            yield [partial(cycle, browser) for browser in browsers], figures


def _installed(python: str, module: str, database_url: str):
    return installation(database_url, {"PYTHONPATH": f"{ROOT}:{ROOT / 'platform'}"}, [python, "-m", module])


@contextmanager
def _serving(site: Site, sessions: list[str]) -> Iterator[list[Browser]]:
    (python, _, module), port = site.command, free_port()
    line = [python, *web_command("127.0.0.1", port, f"{module}:application")[1:]]
    with subprocess.Popen(line, env=site.environment, stderr=subprocess.DEVNULL) as server:
        try:
            waiting = for_seconds(60)
            while waiting():
                with suppress(Failed):
                    Browser(port).send("/none", None)
                    break
                time.sleep(0.2)
            yield [Browser(port, signed_in(session)) for session in sessions]
        finally:
            server.terminate()
