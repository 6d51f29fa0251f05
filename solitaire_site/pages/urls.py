from django.urls import path
from django.views.generic import TemplateView

from solitaire_site.pages import views
from solitaire_site.pages.public import TABLES, TEXT_PAGES

translated = [
    *(
        path(route, TemplateView.as_view(template_name=f"play/modes/{mode}.html"), name=mode)
        for mode, route in TABLES.items()
    ),
    *(path(f"{name}/", views.text_page, {"name": name}, name=name) for name in TEXT_PAGES),
    path("contact/", views.contact, name="contact"),
    path("c/", views.challenge_table, name="challenges"),
    path("c/<slug:code>/", views.challenge_table, name="challenge"),
]

urlpatterns = [
    path("api/notices", views.notices),
    path("sitemap.xml", views.sitemap, name="sitemap"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
]
