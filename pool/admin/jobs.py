"""Following, stopping and continuing jobs."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from pool import jobs
from pool.importing import Outcome
from pool.models import Job

_OTHER_ROWS_SHOWN = 200


@admin.register(Job)
class JobAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["title", "status", "progress", "message", "started_at"]
    list_filter = ["status", "kind"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Job]:
        Job.objects.fail_silent_ones()
        return Job.objects.defer("sheet", "report")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Job | None = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Job | None = None) -> bool:
        return self._may_run(request) or super().has_view_permission(request, obj)

    def _may_run(self, request: HttpRequest) -> bool:
        return request.user.has_perm("pool.add_checkeddeal")

    def progress(self, job: Job) -> str:
        return f"{job.done:,} of {job.total:,} {'deals' if job.kind == Job.Kind.TOP_UP else 'rows'}"

    def get_urls(self) -> list[URLPattern]:
        progress = self.admin_site.admin_view(self.progress_view)
        return [
            path("<object_id>/progress/", progress, name="pool_job_progress"),
            *super().get_urls(),
        ]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Jobs"} | (extra_context or {}))

    def _job(self, request: HttpRequest, object_id: str) -> Job:
        if not self.has_view_permission(request):
            raise PermissionDenied
        job: Job | None = self.get_object(request, object_id)
        if not job:
            raise Http404
        return job

    def progress_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        job = self._job(request, object_id)
        return JsonResponse(
            {"running": job.is_running, "done": job.done, "text": self.progress(job)}
        )

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        job = self._job(request, object_id)
        if request.method == "POST":
            return redirect("admin:pool_job_change", self._control(request, job).pk)
        outcomes = [Outcome(*outcome) for outcome in job.report]
        others = [outcome for outcome in outcomes if outcome.result != "rejected"]
        others.sort(key=lambda outcome: outcome.result == "unchanged")
        context = {
            "opts": self.opts,
            "title": job.title,
            "job": job,
            "progress": self.progress(job),
            "may_run": self._may_run(request),
            "outcomes": [o for o in outcomes if o.result == "rejected"]
            + others[:_OTHER_ROWS_SHOWN],
            "outcomes_left_out": max(0, len(others) - _OTHER_ROWS_SHOWN),
        }
        return TemplateResponse(
            request, "admin/pool/job/progress.html", self.admin_site.each_context(request) | context
        )

    def _control(self, request: HttpRequest, job: Job) -> Job:
        """Carries out Stop or Continue. Returns the job to show next."""
        if not self._may_run(request):
            raise PermissionDenied
        if "stop" in request.POST:
            Job.objects.filter(pk=job.pk).update(stop_requested=True)
        elif job.can_continue:
            if reason := jobs.refusal():
                self.message_user(request, reason, messages.ERROR)
            else:
                job = jobs.remainder(job)
                jobs.start(job)
        return job
