from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest, HttpResponse


class ProxyMiddleware:
    """Takes the caller's address and scheme from the proxy's headers, and from nobody else's."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        meta, has_https = request.META, settings.PUBLIC_URL.startswith("https:")
        if _is_proxy(meta.setdefault("REMOTE_ADDR", ""), has_https):
            # The proxy appends the address that it saw. The caller wrote whatever comes before.
            forwarded = meta.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
            meta["REMOTE_ADDR"] = _caller(forwarded[:64]) or meta["REMOTE_ADDR"]
            if has_https and meta.get("HTTP_X_FORWARDED_PROTO") != "http":
                meta["wsgi.url_scheme"] = "https"
        return self.get_response(request)


def caller(request: HttpRequest) -> str:
    """The address that lockouts and rate limits count by."""
    return _caller(request.META.get("REMOTE_ADDR", "")) or "0.0.0.0"


@lru_cache(maxsize=4096)
def _caller(written: str) -> str | None:
    try:
        address = ip_address(written)
    except ValueError:
        return None
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return str(address)
    # One household has a whole /64 to choose from.
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False).network_address)


@lru_cache(maxsize=256)
def _is_proxy(peer: str, has_https: bool) -> bool:
    # The web server cannot speak HTTPS, so with it a private peer is the proxy. Without, it may be a worker.
    address = ip_address(_caller(peer) or "0.0.0.0")
    return address.is_loopback or (has_https and address.is_private)
