from django.urls import path

from game import views

urlpatterns = [
    path("api/me", views.me, name="me"),
    path("api/games", views.games, name="games"),
    path("api/games/<uuid:uuid>", views.game, name="game"),
    path("healthz", views.health, name="health"),
]
