from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from game.stats import urls as stats
from solitaire_site.accounts import urls as accounts
from solitaire_site.offline import urls as offline
from solitaire_site.pages import urls as pages
from solitaire_site.staff.views import prometheus

handler404 = "solitaire_site.pages.near_misses.not_found"

urlpatterns = [
    path("", include("game.urls")),
    path("", include(stats)),
    path("", include("game.players.urls")),
    path("", include("game.challenges.urls")),
    path("", include("pool.urls")),
    path("", include(accounts)),
    path("", include(offline)),
    path("", include(pages)),
    path("metrics", prometheus, name="metrics"),
    path("admin/", admin.site.urls),
    # Also under each language's code.
    *i18n_patterns(
        *stats.translated,
        *accounts.translated,
        *offline.translated,
        *pages.translated,
        prefix_default_language=False,
    ),
]
