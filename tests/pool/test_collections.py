from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.auth.models import Permission
from django.utils import timezone

from game.daily import daily_deal
from pool.models import CheckedDeal, Collection
from pool.shipped import read_collections
from tests.benchmarks.crowd import WON_GAMES
from tests.pool.test_admin import DEALS, act, listed
from tests.support.games import store_games
from tests.support.sockets import new_id

COLLECTIONS = "/admin/pool/collection/"


def save(client, deals, path="add/", **more):
    fields = {"title": "Mine", "slug": "mine", "draw": 1, "place": 1, "published": "on"}
    return client.post(COLLECTIONS + path, fields | {"deals": deals} | more, follow=True).text


def published(client):
    return {each["slug"]: each for each in client.get("/api/collections").json()["collections"]}


def test_players_get_a_published_collection_in_its_order(admin_client, client, entries):
    first, second = entries[0].deal, entries[1].deal
    save(admin_client, f"https://example.org/?deal={second}&draw=1\n{first:,}", title_de="Meine")
    save(admin_client, str(first), slug="draft", published="")

    assert published(client) == {
        "mine": {"slug": "mine", "title": "Mine", "about": "", "draw": 1}
        | {"deals": [second, first], "translations": {"de": {"title": "Meine"}}}
    }
    save(admin_client, f"{first}\n{second}", f"{Collection.objects.get(slug='mine').pk}/change/")
    assert published(client)["mine"]["deals"] == [first, second]
    act(admin_client, "retire", entries[:1])
    assert published(client)["mine"]["deals"] == [second]
    act(admin_client, "retire", entries)
    assert published(client) == {}


def test_a_list_that_players_could_not_be_dealt_is_refused(admin_client, entries):
    deal, other_draw = entries[0].deal, entries[2].deal
    for typed, cause in [
        (f"{deal}\n{deal}", "listed twice"),
        (str(other_draw), "not in the pool of turn 1"),
        ("ten", "is not a deal number"),
        (", ".join(map(str, range(1, 62))), "at most 60"),
        ("", "needs an active deal"),
    ]:
        assert cause in save(admin_client, typed)
    assert "required" in save(admin_client, str(deal), draw="")
    assert not Collection.objects.exists()


def test_ticked_deals_join_a_collection_once(admin_client, client, entries, django_user_model):
    mine = Collection.objects.create(title="100% mine", slug="mine", deals=[entries[1].deal])

    for _ in range(2):
        page = act(admin_client, f"collect-{mine.pk}", entries).text

    assert Collection.objects.get().deals == [entries[1].deal, entries[0].deal]
    assert "Left out 4" in page
    viewer = django_user_model.objects.create_superuser("viewer")
    django_user_model.objects.filter(pk=viewer.pk).update(is_superuser=False)
    viewer.user_permissions.add(Permission.objects.get(codename="view_checkeddeal"))
    client.force_login(viewer)
    assert "Add to" in admin_client.get(DEALS).text
    assert "Export selected" in client.get(DEALS).text
    assert "Add to" not in client.get(DEALS).text


def test_the_shipped_collections_are_whole_and_keep_a_curators_changes(run, admin_client):
    run("pool_load")
    found = published(admin_client)
    assert list(found.values()) == read_collections()
    for each in Collection.objects.all():
        each.full_clean()
        assert {"en", *each.translations} == set(dict(settings.LANGUAGES))
    assert admin_client.get(f"{COLLECTIONS}{each.pk}/delete/").status_code == 403

    Collection.objects.update(published=False)
    run("pool_load")
    assert published(admin_client) == {}


def test_deals_sort_by_plays_and_by_share_won(admin_client, entries):
    win = next(game for game in WON_GAMES if game["draw"] == 1)
    CheckedDeal.objects.filter(pk=entries[0].pk).update(deal=win["deal"])
    lost = {"deal": entries[1].deal, "draw": 1, "redeals": None, "log": "D"}
    games = [win, win | {"log": "D"}, *[lost] * 10]
    store_games("a" * 32, [game | {"id": new_id()} for game in games])
    columns = admin_client.get(DEALS).context["cl"].list_display
    plays, share = columns.index("plays"), columns.index("share_won")

    assert listed(admin_client, o=-plays)[:2] == [entries[1], entries[0]]
    assert listed(admin_client, o=share)[:2] == [entries[1], entries[0]]
    assert listed(admin_client, o=-share)[:2] == entries[:2]
    assert listed(admin_client, plays=10) == [entries[1]]
    assert "50% (1)" in admin_client.get(DEALS).text


@pytest.mark.django_db
def test_adding_takes_links_and_warns_of_a_daily_to_come(admin_client):
    past, coming = (timezone.localdate() + timedelta(days) for days in (-1, 2))
    typed = [
        "https://example.org/de/?deal=77&draw=3&log=AS-F+D, see?deal=78.",
        "https://example.org/?collection=turn-3-79",
        f"https://example.org/daily/?date={past}",
        str(daily_deal(coming)),
        "https://example.org/c/abc123/",
    ]

    page = admin_client.post(f"{DEALS}add/", {"numbers": "\n".join(typed)}, follow=True)

    deals = [row.deal for row in page.context["good_rows"]]
    assert deals == [77, 78, 79, daily_deal(past), daily_deal(coming)]
    assert "names no deal" in page.context["bad_rows"][0].cause
    assert page.text.count("meet it early") == 1
    assert f"Deal {daily_deal(coming)} is the daily of {coming.day} {coming:%B %Y}" in page.text
