from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from screengloss.access import Access
from screengloss.admin.pages import Pages
from screengloss.models import Job, Project
from screengloss.overview import steps_of


@admin.register(Project)
class ProjectPages(Pages):
    access = Access.VETTER
    editable = True
    list_display = ["name", "slug", "created_at"]
    prepopulated_fields = {"slug": ["name"]}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_research_permission(request)

    def detail(self, request: HttpRequest, project: Any) -> HttpResponse:
        steps = steps_of(project, self.has_research_permission(request))
        return self.render(
            request,
            "staff/project.html",
            project.name,
            steps=steps,
            to_do=[link for step in steps for link in step.to_do],
            jobs=project.jobs.filter(status__in=Job.ACTIVE).order_by("pk")[:8],
            row=project,
        )
