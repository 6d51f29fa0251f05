from django.urls import path
from django.views.generic import TemplateView

TABLES = {"play": "", "daily": "daily/", "turn-3": "turn-3/"}

urlpatterns = [
    path(route, TemplateView.as_view(template_name="play.html"), {"mode": mode}, name=mode)
    for mode, route in TABLES.items()
]
