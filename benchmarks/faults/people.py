"""Workers, authors and a researcher, who keep trying through faults and note what the site acknowledged."""

import csv
import io
import itertools
import json
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any
from urllib.parse import urlencode, urlsplit

from benchmarks.load import FORM, IMAGE, Browser, Failed, caption_form
from tests.standins.prolific import Prolific

RETRY_SECONDS = 3  # as on the task page
BONUS = 17
TASK = re.compile(r"/(\d+)/$")
CONSENT = {"choice": "agree", "version": 1}


class Abandoned(Exception):
    """The drill is over."""


@dataclass
class Records:
    """What people were told had been saved. The audit holds the site to it."""

    answers: dict[int, tuple[str, str]] = field(default_factory=dict)  # by assignment: who, and what
    verdicts: dict[int, str] = field(default_factory=dict)
    participants: list[str] = field(default_factory=list)  # who handed in on Prolific
    bonuses: list[int] = field(default_factory=list)  # visits
    files: dict[int, dict[str, int]] = field(default_factory=dict)  # what each payment file gave whom
    imported: int = 0
    failures: list[int] = field(default_factory=list)  # statuses, with 0 for no answer
    last: dict[str, float] = field(default_factory=dict)  # when the latest success of each kind was sent
    leaving: threading.Event = field(default_factory=threading.Event)  # finish the visit, and go
    over: threading.Event = field(default_factory=threading.Event)


class Person:
    def __init__(self, port: int, records: Records, token: str = "") -> None:
        self.browser = Browser(port, {"Authorization": f"Token {token}"} if token else {})
        self.records, self.sent_at = records, 0.0

    def insist(self, path: str, body: bytes | None = None, kind: str = FORM) -> tuple[int, bytes, str]:
        for tried in itertools.count():
            self.sent_at = time.monotonic()
            try:
                answer = self.browser.send(path, body, kind)
            except Failed:
                if not tried:
                    continue  # a browser does this unseen, when a kept connection has been closed
                answer = 0, b"", ""
            if 0 < answer[0] < 500 and answer[0] != 429:
                return answer
            self.records.failures.append(answer[0])
            self.pause(RETRY_SECONDS)
        raise AssertionError

    def pause(self, seconds: float) -> None:
        if self.records.over.wait(seconds):
            raise Abandoned

    def api(self, path: str, body: object = None, allowed: int = 0) -> Any:
        content = None if body is None else json.dumps(body).encode()
        status, answer, _ = self.insist(f"/api/{path}", content, "application/json")
        if status >= 400 and status != allowed:
            raise Failed(f"{path} answered {status}: {answer[:300]!r}")
        return json.loads(answer)


class Worker(Person):
    def __init__(self, port: int, records: Records, seed: int, think: float) -> None:
        super().__init__(port, records)
        self.chance, self.think = random.Random(seed), think

    def in_own_crowd(self, name: str, link: str) -> None:
        self._work(name, link, stops=True)

    def on_prolific(self, names: Iterator[str], market: Prolific) -> None:
        """One participant after another."""
        while not self.records.leaving.is_set():
            if not (address := market.enter(name := next(names))):
                self.pause(1)
                continue
            last_page = self.insist(self._work(name, address, stops=False))[1].decode()
            market.submit(name, re.findall(r"cc=(\w+)", last_page)[0])
            self.records.participants.append(name)

    def _work(self, name: str, address: str, *, stops: bool) -> str:
        home = self._post(urlsplit(address)._replace(scheme="", netloc="").geturl(), CONSENT)
        page = self._post(home, {})
        while task := TASK.search(page):
            self.insist(IMAGE.findall(self.insist(page)[1])[0].decode())
            leaving = self.records.leaving.wait(self.think * self.chance.uniform(0.5, 1.5))
            form = caption_form(self.chance)
            page = self._post(page, form | {"action": "finish" if leaving and stops else "next"})
            self.records.answers[int(task[1])] = name, form["high"]
            self.records.last["answers"] = self.sent_at
        return page

    def _post(self, path: str, form: Mapping[str, object]) -> str:
        status, _, location = self.insist(path, urlencode(form).encode())
        if status != 303:
            raise Failed(f"A worker's form was answered with {status}")
        return location


class Author(Person):
    def vet(self) -> None:
        """Discards a tenth, which republishes those HITs."""
        while True:
            items = self.api("vetting/take/", {"project": "study", "count": 5, "order": "oldest"})["items"]
            for pk in (item["assignment"] for item in items):
                verdict = "accept" if pk % 10 else "discard"
                # 409 means that an earlier try arrived, and its answer did not.
                if "id" in self.api(f"assignments/{pk}/vet/", {"verdict": verdict}, allowed=409):
                    self.records.verdicts[pk] = verdict
                    self.records.last["verdicts"] = self.sent_at
            self.pause(0 if len(items) == 5 else 1)


class Researcher(Person):
    def publish(self, marketplace: str, **terms: object) -> int:
        draft = {"project": "study", "marketplace": marketplace, "listing": {"grace_hours": 0}, **terms}
        batch = self.api("caption-batches/", draft)
        self._confirm(f"batches/{batch['id']}/publish/", {})
        return int(batch["id"])

    def keep_paying(self, prolific_batch: int, own_batch: int) -> None:
        for turn in itertools.count():
            if self.records.leaving.wait(2):
                return
            ended = self.api(f"visits/?batch={prolific_batch}&remote=approved&limit=1000")["results"]
            if visit := next((row["id"] for row in ended if row["id"] not in self.records.bonuses), None):
                bonus = {"visit": visit, "amount": BONUS, "message": "Thank you", "key": f"thanks-{visit}"}
                self._confirm("payouts/", bonus | {"raise_budget": True})
                self.records.bonuses.append(visit)
            if turn % 3 == 0:
                self.pay_by_file(own_batch)

    def pay_by_file(self, batch: int) -> None:
        self.api("payment-files/", {"batch": batch}, allowed=409)
        for file in self.api(f"payment-files/?batch={batch}&limit=1000")["results"]:
            if not file["paid_at"]:
                path = f"payment-files/{file['id']}"
                rows = csv.DictReader(
                    io.StringIO(self.insist(f"/api/{path}/download/")[1].decode("utf-8-sig"))
                )
                if file["id"] in self.records.files:
                    raise Failed("A payment file that was marked paid is unpaid again")
                self.records.files[file["id"]] = Counter(
                    {row["participant"]: int(100 * Decimal(row["amount"])) for row in rows}
                )
                self.api(f"{path}/paid/", {}, allowed=409)

    def start_import(self, count: int) -> int:
        """Uploads that many new results, and gives the job."""
        first, self.records.imported = self.records.imported, self.records.imported + count
        rows = (
            {
                "screen": f"s{n}",
                "assignment": f"a{n}",
                "status": "accepted",
                "high": f"This screen is page {n}.",
            }
            for n in range(first, first + count)
        )
        lines = [
            *("--part", 'Content-Disposition: form-data; name="project"', "", "archive"),
            *("--part", 'Content-Disposition: form-data; name="files"; filename="results.jsonl"', ""),
            *("\n".join(map(json.dumps, rows)), "--part--", ""),
        ]
        answer = self.insist(
            "/api/imports/", "\r\n".join(lines).encode(), "multipart/form-data; boundary=part"
        )
        return int(json.loads(answer[1])["id"])

    def _confirm(self, path: str, body: dict[str, object]) -> None:
        self.api(path, body | {"total": self.api(path, body, allowed=409)["total"]})
