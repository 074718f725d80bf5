from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from hits.models import Listing
from screengloss.access import Access, allow


@allow(Access.WORKER)
@csrf_exempt
@require_POST
def prolific(request: HttpRequest) -> HttpResponse:
    from hits.marketplaces.prolific_webhooks import is_signed  # loads an HTTP client

    if not is_signed(request.headers, request.body):
        return HttpResponse(status=403)
    live = Listing.objects.filter(batch__marketplace="prolific", sync_at__isnull=False, failed_syncs=0)
    live.update(sync_at=timezone.now())
    return HttpResponse("ok")


urlpatterns = [path("prolific/", prolific, name="prolific_webhook")]
