"""Release 1's database, and what its players must still find in it."""

import json
from pathlib import Path

from tests.support.sockets import Client, new_id

DATABASE = Path(__file__).with_name("version-1.sqlite3")
EXPECTED = DATABASE.with_suffix(".json")
SETTINGS = {"SOLITAIRE_SECRET_KEY": "the key that signed the sessions in the sample database"}
PASSWORD = "a patient game 52"


def sign_up(client, name):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert client.submit("/accounts/signup/", **fields).status == 302


def post(client, path, **body):
    text = json.dumps({"player": client.player} | body)
    response = client.request("POST", path, text, {"X-CSRFToken": client.cookies["csrftoken"]})
    assert response.status == 200, response
    return response.json()


def holds(found, expected):
    """Later versions may add fields."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def check_site(site):
    expected = json.loads(EXPECTED.read_text())
    guest, member = (Client(site.url, expected[who]["cookies"]) for who in ("guest", "member"))
    by_password = Client(site.url)
    assert by_password.submit("/accounts/login/", login="Zoë", password=PASSWORD).status == 302

    for who, client in (("guest", guest), ("member", member), ("member", by_password)):
        assert client.player == expected[who]["player"]
        assert holds(client.all_games(), expected[who]["games"]), client.all_games()
    assert post(member, "/api/preferences")["preferences"] == expected["preferences"]
    for path, answer in expected["answers"].items():
        assert holds(member.get(path).json(), answer), path
    assert expected["retired"] in site.manage("pool_export").stdout.splitlines()

    unfinished = expected["guest"]["games"][0]
    with guest.socket() as socket:
        assert socket.open(unfinished["id"], unfinished["log"])["type"] == "saved"
        assert socket.append(unfinished["id"], unfinished["length"], "U D")["type"] == "saved"
        assert socket.open(new_id(), "D")["type"] == "saved"
    sign_up(guest, "newcomer")
    assert len(guest.all_games()) == len(expected["guest"]["games"]) + 1
    site.manage("games_verify")
