from django.urls import path, re_path

from pool import views

urlpatterns = [
    path("api/pool", views.active_deals, name="api-pool"),
    path("api/pool/single-pass", views.active_deals, {"redeals": 0}, name="api-single-pass-pool"),
    path("api/pool/sample", views.sample, name="api-sample"),
    path("api/pool/coach-wins", views.coach_wins, name="api-coach-wins"),
    path("api/collections", views.collections, name="api-collections"),
    re_path(r"^api/tasks/(?P<year>[0-9]{4})-(?P<month>[0-9]{2})$", views.month_of_tasks),
]
