import re
from xml.etree import ElementTree

import pytest
from django.urls import reverse
from django.utils.translation import to_locale

from solitaire_site.languages.table import LANGUAGES
from solitaire_site.pages.public import PUBLIC_PAGES
from tests.support.server import ROOT

pytestmark = pytest.mark.django_db
each_translation = pytest.mark.parametrize("code", list(LANGUAGES)[1:])


def alternates_of(path):
    prefixes = {code: f"/{code}" for code in LANGUAGES} | {"en": "", "x-default": ""}
    return {code: f"http://testserver{prefix}{path}" for code, prefix in prefixes.items()}


def test_every_language_has_a_translation_and_a_glossary():
    wanted = {to_locale(code) for code in LANGUAGES} - {"en"}

    assert {path.parents[1].name for path in ROOT.glob("locale/*/*/django.po")} == wanted
    assert {path.parent.name for path in ROOT.glob("locale/*/glossary.md")} == wanted


@each_translation
def test_each_page_names_its_language_its_address_and_its_alternates(client, code):
    for path in map(reverse, PUBLIC_PAGES):
        html = client.get(f"/{code}{path}?deal=5").text

        assert f'<html lang="{code}"' in html
        assert ('dir="rtl"' in html) == (code == "ar")
        assert f'<link rel="canonical" href="http://testserver/{code}{path}">' in html
        found = re.findall(r'<link rel="alternate" hreflang="(.+?)" href="(.+?)">', html)
        assert dict(found) == alternates_of(path)


def test_the_sitemap_gives_each_pages_alternates(client):
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    [url] = (each for each in sitemap if each.findtext("{*}loc").endswith("/ja/rules/"))

    found = {link.get("hreflang"): link.get("href") for link in url.findall("{*}link")}
    assert found == alternates_of("/rules/")


def test_a_page_is_the_same_whatever_the_browser_prefers(client):
    plain = client.get("/rules/")
    client.cookies["django_language"] = "de"

    other = client.get("/rules/", headers={"Accept-Language": "de", "X-Language": "de"})

    assert other.content == plain.content
    assert "Accept-Language" not in other["Vary"]


@pytest.mark.parametrize("path", ["/it/rules/", "/de/api/pool", "/de/admin/"])
def test_only_pages_have_a_languages_code(client, path):
    assert client.get(path).status_code == 404


def test_a_missing_slash_and_a_missing_page_keep_the_language(client):
    assert client.get("/de").url == "/de/"
    assert client.get("/pt-br/rules").url == "/pt-br/rules/"
    assert '<html lang="de"' in client.get("/de/nirgends/").text


@each_translation
def test_the_manifest_opens_its_own_language_as_the_same_app(client, code):
    english, own = (client.get(f"{p}/manifest.webmanifest").json() for p in ("", f"/{code}"))

    assert (own["id"], own["lang"], own["start_url"]) == (english["id"], code, f"/{code}/")
    assert own["description"] != english["description"]


def test_the_apis_errors_follow_the_page_that_asks(client):
    def detail(**headers):
        return client.get("/api/challenges/none", headers=headers).json()["detail"]

    assert detail() == detail(accept_language="ru") == detail(x_language="xx")
    assert re.search("[а-я]", detail(x_language="ru"))
