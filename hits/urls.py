from django.urls import path, register_converter
from django.urls.converters import IntConverter

from hits.views import account, joining, working


class RowNumber(IntConverter):
    regex = "[0-9]{1,18}"  # more would overflow the database's integers


register_converter(RowNumber, "number")

app_name = "work"
urlpatterns = [
    path("<str:token>/<number:assignment_id>/", working.task, name="task"),
    path("<str:token>/<number:assignment_id>/media/<number:position>", working.media, name="media"),
    path("join/<str:token>/", joining.join, name="join"),
    path("arrive/<str:token>/", joining.arrive, name="arrive"),
    path("account/<str:token>/", account.account, name="account"),
    path("<str:token>/", working.visit_page, name="visit"),
]
