from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from annotations.intents.showing import for_vetting
from annotations.models import Audit, Screen, Ticket
from annotations.vetting import audits, queue
from annotations.vetting.agreement import agreements
from annotations.vetting.kinds import cards_of, vetted_kinds
from annotations.vetting.submissions import flags_of, originals
from hits.models import Assignment
from hits.visits import soon_approved
from screengloss.access import Access
from screengloss.api.base import Actions, IdField, ProjectField, Resource, RowField, router


class OfProjectSerializer(serializers.Serializer):
    project = ProjectField()


class HeldSerializer(serializers.Serializer):
    have = serializers.ListField(
        child=IdField(), default=list, max_length=100, help_text="Assignments that you hold."
    )


class TakeSerializer(OfProjectSerializer, HeldSerializer):
    order = serializers.ChoiceField(list(queue.ORDERS), default="risk")
    kind = serializers.ChoiceField(list(vetted_kinds()), default="caption")
    count = serializers.IntegerField(default=1, min_value=0, max_value=20)
    audit = RowField(
        queryset=Audit.objects.all(), default=None, allow_null=True, help_text="Take from its sample."
    )


TakenSerializer = inline_serializer(
    "Taken",
    {
        "waiting": serializers.IntegerField(),
        "urgent": serializers.IntegerField(),
        "items": serializers.ListField(child=serializers.DictField()),
    },
)


class Vetting(Actions):
    access = Access.VETTER
    filter_backends = []
    pagination_class = None

    @extend_schema(request=TakeSerializer, responses=TakenSerializer)
    @action(detail=False, methods=["post"])
    def take(self, request: Request) -> Response:
        """Hold the next submissions for ten minutes, and renew the hold on those in `have`."""
        given = self.given(TakeSerializer)
        items = [_item(ticket) for ticket in queue.take(self.user, **given)]
        waiting = queue.waiting_for(self.user, given["project"], given["audit"], given["kind"]).count()
        return Response(
            {"waiting": waiting, "urgent": soon_approved(given["project"].pk).count(), "items": items}
        )

    @extend_schema(request=HeldSerializer, responses={204: None})
    @action(detail=False, methods=["post"])
    def release(self, request: Request) -> Response:
        """Let other authors have these."""
        queue.release(self.user, self.given(HeldSerializer)["have"])
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[OfProjectSerializer], responses=list[dict[str, Any]])
    @action(detail=False)
    def agreement(self, request: Request) -> Response:
        """How often second opinions match first verdicts: all authors, then each pair."""
        return Response([asdict(found) for found in agreements(self.given(OfProjectSerializer)["project"])])


def _item(ticket: Ticket) -> dict[str, Any]:
    """Nothing here tells a second opinion from a first."""
    work = Assignment.unfiltered.select_related("worker").get(pk=ticket.assignment_id)
    return {
        "assignment": work.pk,
        **{"caption": _captions, "intent": _intents}.get(ticket.kind, _cards)(work),
        "worker": work.worker
        and {"pseudonym": work.worker.pseudonym, "page": work.worker.get_absolute_url()},
        "seconds": work.seconds,
        "late": work.late,
        "passed_on": ticket.stage == Ticket.Stage.UNSURE,
        "risk": ticket.risk if ticket.ranked else None,
        "flags": flags_of(ticket),
    }


def _captions(work: Assignment) -> dict[str, Any]:
    written = originals().select_related("screen").get(assignment=work)
    return {
        "screen": _screen(written.screen),
        "high": written.high,
        "low": written.low,
        "boxes": written.boxes,
    }


def _intents(work: Assignment) -> dict[str, Any]:
    return {"intents": for_vetting(work)}


def _cards(work: Assignment) -> dict[str, Any]:
    cards = cards_of(work)
    return {"cards": [{"screen": _screen(c.screen), "heading": c.heading, "lines": c.lines} for c in cards]}


def _screen(screen: Screen) -> dict[str, Any]:
    return {
        "key": screen.key,
        "image": screen.image_url,
        "thumbnail": screen.thumbnail_url,
        "width": screen.width,
        "height": screen.height,
        "page": screen.get_absolute_url(),
    }


class AuditSerializer(serializers.ModelSerializer):
    project = ProjectField()
    target = serializers.FloatField(default=audits.DEFAULT_TARGET, min_value=0.001, max_value=0.5)
    pool = serializers.IntegerField(
        default=None, min_value=1, help_text="Chosen from the risks if not given."
    )
    standing = serializers.SerializerMethodField()

    class Meta:
        model = Audit
        fields = ["id", "project", "status", "target", "pool", "sample", "standing", "created_at"]
        read_only_fields = ["status", "sample", "created_at"]
        validators: list[Any] = []

    def get_standing(self, audit: Audit) -> dict[str, Any]:
        return asdict(audits.standing(audit))


class Audits(Resource):
    """Low-risk work accepted on the evidence of a random sample."""

    access = Access.VETTER
    queryset = Audit.objects.select_related("project")
    serializer_class = AuditSerializer

    def create(self, request: Request) -> Response:
        """Set a pool aside and draw its sample."""
        audit = audits.start(author=self.user, **self.given(AuditSerializer))
        return Response(AuditSerializer(audit).data, status.HTTP_201_CREATED)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def accept(self, request: Request, pk: str) -> Response:
        """Accept the unread rest, if the sample has passed."""
        audits.accept_rest(audit := self.get_object(), self.user)
        return Response(AuditSerializer(audit).data)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def abandon(self, request: Request, pk: str) -> Response:
        """Return the pool to the queue."""
        audits.abandon(audit := self.get_object())
        return Response(AuditSerializer(audit).data)


router.register("vetting", Vetting, basename="vetting")
router.register("audits", Audits)
