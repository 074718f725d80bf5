from django.apps import AppConfig
from django.contrib.admin.apps import SimpleAdminConfig


class PlatformConfig(AppConfig):
    name = "screengloss"
    verbose_name = "Study"


class AdminConfig(SimpleAdminConfig):
    """The URL module loads the admin's pages, so commands start without them."""

    default_site = "screengloss.admin.site.Site"


class SchemaConfig(AppConfig):
    """drf-spectacular's templates and command, without the start-up cost of its system check."""

    name = "drf_spectacular"
