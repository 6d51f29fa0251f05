import json

from tests.browser.accounts.actions import (
    archive,
    expect_text,
    export,
    import_file,
    sign_in,
    sign_up,
)
from tests.browser.player import OPENING, WIN, play, visit, wait_saved
from tests.browser.sync.devices import (
    Wire,
    device_games,
    expect_game,
    go_offline,
    logs,
    past_wins,
    server_games,
    start,
    wait_all_sent,
)


def test_a_guests_export_holds_unsent_moves_and_carries_on_elsewhere(new_page):
    old_phone, new_phone = new_page(), new_page()
    wire = Wire(old_phone)
    game = start(old_phone)
    play(old_phone, "AS-F")
    wait_saved(old_phone)
    wire.up = lambda message: []
    play(old_phone, "KS-1")
    old_phone.goto("/account/")
    expect_text(old_phone, "1 game still to send")
    go_offline(old_phone)
    content = export(old_phone)
    expect_text(old_phone, "only what is on this device")

    new_phone.goto("/account/")
    assert import_file(new_phone, content) == "Imported 1 game."
    visit(new_phone)

    expect_game(new_phone, game, 2)
    wait_saved(new_phone)
    assert logs(server_games(new_phone)) == ["AS-F KS-1"]


def test_bad_games_are_named_as_text_and_the_good_ones_go_in(page):
    markup = "<img src=x>"
    good, *bad = past_wins(4)
    bad[0]["log"] = f"D {markup.replace(' ', '/')}"
    bad[1]["meta"]["source"] = markup
    bad[2] |= {"log": "KS-F", "won": True}
    page.goto("/account/")

    report = import_file(page, archive([good, *bad]), name=f"{markup}.json")

    assert report.split("\n")[0] == "Imported 1 game."
    assert "Game 2: Move 2 is cut short or garbled." in report
    assert (
        f'Game 3: “source” should be one of checked, shuffle, daily, link, but is "{markup}"'
        in report
    )
    assert "Game 4: Move 1 cannot be played" in report
    assert page.locator("main img").count() == 0
    assert "not an export" in import_file(page, markup.encode())
    assert logs(device_games(page)) == [WIN["log"]]


def test_an_accounts_export_holds_every_game_however_an_editor_saved_the_imports(new_page):
    page, elsewhere = new_page(), new_page()
    name = sign_up(page)

    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        content = json.loads(archive(past_wins(1))) | {"account": {"name": "Zoë"}}
        text = json.dumps(content, ensure_ascii=False, indent=1).replace("\n", "\r\n")
        mark = "\ufeff" if encoding == "utf-16-be" else ""
        assert import_file(page, (mark + text).encode(encoding)) == "Imported 1 game.", encoding
    vegas = past_wins(1)[0] | {"deal": OPENING["deal"], "redeals": 2, "log": "AS-F"}
    vegas["meta"] |= {"scoring": "vegas", "ended_at": 10**12 + 1}
    import_file(page, archive([vegas]))
    wait_all_sent(page)

    sign_in(elsewhere, name)
    exported = json.loads(export(elsewhere))

    assert (exported["account"]["name"], len(exported["games"])) == (name, 5)
    [game] = [game for game in exported["games"] if game["id"] == vegas["id"]]
    assert (game["vegas"], game["meta"]["ended_at"]) == (-47, 10**12 + 1)
