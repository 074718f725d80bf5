from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django_filters import BooleanFilter, CharFilter
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.api.publishing import ScreensSerializer
from annotations.formats.intents import MOST_MASKS
from annotations.intents import masks
from annotations.intents.defaults import MOST_INTENTS
from annotations.intents.mosaics import as_shown
from annotations.intents.publishing import publish_intents
from annotations.models import Intent, Mosaic, Screen
from annotations.screens import files
from hits.api.batches import BatchSerializer
from screengloss.access import Access
from screengloss.api.base import Actions, IdField, InProject, ProjectField, Resource, RowField, router

LARGEST_SIDE = 10**6


class BoxField(serializers.ListField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", "Left, top, right and bottom, in pixels of the image.")
        side = serializers.IntegerField(min_value=-LARGEST_SIDE, max_value=LARGEST_SIDE)
        options.update(child=side, min_length=4, max_length=4)
        super().__init__(**options)


class IntentBatchSerializer(ScreensSerializer):
    three_pages = serializers.BooleanField(
        required=False, help_text="Workers first guess with the button labels hidden, and rate their guesses."
    )
    fewest_intents = serializers.IntegerField(required=False, min_value=1, max_value=MOST_INTENTS)
    unasked = serializers.BooleanField(
        required=False, help_text="Only screens with no accepted or waiting intents."
    )

    class Meta(ScreensSerializer.Meta):
        fields = [*ScreensSerializer.Meta.fields, "three_pages", "fewest_intents", "unasked"]


class IntentBatches(Actions):
    parser_classes = [JSONParser]
    serializer_class = IntentBatchSerializer

    @extend_schema(responses={201: BatchSerializer})
    def create(self, request: Request) -> Response:
        """Publish a batch that collects intents. Answers 409 while masks are being proposed for it."""
        batch, notes = publish_intents(by=self.user, **self.given(IntentBatchSerializer))
        return Response(BatchSerializer(batch).data | {"notes": notes}, status.HTTP_201_CREATED)


class IntentSerializer(serializers.ModelSerializer):
    intent = serializers.CharField(source="text", allow_blank=True)
    box = serializers.ListField(child=serializers.IntegerField(), help_text="Left, top, right and bottom.")

    class Meta:
        model = Intent
        fields = [
            *("id", "key", "screen", "assignment", "status", "intent", "box", "subset", "rating", "mosaic"),
            *("kind", "intent_type", "platform", "language", "corrected_by"),
        ]


class IntentFilter(InProject):
    class Meta:
        model = Intent
        fields = ["screen", "assignment", "status", "subset"]


class Intents(Resource):
    """What somebody would want on a screen, and where to tap. A corrected one stays, as `replaced`."""

    access = Access.VETTER
    serializer_class = IntentSerializer
    filterset_class = IntentFilter

    def get_queryset(self) -> QuerySet[Intent]:
        return Intent.objects.all()

    @extend_schema(responses={(200, "image/*"): bytes})
    @action(detail=True)
    def image(self, request: Request, pk: str) -> HttpResponseBase:
        """What its writer saw: for a guess, the masked screen."""
        intent = self.get_object()
        shown = as_shown(intent.screen, intent.mosaic_id)
        return files.image_response(shown.image_hash, shown.image_format)


class MasksSerializer(serializers.Serializer):
    boxes = serializers.ListField(child=BoxField(), max_length=MOST_MASKS, help_text="Empty to hide nothing.")


class MosaicSerializer(MasksSerializer, serializers.ModelSerializer):
    screen = RowField(queryset=Screen.objects.all())

    class Meta:
        model = Mosaic
        fields = ["id", "screen", "boxes", "origin", "drawn_by", "created_at"]
        read_only_fields = ["origin", "drawn_by", "created_at"]


class MosaicFilter(InProject):
    project = CharFilter(field_name="screen__project__slug", help_text="A project's slug.")
    current = BooleanFilter(method="only_current", help_text="Only those that a new batch would use.")

    class Meta:
        model = Mosaic
        fields = ["screen"]

    def only_current(self, rows: QuerySet[Mosaic], name: str, wanted: bool) -> QuerySet[Mosaic]:
        return rows.filter(pk__in=masks.current(Screen.objects.all())) if wanted else rows


class ProposalSerializer(serializers.Serializer):
    project = ProjectField()
    screens = serializers.ListField(
        child=IdField(), required=False, allow_empty=False, help_text="By default all."
    )
    from_pixels = serializers.BooleanField(
        required=False,
        help_text="Replace earlier proposals, and read the pixels even where there is a hierarchy.",
    )


class ProposedSerializer(serializers.Serializer):
    job = serializers.IntegerField(allow_null=True, help_text="It reads the screens that have no hierarchy.")


class Masks(Resource):
    """Each version of the boxes that hide a screen's button labels. A version never changes."""

    parser_classes = [JSONParser]
    serializer_class = MosaicSerializer
    filterset_class = MosaicFilter

    def get_queryset(self) -> QuerySet[Mosaic]:
        return Mosaic.objects.all()

    def create(self, request: Request) -> Response:
        """Set a screen's masks, for batches that are published from now on."""
        mosaic = masks.set_masks(by=self.user, **self.given(MosaicSerializer))
        return Response(MosaicSerializer(mosaic).data, status.HTTP_201_CREATED)

    @extend_schema(request=ProposalSerializer, responses=ProposedSerializer)
    @action(detail=False, methods=["post"])
    def propose(self, request: Request) -> Response:
        """Propose masks for screens that have none. Those from hierarchies are there when this answers."""
        job = masks.propose(by=self.user, **self.given(ProposalSerializer))
        return Response({"job": job and job.pk})

    @extend_schema(responses={(200, "image/png"): bytes})
    @action(detail=True)
    def image(self, request: Request, pk: str) -> HttpResponseBase:
        """The screen with these masks."""
        mosaic = self.get_object()
        shown = as_shown(mosaic.screen, mosaic.pk)
        return files.image_response(shown.image_hash, shown.image_format)


router.register("intent-batches", IntentBatches, basename="intent-batch")
router.register("intents", Intents, basename="intent")
router.register("masks", Masks, basename="masks")
