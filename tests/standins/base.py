"""What the stand-ins share: the server, injected faults, and the controls that play the crowd."""

import json
import random
import sys
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

MODES = ("throttle", "error", "drop", "lost", "hang", "repeat")


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes


@dataclass
class Reply:
    """An answer. Text is sent as a page and anything else as JSON."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    """Ends an operation early with the marketplace's error reply."""

    def __init__(self, reply):
        super().__init__(reply.body)
        self.reply = reply


@dataclass
class Work:
    """One participant's submission or assignment."""

    id: str
    listing: str
    participant: str
    state: str = "active"
    started: float = field(default_factory=time.time)
    submitted: float | None = None
    decided: float | None = None
    return_requested: float | None = None
    timed_out: bool = False
    answer: object = None
    message: str | None = None
    reward: int = 0
    bonuses: list = field(default_factory=list)


def page(title, content=""):
    return f'<!doctype html><html lang="en"><title>{title}</title><h1>{title}</h1>{content}</html>'


def is_loopback(url):
    return urlsplit(url).hostname in ("127.0.0.1", "localhost")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        standin = self.server.standin
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        request = Request(self.command, url.path, query, self.headers, body)
        try:
            reply = None if standin._closed.is_set() else standin._handle(request)
        except Refusal as refusal:
            reply = refusal.reply
        if reply is None:
            self.close_connection = True
            return
        if isinstance(reply.body, str):
            kind, content = "text/html; charset=utf-8", reply.body.encode()
        else:
            kind = standin._json_type
            content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Type": kind, "Content-Length": len(content), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        # Clients that time out or are killed leave before their answer.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class StandIn:
    """A marketplace on a free loopback port, serving while used as a context manager.

    The controls act on the newest published listing. Those that name a participant who has no
    work there fall back to the last listing that the participant entered.
    """

    _json_type = "application/json"
    _operations = ()

    def __init__(self):
        self.calls = []
        self.invalid = []
        self.listings = []
        self.hang_seconds = 1.5
        self.funds = 10_000_000
        self._works = []
        self._spent = 0
        self._scripted = defaultdict(deque)
        self._share = 0
        self._random = random.Random(0)
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._server = Server(("127.0.0.1", 0), Handler)
        self._server.standin = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def fail_next(self, operation, *modes):
        if operation not in self._operations or not set(modes) <= set(MODES):
            raise ValueError(f"unknown operation or mode: {operation} {modes}")
        with self._lock:
            self._scripted[operation].extend(modes)

    def fail_randomly(self, share, seed=0):
        with self._lock:
            self._share, self._random = share, random.Random(seed)

    def _call(self, operation, check, apply):
        """Run one API call under its fault, if any. None means: close without an answer."""
        with self._lock:
            self.calls.append(operation)
            check()
            mode = None
            if self._scripted[operation]:
                mode = self._scripted[operation].popleft()
            elif self._random.random() < self._share:
                mode = self._random.choice(MODES)
            if mode == "drop":
                return None
            if mode in ("throttle", "error"):
                return self._fault(mode)
            for _ in range(2 if mode == "repeat" else 1):
                try:
                    reply = apply()
                except Refusal as refusal:
                    reply = refusal.reply
            # Encoded under the lock, since the body may refer to live state.
            if not isinstance(reply.body, bytes):
                reply.body = json.dumps(reply.body).encode()
        if mode == "hang":
            self._closed.wait(self.hang_seconds)
        return None if mode == "lost" else reply

    def _works_in(self, listing_id, *states):
        return [w for w in self._works if w.listing == listing_id and (not states or w.state in states)]

    def _history(self, participant):
        works = [work for work in self._works if work.participant == participant]
        if not works:
            return []
        current = self._current()
        return [w for w in works if w.listing == current] or [
            w for w in works if w.listing == works[-1].listing
        ]

    def _latest(self, participant, *states):
        history = self._history(participant)
        if not history:
            raise LookupError(f"{participant} has not entered")
        if states and history[-1].state not in states:
            raise ValueError(f"{participant} is {history[-1].state}, not {' or '.join(states)}")
        return history[-1]

    def is_open(self):
        with self._lock:
            return self._current() is not None and self._is_open(self._current())

    def places(self):
        with self._lock:
            return self._places(self._current()) if self._current() else 0

    def free_places(self):
        with self._lock:
            return self._free(self._current()) if self._current() else 0

    def enter(self, participant, submission_id=None):
        """The arrival URL, or None if the listing is closed or full, or will not take them again."""
        with self._lock:
            listing = self._current()
            earlier = [work for work in self._works_in(listing) if work.participant == participant]
            if earlier and earlier[-1].state == "active":
                return self._arrival(earlier[-1])
            if not (self.is_open() and self.free_places() and self._admits(listing, earlier)):
                return None
            if submission_id and any(w.id == submission_id and w.state != "gone" for w in self._works):
                raise ValueError(f"{submission_id} is in use")
            work = Work(submission_id or self._new_id(), listing, participant)
            self._works.append(work)
            self._changed(work)
            return self._arrival(work)

    def submit(self, participant, code=None):
        with self._lock:
            self._submit(self._latest(participant, "active"), code)

    def abandon(self, participant, timed_out=False):
        with self._lock:
            work = self._latest(participant, *self._may_abandon)
            work.state, work.timed_out = "gone", timed_out
            self._changed(work)

    def auto_approve(self, participant):
        with self._lock:
            self._approve(self._latest(participant, "awaiting"))

    def status(self, participant):
        with self._lock:
            return self._latest(participant).state

    def submission_id(self, participant):
        with self._lock:
            return self._latest(participant).id

    def rewards(self, participant):
        with self._lock:
            return sum(work.reward for work in self._history(participant))

    def bonuses(self, participant):
        with self._lock:
            return [bonus["cents"] for work in self._history(participant) for bonus in work.bonuses]

    def message(self, participant):
        with self._lock:
            return next((w.message for w in reversed(self._history(participant)) if w.message), None)

    def spent(self):
        with self._lock:
            return self._spent

    def _submit(self, work, answer):
        work.state, work.submitted, work.answer = "awaiting", time.time(), answer
        self._changed(work)

    def _approve(self, work):
        work.reward, fee = self._price(work.listing)
        work.state, work.decided = "approved", time.time()
        self._spent += work.reward + fee
        self._changed(work)

    def _reject(self, work, message):
        work.state, work.decided, work.message = "rejected", time.time(), message
        self._changed(work)

    def _pay_bonus(self, work, cents, fee, reason=None):
        work.bonuses.append({"cents": cents, "at": time.time(), "reason": reason})
        self._spent += cents + fee
