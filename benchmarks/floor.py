"""The floor: a bare Django view with session authentication, one SELECT and one INSERT.

Run as a module, it makes its tables and prints a session key for each simulated worker.
"""

import sys
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import connection, models
from django.http import HttpResponse
from django.urls import path

from screengloss.settings import DATABASES

settings.configure(
    SECRET_KEY="used only by this benchmark",
    ALLOWED_HOSTS=["127.0.0.1"],
    DATABASES=DATABASES,
    DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "django.contrib.sessions"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    ROOT_URLCONF=__name__,
)
django.setup()


class Task(models.Model):
    image = models.TextField()

    class Meta:
        app_label = "floor"

    def __str__(self) -> str:
        return self.image


class Answer(models.Model):
    task = models.ForeignKey(Task, models.CASCADE)
    user = models.IntegerField()
    text = models.TextField()

    class Meta:
        app_label = "floor"

    def __str__(self) -> str:
        return self.text


def answer(request: Any, task: int) -> HttpResponse:
    if not request.user.is_authenticated:
        return HttpResponse(status=403)
    Answer.objects.create(task=Task.objects.get(pk=task), user=request.user.pk, text=request.POST["high"])
    return HttpResponse("ok")


def prepare(tasks: int, workers: int) -> None:
    from django.contrib.auth.models import User  # only after `django.setup`
    from django.test import Client

    call_command("migrate", verbosity=0)
    with connection.schema_editor() as editor:
        editor.create_model(Task)
        editor.create_model(Answer)
    Task.objects.bulk_create((Task(image=f"{number}.png") for number in range(tasks)), batch_size=5000)
    for number in range(workers):
        client = Client()
        client.force_login(User.objects.create(username=f"floor-{number}"))
        print(client.session.session_key)


urlpatterns = [path("<int:task>", answer)]
application = get_wsgi_application()

if __name__ == "__main__":
    prepare(*map(int, sys.argv[1:]))
