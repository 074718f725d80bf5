"""Prolific's notifications. They only say when to look, so repeats and their order cannot matter."""

import base64
import hmac
from collections.abc import Mapping

from django.conf import settings
from django.core.cache import cache
from django.urls import reverse

from hits.marketplaces.prolific_api import call, send, workspace
from hits.marketplaces.protocol import MarketplaceError

EVENT = "submission.status.change"
SECRET_SECONDS = 300


def subscribe() -> None:
    space, target = workspace(), settings.PUBLIC_URL + reverse("prolific_webhook")
    # Making a secret replaces the workspace's, which another program may be using.
    if not _secrets(space):
        call("POST", "hooks/secrets", {"workspace_id": space})
    existing = call("GET", "hooks/subscriptions", workspace_id=space)["results"]
    if any((s["event_type"], s["target_url"]) == (EVENT, target) and s.get("is_enabled") for s in existing):
        return
    made = send(
        "POST", "hooks/subscriptions", {"workspace_id": space, "event_type": EVENT, "target_url": target}
    )
    answer = made.json()
    subscription = answer.get("results", [answer])[0]["id"]
    call("POST", f"hooks/subscriptions/{subscription}", {"secret": made.headers["X-Hook-Secret"]})


def is_signed(headers: Mapping[str, str], body: bytes) -> bool:
    signed = headers.get("X-Prolific-Request-Timestamp", "").encode() + body
    given = headers.get("X-Prolific-Request-Signature", "").encode()
    secrets = cache.get_or_set("prolific-secrets", _current_secrets, SECRET_SECONDS) or []
    return any(
        hmac.compare_digest(base64.b64encode(hmac.digest(s.encode(), signed, "sha256")), given)
        for s in secrets
    )


def _current_secrets() -> list[str]:
    try:
        return _secrets(workspace())
    except MarketplaceError:
        return []  # polling covers what is missed


def _secrets(space: str) -> list[str]:
    return [secret["value"] for secret in call("GET", "hooks/secrets", workspace_id=space)["results"]]
