from decimal import Decimal

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.captions.defaults import TEXTS
from annotations.captions.publishing import AMOUNTS, TERMS, publish_captions
from annotations.models import Split
from hits import listings
from hits.api.batches import BatchSerializer
from hits.marketplaces import MARKETPLACES
from hits.models import Batch, Listing
from screengloss.api.base import Actions, IdField, ProjectField, RowField, router


class ListingTermsSerializer(serializers.ModelSerializer):
    budget = serializers.DecimalField(
        12, 2, required=False, help_text="With fees. By default the cost and a quarter more."
    )
    target_hourly = serializers.DecimalField(8, 2, required=False)

    class Meta:
        model = Listing
        fields = [*listings.TERMS, *AMOUNTS]


class CaptionBatchSerializer(serializers.ModelSerializer):
    project = ProjectField()
    screens = serializers.ListField(child=IdField(), required=False, allow_empty=False)
    app = serializers.CharField(required=False)
    category = serializers.CharField(required=False)
    split = serializers.ChoiceField(Split.values, required=False)
    undescribed = serializers.BooleanField(required=False)
    sample = serializers.IntegerField(required=False, min_value=1)
    seed = serializers.IntegerField(required=False)
    reward = serializers.DecimalField(
        8, 2, min_value=Decimal(0), required=False, help_text="For each HIT, such as 0.25."
    )
    qualifier = RowField(queryset=Batch.objects.all(), required=False, allow_null=True)
    marketplace = serializers.ChoiceField(list(MARKETPLACES), required=False)
    listing = ListingTermsSerializer(required=False)
    draft = serializers.BooleanField(required=False)

    class Meta:
        model = Batch
        fields = [
            "project",
            "screens",
            "app",
            "category",
            "split",
            "undescribed",
            "sample",
            "seed",
            "reward",
            "draft",
            "listing",
            *TERMS,
        ]
        extra_kwargs = {name: {"required": False} for name in (*TEXTS, "contact")}


class CaptionBatches(Actions):
    parser_classes = [JSONParser]
    serializer_class = CaptionBatchSerializer

    @extend_schema(responses={201: BatchSerializer})
    def create(self, request: Request) -> Response:
        """Publish a batch. Only `project` is needed. Paid work stays a draft until `batches/ID/publish`."""
        given = self.given(CaptionBatchSerializer)
        listing = given.pop("listing", {})
        batch = publish_captions(by=self.user, **given, **listing)
        return Response(BatchSerializer(batch).data, status.HTTP_201_CREATED)


router.register("caption-batches", CaptionBatches, basename="caption-batch")
