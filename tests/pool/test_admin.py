import uuid
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from pool.admin.plays import with_plays
from pool.jobs import MAX_RUNNING
from pool.models import CheckedDeal, Job
from tests.pool.samples import csv_rows
from tests.support.games import store_games

DEALS = "/admin/pool/checkeddeal/"


def act(client, action, entries):
    selected = [entry.pk for entry in entries]
    return client.post(DEALS, {"action": action, "_selected_action": selected}, follow=True)


def listed(client, **query):
    return list(client.get(DEALS, query).context["cl"].result_list)


def status_of(entry):
    return CheckedDeal.objects.get(pk=entry.pk).status


def new_job(**fields):
    return Job.objects.create(kind="top-up", title="Top up", draw=1, total=10, **fields)


def test_restoring_in_bulk_replays_each_line(admin_client, entries, damaged):
    act(admin_client, "retire", entries)

    page = act(admin_client, "restore", entries).text

    assert [status_of(entry) for entry in entries] == ["retired", "active", "active", "active"]
    assert "Restored 3 deals." in page
    assert f"{damaged} stays retired: the line ends with 51 of 52 cards home." in page


def test_the_entry_form_cannot_make_an_unproved_deal_active(admin_client, damaged):
    page = admin_client.post(f"{DEALS}{damaged.pk}/change/", {"status": "active"}).text

    assert "This deal cannot be active" in page
    assert status_of(damaged) == "retired"


def test_the_entry_form_changes_only_status_and_note(admin_client, entries):
    entry = entries[0]
    posted = {"status": "retired", "note": "<b>Dull</b>", "deal": 20, "draw": 3, "line": "D"}

    page = admin_client.post(f"{DEALS}{entry.pk}/change/", posted, follow=True).text

    assert CheckedDeal.objects.get(pk=entry.pk).proof == entry.proof
    assert status_of(entry) == "retired"
    assert "&lt;b&gt;Dull&lt;/b&gt;" in page


def test_an_entry_cannot_be_typed_in_or_deleted(admin_client, entries):
    admin_client.post(f"{DEALS}add/", {"deal": 20, "draw": 3, "line": "D", "status": "active"})
    deletion = admin_client.post(f"{DEALS}{entries[0].pk}/delete/", {"post": "yes"})

    assert deletion.status_code == 403
    assert list(CheckedDeal.objects.order_by("pk")) == entries


def test_search_takes_numbers_links_and_notes(admin_client, entries):
    first, second, third, _ = entries
    CheckedDeal.objects.filter(pk=third.pk).update(note="100% Lovely")

    assert listed(admin_client, q=f"{first.deal:,}") == [first]
    assert listed(admin_client, q=f"{first.deal}, {second.deal}") == [first, second]
    assert listed(admin_client, q=f"https://cards.example/?deal={second.deal}&draw=1") == [second]
    assert listed(admin_client, q="% lovely") == [third]
    assert listed(admin_client, q="9" * 40) == []
    for entry, deal in zip(entries, (101, 202, 101_202), strict=False):
        CheckedDeal.objects.filter(pk=entry.pk).update(deal=deal)
    assert listed(admin_client, q="101 202") == [first, second, third]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("ending lovely", [0, 1]),
        ("ÉLODIE, lovely", [0]),
        ("“lovely ending”", [1]),
        ("lovely dull", []),
        ("(lovely", []),
        (",", [0]),
    ],
)
def test_search_finds_a_notes_words_in_any_order(admin_client, entries, search, found):
    for entry, note in zip(
        entries, ["Lovely long ending, says élodie", "A lovely ending", "Dull"], strict=False
    ):
        CheckedDeal.objects.filter(pk=entry.pk).update(note=note)

    assert listed(admin_client, q=search) == [entries[index] for index in found]


def test_an_action_that_changes_nothing_says_so(admin_client, entries):
    assert "Nothing changed: already active" in act(admin_client, "restore", entries).text
    assert "Nothing changed" not in act(admin_client, "retire", entries).text
    assert "Nothing changed: already retired" in act(admin_client, "retire", entries).text


def test_selected_entries_download_as_csv(admin_client, entries):
    response = act(admin_client, "export", entries[1:3])

    rows = csv_rows(response.content.decode("utf-8-sig"))
    assert [row["line"] for row in rows] == [entry.line for entry in entries[1:3]]


def test_plays_and_wins_are_those_of_the_deal_at_its_draw(admin_client, entries):
    entry = entries[0]
    games = [
        (1, 1, entry.line, {}),
        (1, None, "D", {}),
        (1, 1, entry.line, {"from_link": True}),
        (3, 1, "D", {}),
    ]
    for draw, redeals, log, meta in games:
        record = {"deal": entry.deal, "draw": draw, "redeals": redeals, "log": log, "meta": meta}
        store_games("a" * 32, [{"id": str(uuid.uuid4()), **record}])

    counts = [(row.play_count, row.win_count) for row in listed(admin_client)]

    assert counts == [(2, 1), (0, 0), (0, 0), (0, 0)]


def test_plays_are_counted_from_an_index(entries):
    if connection.vendor == "postgresql":
        connection.cursor().execute("SET LOCAL enable_seqscan = off")

    assert with_plays(CheckedDeal.objects.all()).explain().count("game_deal_results") == 3


