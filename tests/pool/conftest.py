import io

import pytest
from django.core.management import CommandError, call_command

from pool.models import CheckedDeal
from tests.pool.samples import shipped_proofs


@pytest.fixture
def entries(db):
    """Two shipped entries at each draw."""
    proofs = [*shipped_proofs(1)[:2], *shipped_proofs(3)[:2]]
    return [CheckedDeal.objects.add(proof)[0] for proof in proofs]


@pytest.fixture
def damaged(entries):
    """A retired entry whose line was cut short behind the model's back."""
    entry = entries[0]
    CheckedDeal.objects.filter(pk=entry.pk).update(line=entry.line[:-5], status="retired")
    entry.refresh_from_db()
    return entry


@pytest.fixture
def run(db):
    """Runs a command in this process. Gives whether it succeeded, and all that it printed."""

    def run_command(*arguments):
        output = io.StringIO()
        try:
            call_command(*map(str, arguments), stdout=output, stderr=output)
        except CommandError as error:
            return False, output.getvalue() + str(error)
        return True, output.getvalue()

    return run_command


@pytest.fixture
def import_text(run, tmp_path):
    def import_(text, *options):
        (tmp_path / "deals.csv").write_text(text, encoding="utf-8")
        return run("pool_import", tmp_path / "deals.csv", *options)

    return import_
