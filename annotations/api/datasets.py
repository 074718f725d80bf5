from django.db.models import QuerySet
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.datasets.freezing import freeze
from annotations.intents.freezing import freeze_intents
from annotations.labels.freezing import freeze_labels
from annotations.models import Dataset, Prediction, PredictionSet
from annotations.models.datasets import all_datasets
from hits.models import Batch
from screengloss.api.base import ProjectField, Resource, RowField, router
from screengloss.errors import Refused
from screengloss.models import Source


class DatasetSerializer(serializers.ModelSerializer):
    project = ProjectField()
    sources = RowField(
        queryset=Source.objects.filter(revealed=True), many=True, write_only=True, required=False
    )
    batches = RowField(queryset=Batch.objects.all(), many=True, write_only=True, required=False)
    labels = serializers.CharField(
        write_only=True,
        required=False,
        help_text="A label set's name, to freeze it in place of the captions.",
    )

    class Meta:
        model = Dataset
        fields = [
            "id",
            "project",
            "name",
            "scheme",
            "sources",
            "batches",
            "of_intents",
            "labels",
            "label_set",
            "classes",
            "notes",
            "origin",
            "counts",
            "erased",
            "created_at",
        ]
        read_only_fields = ["label_set", "classes", "notes", "origin", "counts", "erased", "created_at"]
        extra_kwargs = {
            "name": {"required": False},
            "scheme": {"required": False},
            "of_intents": {"help_text": "Freeze the accepted intents in place of the captions."},
        }


class Datasets(Resource):
    """Accepted captions or intents, or a label set, as they stood at one moment, with their split."""

    queryset = all_datasets().select_related("project")
    serializer_class = DatasetSerializer

    def create(self, request: Request) -> Response:
        """Freeze what is accepted now."""
        given = self.given(DatasetSerializer)
        of_intents = given.pop("of_intents", False)
        if "labels" not in given:
            dataset = (freeze_intents if of_intents else freeze)(by=self.user, **given)
        elif any([given.pop("sources", None), given.pop("batches", None), of_intents]):
            raise Refused("A label set is frozen whole. Leave out `sources`, `batches` and `of_intents`.")
        else:
            dataset = freeze_labels(by=self.user, **given)
        return Response(DatasetSerializer(dataset).data, status.HTTP_201_CREATED)


class PredictionSetSerializer(serializers.ModelSerializer):
    project = ProjectField(read_only=True)

    class Meta:
        model = PredictionSet
        fields = ["id", "project", "name", "created_at"]


class PredictionSets(Resource):
    """One system's captions, written by a run or imported."""

    serializer_class = PredictionSetSerializer

    def get_queryset(self) -> QuerySet[PredictionSet]:
        return PredictionSet.objects.select_related("project")


class PredictionSerializer(serializers.ModelSerializer):
    class Meta:
        model = Prediction
        fields = ["id", "prediction_set", "screen", "beams"]


class Predictions(Resource):
    """A system's captions for one screen, best first."""

    serializer_class = PredictionSerializer
    filterset_class = None
    filterset_fields = ["prediction_set", "screen"]

    def get_queryset(self) -> QuerySet[Prediction]:
        return Prediction.objects.all()


router.register("datasets", Datasets)
router.register("prediction-sets", PredictionSets, basename="prediction-set")
router.register("predictions", Predictions, basename="prediction")
