from django.urls import path

from pool import views

urlpatterns = [path("api/pool", views.active_deals, name="api-pool")]
