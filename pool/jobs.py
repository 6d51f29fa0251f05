"""Starting a job from the web process, which itself never loads the solver."""

import os
import subprocess
import sys
import threading
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.utils import timezone

from pool.models import Job

MAX_RUNNING = 3
_DRAFT_LIFETIME = timedelta(days=1)
_CONTINUED = " (continued)"
_PACKAGES = Path(__file__).parents[1]


class BusyError(Exception):
    """No job can start just now."""


def command_process(*arguments: object) -> subprocess.Popen[bytes]:
    """Starts one of the site's commands, with this process's settings."""
    search_path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "django", *map(str, arguments)],
        env=os.environ
        | {"DJANGO_SETTINGS_MODULE": settings.SETTINGS_MODULE, "PYTHONPATH": search_path},
        stdin=subprocess.DEVNULL,
    )


def _run_process(job_id: int) -> None:
    try:
        status = command_process("pool_job", job_id).wait()
        cause = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
    except OSError as error:
        cause = f"could not start ({error.strerror})"
    try:
        # This changes nothing when the job recorded its own ending.
        message = f"The job’s process {cause}. The server’s log may say more."
        Job.objects.filter(pk=job_id).end(Job.Status.FAILED, message)
    finally:
        connection.close()


def save_draft(job: Job) -> None:
    """Keeps a job until its curator has checked it and starts it."""
    too_old = timezone.now() - _DRAFT_LIFETIME
    Job.objects.filter(status=Job.Status.DRAFT, started_at__lt=too_old).delete()
    job.status = Job.Status.DRAFT
    job.save()


def _already_started(job: Job) -> Job | None:
    if job.pk:
        return Job.objects.filter(pk=job.pk).exclude(status=Job.Status.DRAFT).first()
    if job.continues:
        return Job.objects.filter(continues=job.continues).first()
    fields = ("kind", "draw", "redeals", "difficulty", "total", "sheet")
    same = {name: getattr(job, name) for name in fields}
    return Job.objects.running().filter(stop_requested=False, **same).first()


@transaction.atomic
def start(job: Job) -> Job:
    """Gives the job, or the one that the same request has already started. Raises BusyError."""
    # Locks a row that always exists, so that two requests cannot both start the job.
    ContentType.objects.select_for_update().get(pk=ContentType.objects.get_for_model(Job).pk)
    Job.objects.fail_silent_ones()
    if earlier := _already_started(job):
        return earlier
    if Job.objects.running().count() >= MAX_RUNNING:
        raise BusyError(
            f"{MAX_RUNNING} jobs are running already. Wait for one to end, or stop one."
        )
    job.status = Job.Status.RUNNING
    job.started_at = job.heard_at = timezone.now()
    job.save()
    watcher = threading.Thread(target=_run_process, args=[job.pk], daemon=True)
    transaction.on_commit(watcher.start)
    return job


def remainder(job: Job) -> Job:
    """A new job for what a stopped or failed one left. An import passes over what it has added."""
    total = job.total - job.done if job.kind == Job.Kind.TOP_UP else job.total
    return Job(
        kind=job.kind,
        title=job.title.removesuffix(_CONTINUED) + _CONTINUED,
        draw=job.draw,
        redeals=job.redeals,
        difficulty=job.difficulty,
        sheet=job.sheet,
        is_typed=job.is_typed,
        total=total,
        continues=job,
    )
