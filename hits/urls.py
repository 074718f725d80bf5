from django.urls import path

from hits.views import joining, working

app_name = "work"
urlpatterns = [
    path("<str:token>/<int:assignment_id>/", working.task, name="task"),
    path("<str:token>/<int:assignment_id>/media/<int:position>", working.media, name="media"),
    path("join/<str:token>/", joining.join, name="join"),
    path("<str:token>/", working.visit_page, name="visit"),
]
