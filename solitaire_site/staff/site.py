from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse

STATUS_TITLE = "Server status"
TASKS_TITLE = "Daily tasks"


class StaffSite(admin.AdminSite):
    site_header = site_title = "Solitaire admin"
    index_title = "Overview"

    def login(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        # The site is built before models can be imported.
        from solitaire_site.staff.login import LimitedLoginForm, status_for

        self.login_form = LimitedLoginForm
        response = super().login(request, extra_context)
        response.status_code = status_for(response)
        return response

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [
            path("status/", self.admin_view(self.status), name="status"),
            path("tasks/", self.admin_view(self.tasks), name="tasks"),
            *super().get_urls(),
        ]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        # allauth's app and ours are both called Accounts.
        sections: dict[str, dict[str, Any]] = {}
        for app in super().get_app_list(request, app_label):
            sections.setdefault(str(app["name"]), app | {"models": []})["models"] += app["models"]
        apps = list(sections.values())
        if app_label is None:
            url = reverse("admin:status")
            page = {"name": STATUS_TITLE, "object_name": "Status", "admin_url": url}
            apps.append({"name": "Server", "app_label": "server", "app_url": url, "models": [page]})
            url = reverse("admin:tasks")
            page = {"name": TASKS_TITLE, "object_name": "Tasks", "admin_url": url}
            apps.append({"name": "Days", "app_label": "days", "app_url": url, "models": [page]})
        return apps

    def status(self, request: HttpRequest) -> HttpResponse:
        from solitaire_site.staff.status import status_context

        context = {"title": STATUS_TITLE, **status_context()}
        return TemplateResponse(request, "admin/status.html", self.each_context(request) | context)

    def tasks(self, request: HttpRequest) -> HttpResponse:
        from pool.admin.day_tasks import day_context

        context = self.each_context(request) | {"title": TASKS_TITLE} | day_context(request.GET)
        return TemplateResponse(request, "admin/pool/day_tasks.html", context)
