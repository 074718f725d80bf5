"""Finding the area to tap."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.api.intents import BoxField
from ml.locating.choosing import choose
from ml.locating.limits import AUDIO_SECONDS, MOST_AREAS
from ml.locating.misses import FAILURES
from ml.locating.uploads import locate_upload
from ml.models import TargetScore
from ml.targeting.examples import BEST_FEW, LONGEST_INTENT
from ml.targeting.registry import DEFAULT, MODELS
from screengloss.api.base import Actions, IdField, router


class LocatingSerializer(serializers.Serializer):
    image = serializers.FileField(help_text="A PNG, JPEG, WebP, GIF or BMP screenshot.")
    intent = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_INTENT)
    audio = serializers.FileField(
        required=False, help_text=f"In place of `intent`: up to {AUDIO_SECONDS} seconds of English speech."
    )
    run = IdField(required=False, help_text="A finished targeting run. By default, a model as it ships.")
    model = serializers.ChoiceField(list(MODELS), required=False, help_text=f"By default, `{DEFAULT}`.")
    most = serializers.IntegerField(
        default=BEST_FEW, min_value=1, max_value=MOST_AREAS, help_text="Areas to give, the best included."
    )


class AreaSerializer(serializers.Serializer):
    box = BoxField()
    score = serializers.FloatField(min_value=0, max_value=1)
    kind = serializers.CharField(allow_blank=True)
    label = serializers.CharField(allow_blank=True, help_text="Its text, or its icon's name.")  # type: ignore[assignment]
    reason = serializers.CharField(allow_blank=True)


class LocatedSerializer(AreaSerializer):
    intent = serializers.CharField(help_text="As it was typed or heard.")
    fits = serializers.BooleanField(help_text="False if probably nothing serves the intent.")
    alternatives = AreaSerializer(many=True)
    size = serializers.ListField(child=serializers.IntegerField(), min_length=2, max_length=2)
    model = serializers.CharField()
    run = serializers.IntegerField(allow_null=True)


class TargetScoreSerializer(serializers.ModelSerializer):
    class Meta:
        model = TargetScore
        fields = ["split", "values", "untrained"]


class MissQuerySerializer(serializers.Serializer):
    split = serializers.ChoiceField(["test", "val"], default="test")
    failed = serializers.ChoiceField(FAILURES, required=False)
    offset = serializers.IntegerField(default=0, min_value=0)
    limit = serializers.IntegerField(default=100, min_value=1, max_value=1000)


class MissSerializer(serializers.Serializer):
    id = serializers.CharField(source="case.id")
    intent = serializers.CharField(source="case.intent")
    screen = serializers.IntegerField(source="case.screen")
    subset = serializers.CharField(source="case.subset")
    target = BoxField(source="case.box")
    given = BoxField(allow_null=True)
    label = serializers.CharField(allow_blank=True)  # type: ignore[assignment]
    score = serializers.FloatField()
    fits = serializers.BooleanField()
    failed = serializers.ChoiceField(FAILURES)
    place = serializers.IntegerField(
        allow_null=True, help_text=f"The target's, if among the best {MOST_AREAS}."
    )


class MissesSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = MissSerializer(many=True)


class Locating(Actions):
    parser_classes = [MultiPartParser]
    pagination_class = None
    filter_backends = []

    @extend_schema(request=LocatingSerializer, responses={200: LocatedSerializer})
    def create(self, request: Request) -> Response:
        """The best area for an intent, and the runners-up. A recent screenshot is not read again."""
        asked = self.given(LocatingSerializer)
        choice = choose(asked.get("run"), asked.get("model", ""))
        said = {"intent": asked["intent"], "audio": asked.get("audio")}
        return Response(locate_upload(asked["image"], choice, most=asked["most"], **said))


router.register("locate", Locating, basename="locate")
