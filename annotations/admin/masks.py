"""A project's masks at a glance, and the editor of one screen's."""

import json
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from rest_framework.serializers import Serializer

from annotations.api.intents import MasksSerializer
from annotations.formats.values import BadValue, parse_json
from annotations.intents import masks
from annotations.models import Mosaic, Screen
from annotations.models.intents import picture_url
from annotations.screens.choosing import usable
from annotations.screens.elements import boxed_elements
from annotations.screens.framing import targets
from screengloss.admin.pages import Pages
from screengloss.errors import Refused
from screengloss.jobs.kinds import KINDS
from screengloss.models import Project
from screengloss.values import whole_number


def gallery(pages: Pages, request: Any, project: Project) -> HttpResponse:
    if request.method == "POST":
        return redirect(masks.propose(project, by=request.user) or request.get_full_path())
    screens = usable(project)
    page = Paginator(screens, 48).get_page(request.GET.get("page"))
    shown = {mosaic.screen_id: mosaic for mosaic in masks.current(screen.pk for screen in page)}
    every = masks.current(screens)
    looked_at, bare = every.count(), every.filter(boxes=[]).count()
    return pages.render(
        request,
        "staff/intents/mosaics.html",
        "Masks",
        project=project,
        page=page,
        screens=[(screen, shown.get(screen.pk)) for screen in page],
        figures={"screens with masks": looked_at - bare, "with nothing to hide": bare},
        unread=page.paginator.count - looked_at,
    )


def editor(pages: Pages, request: Any, screen: Screen) -> HttpResponse:
    if not screen.image_hash:
        raise Http404
    if "from_pixels" in request.POST:
        return redirect(
            masks.propose(screen.project, [screen.pk], from_pixels=True, by=request.user) or request.path
        )
    if request.method == "POST":
        masks.set_masks(screen, posted_json(request, "boxes", MasksSerializer), request.user)
        messages.success(request, f"The masks of {screen} are saved.")
        return redirect(
            "admin:annotations_screen_masks", whole_number(request.POST.get("then", "")) or screen.pk
        )
    mosaic = masks.current([screen.pk]).first()
    texts = [e for e in boxed_elements(screen.pk, screen.width, screen.height) if "text" in e]
    return pages.render(
        request,
        "staff/intents/masks.html",
        f"Masks of {screen}",
        screen=screen,
        project=screen.project,
        mosaic=mosaic,
        boxes=json.dumps(mosaic.boxes if mosaic else []),
        targets=targets(texts),
        masked_url=mosaic and mosaic.boxes and picture_url(screen, mosaic.pk),
        following=usable(screen.project_id).filter(pk__gt=screen.pk).values_list("pk", flat=True).first(),
        from_pixels=masks.PIXEL_JOB in KINDS and not (mosaic and mosaic.origin == Mosaic.Origin.DRAWN),
    )


def posted_json(request: Any, name: str, checker: type[Serializer]) -> Any:
    """A field that a page's script fills with what the API takes under the same name."""
    try:
        checked = checker(data={name: parse_json(request.POST.get(name, ""))})
    except BadValue:
        checked = None
    if not (checked and checked.is_valid()):
        raise Refused(f"The page sent {name} that cannot be read. Reload it, and try again.")
    return checked.validated_data[name]
