import json
import re

import psutil
import pytest
from playwright.sync_api import expect

from game.rules.cards import format_card
from game.rules.deals import shuffled_deck
from tests.browser.player import (
    data,
    open_deal,
    play,
    stored_game,
    visit,
    wait_saved,
)
from tests.browser.pool.curator import DEALS, JOB_PATIENCE_MS, act_on_all, rows, sign_in
from tests.browser.stats.device import keep_games, nearly_won
from tests.pool.samples import AT_BOTH_DRAWS, WITHOUT_A_LINE, csv_rows, shipped_proofs


@pytest.fixture
def curator(new_page, own_site):
    return sign_in(new_page(own_site), own_site)


def overview(page, draw):
    row = page.locator(".overview tr", has_text=f"Turn {draw}")
    return [int(text.replace(",", "")) for text in row.locator("td").all_inner_texts()]


def search(page, text):
    page.goto(DEALS)
    page.locator("#searchbar").fill(str(text))
    page.get_by_role("button", name="Search").click()
    page.wait_for_url(re.compile(r"\?q="))


def job_ends(page, status):
    expect(page.locator("#job")).to_have_attribute("data-status", status, timeout=JOB_PATIENCE_MS)


def progress_passes(page, count):
    page.wait_for_selector(f"#job progress:not([value='{count}'])", timeout=JOB_PATIENCE_MS)


def has_loaded_numba(process):
    return any("llvmlite" in region.path for region in process.memory_maps())


def test_a_curator_counts_the_bands_finds_a_deal_and_steps_through_its_line(page, site):
    curator = sign_in(page, site)
    bands = {
        band: [proof.deal for proof in shipped_proofs(3) if proof.difficulty == band]
        for band in ("easy", "medium", "hard")
    }
    assert overview(curator, 3) == [*map(len, bands.values()), len(shipped_proofs(3)), 0]
    curator.locator(".overview tr", has_text="Turn 3").get_by_role("link").nth(2).click()
    expect(rows(curator).locator(".field-deal")).to_have_text(list(map(str, bands["hard"][:50])))

    proof = shipped_proofs(3)[7]
    line, cards = proof.line.split(), [format_card(card) for card in shuffled_deck(proof.deal)]
    search(curator, f"{proof.deal:,}")
    expect(rows(curator).locator(".deal-thumbnail use")).to_have_count(7)
    curator.get_by_role("link", name=str(proof.deal), exact=True).click()

    pictured = curator.locator(".deal-columns use, .deal-stock use")
    expect(pictured).to_have_count(52)
    shown = pictured.evaluate_all("(uses) => uses.map((use) => use.href.baseVal.slice(-2))")
    assert shown == cards[28:] + cards[:28]
    status = curator.locator("#stepper [role=status]")
    expect(status).to_contain_text(f"Move 1 of {len(line)}")
    assert pictured.last.bounding_box()["width"] > 20

    for name, move in (("Next", 2), ("Next", 3), ("Back", 2)):
        curator.get_by_role("button", name=name, exact=True).click()
        expect(status).to_contain_text(f"Move {move} of")
    curator.get_by_role("slider").fill(str(len(line) - 2))
    curator.get_by_role("button", name="Play").click()
    expect(status).to_have_text(f"Won in {len(line)} moves.")
    expect(curator.locator('#stepper [data-pile="S"] [data-card="KS"]')).to_be_visible()

    curator.goto("/admin/tasks/?date=2026-03-14&draw=3")
    for stepper, ending in zip(
        curator.locator(".stepper").all(), ("Won", "met", "met"), strict=True
    ):
        stepper.get_by_role("slider").press("End")
        expect(stepper.get_by_role("status")).to_contain_text(f"{ending} in")


