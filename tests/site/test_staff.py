import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from game import admin
from game.models import Game
from game.players.identity import account_player
from game.stats.models import Member
from tests.site.conftest import add_staff, signed_in
from tests.support.games import store_games
from tests.support.sockets import Client, new_id

TOKEN = "metrics-token-1234"


def test_staff_and_prometheus_see_sockets_moves_latency_and_refusals(new_site):
    site = new_site(SOLITAIRE_METRICS_TOKEN=TOKEN)
    add_staff(site, "operator")
    game, visitor = new_id(), Client(site.url)
    with visitor.socket() as socket:
        socket.open(game, "D D")
        socket.append(game, 2, "D")
        socket.append(game, 2, "D")
        socket.append(game, 3, "KS-F")

        text = visitor.get("/metrics", {"Authorization": f"Bearer {TOKEN}"}).text
        page = signed_in(site, "operator").get("/admin/status/").text

    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["solitaire_sockets",] == 1
    assert samples["solitaire_moves_total",] == 3
    assert samples["solitaire_commit_seconds_count",] == 3
    assert samples["solitaire_refusals_total", "illegal-move"] == 1
    rows = dict(re.findall(r'<th scope="row">(.+?)</th>\s*<td>\s*(.+?)\s*</td>', page, re.DOTALL))
    assert (rows["Active sockets"], rows["Moves since start-up"]) == ("1", "3")
    refusals = re.findall(r"<td>([^<]+)</td><td>(\d+)</td><td><code>(.+?)</code>", page)
    assert ("A move broke the rules", "1", "illegal-move") in refusals
    assert [count for _, count, code in refusals if code == "gap"] == ["0"]
    assert visitor.get("/admin/status/").status == 302
    for offered in ({}, {"Authorization": "Bearer wrong"}):
        assert visitor.get(f"/metrics?token={TOKEN}", offered).status == 401


def test_metrics_are_off_without_a_token(site):
    assert Client(site.url).get("/metrics", {"Authorization": "Bearer "}).status == 404


@pytest.fixture
def games(db):
    for player, deal in (("a", 11), ("a", 22), ("b", 22)):
        record = {"id": new_id(), "deal": deal, "draw": 1, "redeals": None, "log": "D U"}
        store_games(player * 32, [record])
    return list(Game.objects.order_by("-id"))


def listed(client, model, term=""):
    return list(client.get(f"/admin/game/{model}/", {"q": term}).context["cl"].result_list)


def test_games_are_found_by_deal_or_player(admin_client, games):
    assert listed(admin_client, "game") == games
    assert listed(admin_client, "game", " 22 ") == games[:2]
    assert listed(admin_client, "game", "a" * 32) == games[1:]
    assert listed(admin_client, "player", "b" * 32) == [games[0].player]
    for odd in ("9" * 40, "²", "'%", "<b>"):
        assert listed(admin_client, "game", odd) == []


def test_a_list_stops_counting_at_its_cap(admin_client, games, monkeypatch):
    monkeypatch.setattr(admin, "MOST_ROWS_LISTED", 2)

    assert admin_client.get("/admin/game/game/").context["cl"].result_count == 2


def test_even_a_superuser_can_only_read_players_and_games(admin_client, games):
    game = games[0]
    assert "D U" in admin_client.get(f"/admin/game/game/{game.id}/change/").text

    for path in (f"/admin/game/game/{game.id}", f"/admin/game/player/{game.player_id}"):
        assert admin_client.get(f"{path}/change/").status_code == 200
        assert admin_client.post(f"{path}/change/", {"won": "on"}).status_code == 403
        assert admin_client.post(f"{path}/delete/", {"post": "yes"}).status_code == 403
    assert admin_client.get("/admin/game/game/add/").status_code == 403


def test_every_search_for_words_ignores_case_in_any_alphabet(admin_client, django_user_model):
    fool = django_user_model.objects.create_user("Дурак")
    Member.objects.create(user=fool, joined=True)
    player = account_player(fool)

    for path in ("accounts/user", "stats/member", "game/player"):
        for term, count in [("дурак", 1), ("ДУРАК", 1), ("д.рак", 0), ("(", 0)]:
            assert (
                admin_client.get(f"/admin/{path}/", {"q": term}).context["cl"].result_count == count
            )
    assert listed(admin_client, "player", "дурак") == [player]
