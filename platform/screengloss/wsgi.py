import atexit
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "screengloss.settings")
application = get_wsgi_application()

from screengloss.status.heartbeats import keep_beating  # noqa: E402 (it needs the models)

keep_beating("web")
# Granian does not wait for requests whose caller has left, and panics if Python shuts down under them.
atexit.register(os._exit, 0)
