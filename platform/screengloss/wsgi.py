import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "screengloss.settings")
application = get_wsgi_application()

from screengloss.status.heartbeats import keep_beating  # noqa: E402 (it needs the models)

keep_beating("web")
