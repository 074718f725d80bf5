from screengloss.errors import Refused
from screengloss.models import Project


def find_project(slug: str) -> Project:
    if project := Project.objects.filter(slug=slug).first():
        return project
    known = ", ".join(Project.objects.values_list("slug", flat=True)[:20])
    hint = f"The projects are: {known}." if known else "import_data creates one."
    raise Refused(f"There is no project called {slug!r}. {hint}")
