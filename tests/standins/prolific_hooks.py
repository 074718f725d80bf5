"""Prolific's webhook secrets, subscriptions and deliveries."""

import base64
import contextlib
import hmac
import json
import random
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx

from tests.standins.base import Reply, StandIn, is_loopback
from tests.standins.prolific_rules import require

EVENT = "submission.status.change"
STATUSES = {"active": "ACTIVE", "awaiting": "AWAITING REVIEW", "approved": "APPROVED", "rejected": "REJECTED"}


def status_of(work):
    return STATUSES.get(work.state) or ("TIMED-OUT" if work.timed_out else "RETURNED")


class Webhooks(StandIn):
    def __init__(self):
        super().__init__()
        self.workspace_id = self._new_id()
        self.deliver_webhooks = False
        self.secret = None
        self.subscriptions = []
        self._handshakes = {}
        self._repeats = random.Random(0)
        self._courier = ThreadPoolExecutor(1)

    def __exit__(self, *error):
        super().__exit__(*error)
        self._courier.shutdown(cancel_futures=True)

    def _new_id(self):
        return secrets.token_hex(12)

    def notification(self, participant, event_id="e1"):
        """Headers and body of a signed delivery about the participant's present status."""
        with self._lock:
            if self.secret is None:
                raise LookupError("the workspace has no secret: call create_secret or set .secret")
            return self._signed(self._latest(participant), event_id)

    def _signed(self, work, event_id):
        event = {"event_type": EVENT, "resource_id": work.id, "status": status_of(work)}
        body = json.dumps({**event, "study_id": work.listing, "participant_id": work.participant}).encode()
        timestamp = str(int(time.time()))
        digest = hmac.digest(self.secret.encode(), timestamp.encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "X-Event-ID": event_id,
            "X-Prolific-Request-Timestamp": timestamp,
            "X-Prolific-Request-Signature": base64.b64encode(digest).decode(),
        }
        return headers, body

    def _announce(self, work):
        if not self.deliver_webhooks or self._closed.is_set():
            return
        for hook in self.subscriptions:
            target = hook["target_url"]
            if (
                hook["is_enabled"]
                and hook["event_type"] == EVENT
                and urlsplit(target).hostname == "127.0.0.1"
            ):
                delivery = self._signed(work, self._new_id())
                for _ in range(2 if self._repeats.random() < 0.25 else 1):
                    self._courier.submit(self._deliver, target, *delivery)

    def _deliver(self, target, headers, body):
        # Failed deliveries are not retried, which leaves them to the client's polling.
        with contextlib.suppress(httpx.HTTPError):
            httpx.post(target, headers=headers, content=body, timeout=5, trust_env=False)

    def _check_workspace(self, workspace_id):
        require(workspace_id == self.workspace_id, "Workspace not found.", 404)

    def _secret_view(self):
        return {"id": self.workspace_id[::-1], "value": self.secret, "workspace_id": self.workspace_id}

    def _op_secrets(self, request, body):
        self._check_workspace(request.query.get("workspace_id"))
        return Reply({"results": [self._secret_view()] if self.secret else []})

    def _op_create_secret(self, request, body):
        self._check_workspace(body.get("workspace_id"))
        self.secret = secrets.token_urlsafe(32)
        return Reply(self._secret_view(), 201)

    def _op_subscriptions(self, request, body):
        self._check_workspace(request.query.get("workspace_id", self.workspace_id))
        everything = request.query.get("is_enabled", "true").lower() == "false"
        hooks = [hook for hook in self.subscriptions if everything or hook["is_enabled"]]
        return Reply({"results": hooks})

    def _op_subscribe(self, request, body):
        self._check_workspace(body.get("workspace_id"))
        require(self.secret, "Create a secret for the workspace first.")
        target = body["target_url"]
        require(target.startswith("https://") or is_loopback(target), {"target_url": ["Must use HTTPS."]})
        hook = {**body, "id": self._new_id(), "is_enabled": False}
        self.subscriptions.append(hook)
        handshake = self._handshakes[hook["id"]] = secrets.token_urlsafe(16)
        # The OpenAPI file describes this answer as a list, unlike every other creation: serve both.
        return Reply({**hook, "results": [hook]}, 201, {"X-Hook-Secret": handshake})

    def _op_confirm_subscription(self, request, body, hook_id):
        hook = next((hook for hook in self.subscriptions if hook["id"] == hook_id), None)
        require(hook, "Subscription not found.", 404)
        require(body.get("secret") == self._handshakes[hook_id], {"secret": ["Does not match."]})
        hook["is_enabled"] = True
        return Reply(hook)
