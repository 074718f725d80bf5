"""HTTP calls to Prolific. Nothing here retries: the caller knows which calls may be repeated."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Any

import httpx
from django.conf import settings

from hits.marketplaces.protocol import Declined, Unavailable, Uncertain

PAGE_SIZE = 100


class Missing(Declined):
    pass


@cache
def _client() -> httpx.Client:
    return httpx.Client()


def send(method: str, path: str, body: Any = None, **query: Any) -> httpx.Response:
    token = settings.PROLIFIC_API_TOKEN
    if not (token and settings.PROLIFIC_PROJECT_ID):
        raise Unavailable("Set PROLIFIC_API_TOKEN and PROLIFIC_PROJECT_ID in the server's environment.")
    try:
        response = _client().request(
            method,
            f"{settings.PROLIFIC_API_URL}/api/v1/{path}/",
            json=body,
            params=query,
            headers={"Authorization": f"Token {token}"},
            timeout=settings.MARKETPLACE_TIMEOUT,
        )
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.LocalProtocolError):
        raise Unavailable("Prolific cannot be reached.") from None
    except httpx.HTTPError as error:
        raise Uncertain(f"Prolific did not answer ({type(error).__name__}).") from None
    if response.is_success:
        return response
    status = response.status_code
    if status in (401, 429):
        raise Unavailable(
            "Prolific is throttling calls." if status == 429 else "Prolific refuses PROLIFIC_API_TOKEN."
        )
    failure = Missing if status == 404 else Declined if 400 <= status < 500 and status != 408 else Uncertain
    raise failure(f"Prolific answered {status}: {response.text.replace(token, '[token]')[:400]}")


def call(method: str, path: str, body: Any = None, **query: Any) -> Any:
    try:
        return send(method, path, body, **query).json()
    except ValueError:
        raise Uncertain("Prolific's answer is not JSON.") from None


def pages(path: str, **query: Any) -> Iterator[dict[str, Any]]:
    """Every result. The link to the next page is undocumented, so the end is also found without it."""
    for number in count(1):
        try:
            page = call("GET", path, **query, page=number, page_size=PAGE_SIZE)
        except Missing:
            if number == 1:
                raise
            return
        yield from page["results"]
        following = page.get("_links", {}).get("next")
        if not page["results"] or (following and not following.get("href")):
            return


def workspace() -> str:
    return call("GET", f"projects/{settings.PROLIFIC_PROJECT_ID}")["workspace"]
