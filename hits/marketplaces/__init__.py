"""Where workers come from. A marketplace only recruits and pays; the answers are collected here."""

from django.utils.module_loading import import_string

from hits.marketplaces.protocol import Marketplace
from screengloss.errors import Refused

# Each is imported on first use, because boto3 is slow to load.
MARKETPLACES = {
    "own": ("Own crowd", "manual.OwnCrowd"),
    "prolific": ("Prolific", "prolific.Prolific"),
    "connect": ("CloudResearch Connect", "manual.Connect"),
    "sona": ("SONA", "manual.Sona"),
    "link": ("Another service, by link", "manual.Link"),
    "mturk": ("MTurk's API (Amazon closed its own service on 2026-09-30)", "mturk.MTurk"),
}


def marketplace(name: str) -> Marketplace:
    if name not in MARKETPLACES:
        raise Refused(f"There is no marketplace called {name!r}. They are: {', '.join(MARKETPLACES)}.")
    return import_string(f"{__name__}.{MARKETPLACES[name][1]}")()
