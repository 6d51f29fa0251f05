"""Starting a job from the web process, which itself never loads the solver."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from pool.models import Job

MAX_RUNNING = 3
_CONTINUED = " (continued)"
_PACKAGES = Path(__file__).parents[1]


def _run_process(job_id: int) -> None:
    search_path = os.pathsep.join(filter(None, [str(_PACKAGES), os.environ.get("PYTHONPATH")]))
    try:
        status = subprocess.call(
            [sys.executable, "-P", "-m", "django", "pool_job", str(job_id)],
            env=os.environ
            | {"DJANGO_SETTINGS_MODULE": settings.SETTINGS_MODULE, "PYTHONPATH": search_path},
            stdin=subprocess.DEVNULL,
        )
        cause = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
    except OSError as error:
        cause = f"could not start ({error.strerror})"
    try:
        # This changes nothing when the job recorded its own ending.
        message = f"The job’s process {cause}. The server’s log may say more."
        Job.objects.filter(pk=job_id).end(Job.Status.FAILED, message)
    finally:
        connection.close()


def refusal() -> str | None:
    """Why no job can start just now."""
    Job.objects.fail_silent_ones()
    if Job.objects.running().count() >= MAX_RUNNING:
        return f"{MAX_RUNNING} jobs are running already. Wait for one to end, or stop one."
    return None


def start(job: Job) -> None:
    job.save()
    watcher = threading.Thread(target=_run_process, args=[job.pk], daemon=True)
    transaction.on_commit(watcher.start)


def remainder(job: Job) -> Job:
    """A new job for what a stopped or failed one left. An import passes over what it has added."""
    total = job.total - job.done if job.kind == Job.Kind.TOP_UP else job.total
    return Job(
        kind=job.kind,
        title=job.title.removesuffix(_CONTINUED) + _CONTINUED,
        draw=job.draw,
        difficulty=job.difficulty,
        sheet=job.sheet,
        total=total,
    )
