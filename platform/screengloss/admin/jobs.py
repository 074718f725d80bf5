from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern

from screengloss.admin.pages import Pages
from screengloss.jobs import control
from screengloss.models import Job


@admin.register(Job)
class JobPages(Pages):
    list_display = ["__str__", "project", "status", "message", "created_by", "created_at"]
    list_filter = ["project", "status", "kind"]
    list_related = ["project", "created_by"]

    def routes(self) -> list[URLPattern]:
        return [self.button("cancel", control.cancel), self.button("retry", control.retry)]

    def detail(self, request: HttpRequest, job: Any) -> HttpResponse:
        templates = [f"staff/jobs/{job.kind}.html", "staff/jobs/job.html"]
        return self.render(request, templates, str(job), job=job, project=job.project)
