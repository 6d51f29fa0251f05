import io

import pytest
from django.core.management import call_command

from solitaire_site.database.copying import as_default
from tests.support.server import ON_SQLITE, Site


@pytest.fixture
def manage(tmp_path, settings, django_db_blocker):
    """Runs commands in this process, which is far quicker, on an SQLite file of the test's own."""
    settings.DATA_DIR = tmp_path / "site"
    database = Site(settings.DATA_DIR, ON_SQLITE).database

    def run(*arguments):
        output = io.StringIO()
        call_command(*map(str, arguments), stdout=output, stderr=output)
        connection.close()
        return output.getvalue()

    run.database = database
    with django_db_blocker.unblock(), as_default(database) as connection:
        yield run
