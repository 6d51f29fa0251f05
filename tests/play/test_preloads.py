import re

from django.template.loader import render_to_string

from tests.support.modules import eager_imports


def test_the_page_preloads_just_what_a_playable_table_imports():
    links = render_to_string("play/preloads.html")

    preloaded = set(re.findall(r'/(\w+/\w+\.js)"', links))

    assert preloaded == eager_imports("main.js") - {"main.js"}
