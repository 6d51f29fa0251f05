import shutil

from tests.support.server import Site
from tests.upgrade.sample import DATABASE, SETTINGS, check_site


def test_release_1s_database_opens_with_everything_in_it(tmp_path):
    shutil.copyfile(DATABASE, tmp_path / "solitaire.sqlite3")

    with Site(tmp_path, SETTINGS | {"DATABASE_URL": ""}) as site:
        check_site(site)


def test_a_backup_from_before_a_migration_is_brought_up_to_date(tmp_path, request):
    earlier = Site(tmp_path / "earlier", {"DATABASE_URL": ""})
    shutil.copyfile(DATABASE, earlier.database)
    earlier.manage("migrate", "account", "0005")
    earlier.manage("backup", tmp_path / "backup")
    later = Site(tmp_path / "a 100% odd #name", SETTINGS, fresh=True)
    request.addfinalizer(later.close)

    later.manage("restore", tmp_path / "backup")

    later.manage("migrate", "--check")
    check_site(later.start())
