from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from screengloss.access import Access
from screengloss.api.resources import JobSerializer
from screengloss.serving.processes import PROCESSES
from screengloss.status.report import current_status


class StatusProblemSerializer(serializers.Serializer):
    what = serializers.CharField()
    remedy = serializers.CharField()
    path = serializers.CharField(allow_blank=True, help_text="Of the page that deals with it, if any.")


class StatusProcessSerializer(serializers.Serializer):
    name = serializers.ChoiceField(list(PROCESSES))
    host = serializers.CharField(allow_blank=True)
    seen_at = serializers.DateTimeField(allow_null=True)
    alive = serializers.BooleanField()


class StatusQueueSerializer(serializers.Serializer):
    name = serializers.CharField()
    waiting = serializers.IntegerField()
    running = serializers.IntegerField()
    oldest_wait_seconds = serializers.IntegerField(allow_null=True)


class StatusJobsSerializer(serializers.Serializer):
    running = JobSerializer(many=True)
    stuck = JobSerializer(many=True)
    waiting = JobSerializer(many=True, help_text="The oldest few.")
    failed = JobSerializer(many=True, help_text="The latest few of the past week.")


class StatusDiskSerializer(serializers.Serializer):
    host = serializers.CharField()
    free_bytes = serializers.IntegerField()
    total_bytes = serializers.IntegerField()


class SiteStatusSerializer(serializers.Serializer):
    ok = serializers.BooleanField()
    problems = StatusProblemSerializer(many=True)
    processes = StatusProcessSerializer(many=True)
    broker_reachable = serializers.BooleanField()
    swept_at = serializers.DateTimeField(allow_null=True)
    queues = StatusQueueSerializer(many=True)
    jobs = StatusJobsSerializer()
    disks = StatusDiskSerializer(many=True)


class SiteStatus(APIView):
    access = Access.RESEARCHER

    @extend_schema(responses=SiteStatusSerializer)
    def get(self, request: Request) -> Response:
        """The site's processes, queues, jobs and disks, and what is wrong."""
        return Response(SiteStatusSerializer(current_status()).data)
