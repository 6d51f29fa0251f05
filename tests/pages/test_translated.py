"""Texts that no tour in a browser meets are translated too."""

import re

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import strip_tags

from tests.browser.languages.watching import has_latin
from tests.support.server import ROOT


def test_the_manifest_has_no_words_of_its_own(client):
    manifest = client.get("/ru/manifest.webmanifest").json()
    texts = [manifest[key] for key in ("name", "short_name", "description")]
    texts += [shortcut["name"] for shortcut in manifest["shortcuts"]]

    assert list(filter(has_latin, texts)) == []


def test_error_pages_have_no_words_of_their_own():
    with translation.override("ru"):
        pages = "".join(map(render_to_string, ("429.html", "500.html")))

    shown = strip_tags(re.sub(r'(?s)<(script|style).*?</\1>|translate="no"[^>]*>[^<]*', ">", pages))
    assert list(filter(has_latin, shown.splitlines())) == []


def test_no_style_sheet_holds_words():
    contents = [
        text
        for path in ROOT.glob("static/**/*.css")
        for text in re.findall(r'\bcontent:[^;"]*"([^"]*)"', path.read_text())
    ]

    assert [text for text in contents if has_latin(re.sub(r"\\\w+", "", text))] == []