def test_a_retired_deal_is_dealt_no_more_but_its_game_is_won_and_counted(
    curator, new_page, own_site
):
    proof = min(shipped_proofs(3), key=lambda one: len(one.line))
    player = new_page(own_site)
    game, last = nearly_won({"deal": proof.deal, "draw": 3, "redeals": 1, "log": proof.line})
    keep_games(player, [game])
    visit(player, f"/?game={game['id']}")
    wait_saved(player)

    kept = next(one for one in shipped_proofs(3) if one != proof)
    curator.goto(DEALS + "?draw__exact=3")
    act_on_all(curator, "Retire", f"Retired {len(shipped_proofs(3)):,} deals")
    search(curator, kept.deal)
    act_on_all(curator, "Restore", "Restored 1 deal.")
    curator.goto(DEALS)
    assert overview(curator, 3)[-2:] == [1, len(shipped_proofs(3)) - 1]

    newcomer = new_page(own_site)
    visit(newcomer, "/turn-3/")
    assert data(newcomer, "deal") == str(kept.deal)

    play(player, last)
    assert stored_game(player)["won"]
    open_deal(newcomer, proof.deal, 3, 1)
    play(newcomer, "D")
    wait_saved(newcomer)
    search(curator, proof.deal)
    counts = rows(curator).locator(".field-state, .field-plays, .field-share_won")
    expect(counts).to_have_text(["Retired", "2", "50% (1)"])


def test_deals_are_added_by_number_and_by_csv_and_rejections_are_explained(curator, own_site):
    typed, uploaded, _ = AT_BOTH_DRAWS
    curator.get_by_role("link", name="Add deals").click()
    curator.get_by_label("Deal numbers").fill(f"{typed}, {WITHOUT_A_LINE}")
    curator.get_by_label("Draw").select_option("Turn 1")
    curator.get_by_role("button", name="Check the list").click()
    expect(curator.get_by_role("button", name="Add 2 deals")).to_be_visible()

    sheet = f"\ufeffPicks\r\nDeal;Draw\r\n{uploaded};3\r\n1,2E+11;3\r\n<i>x</i>;3\r\n"
    curator.goto(DEALS + "add/")
    upload = {"name": "picks.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    curator.get_by_label("CSV file").set_input_files(upload)
    curator.get_by_role("button", name="Check the list").click()
    expect(curator.locator(".report tbody tr")).to_contain_text(
        ["Not usable", "Not usable", "Taken for a title", str(uploaded)]
    )
    curator.get_by_role("button", name="Add 1 deal").click()
    job_ends(curator, "done")
    expect(curator.locator(".report tbody tr")).to_contain_text(
        ["rounded this deal number to 1,2E+11", "'<i>x</i>' is not a deal", "Picks", "Added"]
    )

    curator.get_by_role("link", name="2 rows rejected").click()
    expect(curator.locator(".report .pill")).to_have_text(["Rejected"] * 2)
    curator.get_by_role("link", name="See the deals added").click()
    expect(rows(curator).locator(".field-deal")).to_have_text([str(uploaded)])
    with curator.expect_download() as download:
        act_on_all(curator, "Export")
    exported = csv_rows(download.value.path().read_text("utf-8-sig"))
    assert [(row["deal"], row["draw"]) for row in exported] == [(str(uploaded), "3")]
    assert not has_loaded_numba(psutil.Process(own_site.process.pid))


def test_a_top_up_runs_outside_the_web_process_and_can_die_be_continued_and_be_stopped(
    curator, own_site
):
    before = overview(curator, 3)[3]
    curator.goto(DEALS + "top-up/")
    curator.get_by_label("Draw").select_option("Turn 3")
    curator.get_by_label("Deals to add").fill("5000")
    first, second = curator.locator("#content-main").evaluate("""(form) => {
      const post = () => fetch(form.action, { method: "POST", body: new FormData(form) });
      return Promise.all([post(), post()]).then((answers) => answers.map(({ url }) => url));
    }""")
    assert first == second, "two presses at once start one job"
    curator.goto(first)
    progress_passes(curator, 0)

    server = psutil.Process(own_site.process.pid)
    (job,) = server.children()
    assert (has_loaded_numba(server), has_loaded_numba(job)) == (False, True)

    curator.get_by_role("button", name="Stop").click()
    job_ends(curator, "stopped")
    added = curator.locator("#job progress").get_attribute("value")
    listed = json.loads(curator.request.get("/api/pool").text())["gaps"]["3"]
    assert sum(map(len, listed.values())) == before + int(added)

    curator.get_by_role("button", name="Continue").click()
    job_ends(curator, "running")
    progress_passes(curator, 0)
    for job in server.children():
        job.kill()
    job_ends(curator, "failed")
    expect(curator.locator("#job")).to_contain_text("was ended by signal 9")
