"""Locating on an upload, as the page and the API do it."""

from dataclasses import asdict
from typing import Any

from django.core.files import File

from ml.inference import client
from ml.locating.choosing import Choice
from screengloss.errors import Refused


def locate_upload(
    image: File, choice: Choice, *, intent: str, audio: File | None, most: int
) -> dict[str, Any]:
    """Nothing is stored. The inference process remembers what it read of the last few screens."""
    if bool(intent) == bool(audio):
        raise Refused("Give the intent either as text or as a recording.")
    options = {"choice": asdict(choice), "intent": intent, "most": most}
    return dict(client.call("locate", options, client.read_uploads([image, audio] if audio else [image])))
