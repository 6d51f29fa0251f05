"""Players can reach the host, and the staff can reach them."""

from datetime import timedelta

import pytest
from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from django.template.loader import render_to_string
from django.utils import timezone

from solitaire_site.models import Notice
from solitaire_site.settings.host import read_host

pytestmark = pytest.mark.django_db


@pytest.fixture
def give(monkeypatch, settings):
    def give_(**values):
        for name, value in values.items():
            monkeypatch.setenv(f"SOLITAIRE_{name.upper()}", str(value))
        settings.HOST = read_host()

    return give_


def warnings():
    found = checks.run_checks(include_deployment_checks=True)
    return sorted(each.id for each in found if each.id.startswith("solitaire."))


def test_the_deployment_check_warns_of_each_thing_not_given(give):
    assert warnings() == ["solitaire.W001", "solitaire.W002", "solitaire.W003"]
    give(operator="The club", imprint="https://example.org/imprint")
    assert warnings() == ["solitaire.W002"]


def test_the_host_is_named_wherever_a_player_needs_them(client, give):
    give(operator="Cards & <Co>", contact="help@example.org")
    paths = ["/privacy/", "/de/faq/", "/contact/", "/accounts/password/reset/"]
    pages = [client.get(path).text for path in [*paths, "/accounts/inactive/"]]
    pages += map(render_to_string, ["500.html", "account/password_reset_done.html"])

    for page in pages:
        assert "Cards &amp; &lt;Co&gt;" in page
        assert 'href="mailto:help@example.org"' in page
    assert 'href="/de/contact/"' in client.get("/de/").text


@pytest.mark.parametrize(
    ("contact", "href"),
    [("+44 20 7946 0000", "tel:+442079460000"), ("https://example.org/a", "https://example.org/a")],
)
def test_a_contact_may_be_a_telephone_or_a_page(client, give, contact, href):
    give(contact=contact)

    assert f'href="{href}"' in client.get("/privacy/").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_terms_are_shown_as_text_and_linked_from_sign_up(client, give, tmp_path, encoding):
    (tmp_path / "terms").write_bytes("Größe <b>\r\nzwei\r\n\r\ndrei".encode(encoding))
    give(terms=tmp_path / "terms")

    assert "<p>Größe &lt;b&gt;<br>zwei</p>" in client.get("/contact/").text
    assert client.get("/accounts/signup/").text.count('href="/contact/#terms"') == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "empty"), (b"\x89PNG\0", "UTF-8"), (b"%PDF-1", "plain"), (b"a" * 50_001, "50,000")],
    ids=lambda value: str(value)[:9],
)
def test_a_file_that_cannot_be_shown_stops_start_up(give, tmp_path, content, cause):
    (tmp_path / "imprint").write_bytes(content)

    with pytest.raises(ImproperlyConfigured, match=f"SOLITAIRE_IMPRINT .*{cause}"):
        give(imprint=tmp_path / "imprint")


def test_no_link_leads_to_a_host_who_has_said_nothing(client):
    assert client.get("/contact/").status_code == 404
    assert "/contact/" not in client.get("/").text + client.get("/privacy/").text


def post(admin_client, text, first=0, last=0, **more):
    date, until = (timezone.localdate() + timedelta(days) for days in (first, last))
    fields = {"text": text, "date": date, "until": until, **more}
    return admin_client.post("/admin/solitaire_site/notice/add/", fields)


def test_a_notice_is_listed_on_its_days_and_in_the_readers_language(admin_client, client):
    post(admin_client, "Over", -2, -1)
    post(admin_client, "To come", 1, 2)
    post(admin_client, "Closed at noon", text_de="Mittags geschlossen")

    def texts(language):
        listed = client.get("/api/notices", headers={"X-Language": language}).json()["notices"]
        return [each["text"] for each in listed]

    assert Notice.objects.count() == 3
    assert (texts("de"), texts("fr")) == (["Mittags geschlossen"], ["Closed at noon"])
    editing = f"/admin/solitaire_site/notice/{Notice.objects.get(text='Closed at noon').pk}/change/"
    assert 'value="Mittags geschlossen"' in admin_client.get(editing).text


def test_a_notice_that_is_long_or_would_never_show_is_refused(admin_client):
    assert "at most 100" in post(admin_client, "Short", text_ru="я" * 101).text
    assert "count as two" in post(admin_client, "Short", text_ja="あ" * 51).text
    assert "before the notice’s date" in post(admin_client, "Short", 2, 1).text
    assert not Notice.objects.exists()