@pytest.mark.parametrize(
    ("posted", "cause"),
    [
        ({}, "Give either deal numbers or a file."),
        ({"file": b"PK\x03\x04"}, "save it as CSV"),
        ({"file": b"deal\n"}, "there is no deal in it"),
        ({"file": b"5\n" * 10_001}, "at most 10,000 rows"),
        ({"file": b" " * (4 * 2**20 + 1)}, "over 4 MB"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(admin_client, posted, cause):
    files = {name: SimpleUploadedFile("deals.csv", data) for name, data in posted.items()}

    assert cause in admin_client.post(f"{DEALS}add/", files).text
    assert not Job.objects.exists()


def test_only_a_few_jobs_run_at_once(admin_client):
    for _ in range(MAX_RUNNING):
        new_job()

    page = admin_client.post(f"{DEALS}top-up/", {"draw": 1, "count": 5}).text

    assert "3 jobs are running already" in page
    assert Job.objects.count() == MAX_RUNNING


def test_the_same_top_up_asked_for_twice_is_one_job_even_when_it_was_the_last_allowed(admin_client):
    asked = [{"draw": 1, "count": count} for count in (5, 6, 7, 7)]

    pages = [admin_client.post(f"{DEALS}top-up/", fields).url for fields in asked]

    assert (Job.objects.count(), len(set(pages)), pages[2]) == (3, 3, pages[3])


def test_a_stopped_job_is_continued_once(admin_client):
    page = f"/admin/pool/job/{new_job(done=4, status='stopped').pk}/change/"

    first = admin_client.post(page, {"continue": "Continue"}).url
    Job.objects.end("done", "6 added.")
    second = admin_client.post(page, {"continue": "Continue"}).url

    assert (Job.objects.count(), second) == (2, first)
    html = admin_client.get(page).text
    assert first in html
    assert 'name="continue"' not in html


def test_a_list_is_shown_as_it_was_read_and_starts_once_when_confirmed(admin_client):
    page = admin_client.post(f"{DEALS}add/", {"numbers": "<oops>\n101 202 303\n5, 6"}).url

    html = admin_client.get(page).text
    assert "Read 3 deals." in html
    assert "“101 202 303” was read as one deal, number 101202303." in html
    assert "change it to “101, 202, 303”" in html
    assert "&lt;oops&gt;&#x27; is not a deal number" in html
    job = Job.objects.get()
    assert job.is_draft
    assert "101 202 303\n5, 6</textarea>" in admin_client.get(f"{DEALS}add/?draft={job.pk}").text

    Job.objects.update(heard_at=timezone.now() - timedelta(hours=1))
    admin_client.post(page, {"start": "Add"})
    assert admin_client.get(f"/admin/pool/job/{job.pk}/progress/").json()["running"]
    Job.objects.end("done", "3 added.")
    admin_client.post(page, {"start": "Add"})
    assert Job.objects.get().status == "done"


def test_a_finished_import_links_to_its_own_deals_and_to_its_rejected_rows(admin_client, entries):
    report = [[1, "added", "easy", entries[1].deal], [2, "rejected", "no line was found", 20]]
    job = new_job(done=10, status="done", report=report)
    job.entries.add(entries[1])
    page = f"/admin/pool/job/{job.pk}/change/"

    html = admin_client.get(page).text

    assert f'href="{DEALS}?job={job.pk}"' in html
    assert listed(admin_client, job=job.pk) == [entries[1]]
    assert 'href="?rows=rejected#rows">1 row rejected' in html
    assert [row.deal for row in admin_client.get(f"{page}?rows=rejected").context["outcomes"]] == [
        20
    ]


def test_a_job_that_went_silent_is_shown_as_failed_and_can_be_continued(admin_client):
    alive, dead = new_job(), new_job(done=4, heard_at=timezone.now() - timedelta(seconds=61))

    assert admin_client.get(f"/admin/pool/job/{alive.pk}/progress/").json()["running"]
    assert "went silent" in admin_client.get(f"/admin/pool/job/{dead.pk}/change/").text
    admin_client.post(f"/admin/pool/job/{dead.pk}/change/", {"continue": "Continue"})
    assert Job.objects.running().exclude(pk=alive.pk).get().total == 6


def test_staff_who_may_only_view_can_change_nothing(client, django_user_model, entries):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.set(
        Permission.objects.filter(codename__in=["view_checkeddeal", "view_job"])
    )
    client.force_login(viewer)
    job = new_job()

    act(client, "retire", entries)
    refusals = [
        client.post(f"{DEALS}add/", {"numbers": "5"}),
        client.post(f"{DEALS}top-up/", {"draw": 1, "count": 5}),
        client.post(f"/admin/pool/job/{job.pk}/change/", {"stop": "Stop"}),
        client.post(f"/admin/pool/job/{new_job(status='draft').pk}/change/", {"start": "Add"}),
    ]

    assert [response.status_code for response in refusals] == [403] * 4
    assert listed(client, status__exact="active") == entries
    assert client.get(f"{DEALS}{entries[0].pk}/change/").status_code == 200


def test_a_visitor_is_sent_to_sign_in(client, db):
    for path in (DEALS, f"{DEALS}top-up/", f"/admin/pool/job/{new_job().pk}/progress/"):
        assert "login" in client.get(path).url
