import gzip
import re

import brotli
import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from solitaire_site.assets import compressing
from solitaire_site.assets.prepare import minified, prepare_release
from solitaire_site.assets.release import Source, read_sources, release_of
from tests.support.sockets import Client


@pytest.fixture
def folder(site):
    return re.search(r"/static/[0-9a-f]{12}/", Client(site.url).get("/").text)[0]


def test_a_file_comes_minified_compressed_and_cacheable_for_ever(site, folder):
    def fetch(encoding):
        return Client(site.url).get(f"{folder}shared.js", {"Accept-Encoding": encoding})

    plain = fetch("identity")

    assert b"/**" not in plain.body
    assert plain.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in plain.headers["Cache-Control"]
    assert sum(len(f"{name}: {value}\r\n") for name, value in plain.headers.items()) < 220
    assert brotli.decompress(fetch("gzip, br").body) == plain.body
    assert gzip.decompress(fetch("gzip").body) == plain.body


@pytest.mark.parametrize("name", ["art/deck.svg", "solver/worker.js"])
def test_a_file_that_runs_outside_a_page_carries_the_policy(site, folder, name):
    headers = Client(site.url).get(folder + name).headers

    assert "script-src 'self'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "name", ["../../secret_key", "%2e%2e/%2e%2e/secret_key", "", "%00", "a" * 999]
)
def test_nothing_but_static_files_is_served(site, folder, name):
    assert Client(site.url).get(folder + name).status == 404


def test_an_earlier_releases_folder_stays_served_with_its_own_bytes(site, folder):
    earlier = {"rules/moves.js": Source(b"export const old = 1;", "earlier")}
    version = prepare_release(earlier, site.data_dir / "static").name

    assert Client(site.url).get(f"/static/{version}/rules/moves.js").text == "export const old=1;"
    assert Client(site.url).get("/static/000000000000/rules/moves.js").status == 404


def test_the_next_release_compresses_only_what_has_changed(tmp_path, monkeypatch):
    compressed = []
    monkeypatch.setitem(compressing._ENCODERS, ".br", lambda text: compressed.append(text) or text)
    for text in ("old", "new"):
        sources = {"same.txt": Source(b"same", ""), "other.txt": Source(text.encode(), text)}
        release = prepare_release(sources, tmp_path / "static")
        for name in sources:
            compressing.add_encodings(release / name, tmp_path / "cache")

    assert compressed == [b"same", b"old", b"new"]
    assert (release / "same.txt.br").read_bytes() == b"same"


def test_any_change_to_any_file_changes_the_folder(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    versions = [release_of(read_sources()).version]
    for change in (
        lambda: (tmp_path / "a.js").write_text("1"),
        lambda: (tmp_path / "a.js").write_text("2"),
        lambda: (tmp_path / "a.js").rename(tmp_path / "b.js"),
    ):
        change()
        versions.append(release_of(read_sources()).version)
    (tmp_path / "b.js").touch()

    assert len(set(versions)) == 4
    assert release_of(read_sources()).version == versions[-1]


def syntax_tree(script):
    def outline(node):
        parts = [outline(child) for child in node.children if child.type != "comment"]
        return node.type, parts or node.text

    root = Parser(Language(tree_sitter_javascript.language())).parse(script).root_node
    assert not root.has_error
    return [outline(child) for child in root.children if child.type != "comment"]


def scripts_changed_by_minifying(scripts):
    return [
        name
        for name, text in scripts.items()
        if syntax_tree(text.encode()) != syntax_tree(minified(name, text.encode()))
    ]


def test_every_minified_script_has_the_syntax_tree_of_its_source():
    scripts = {
        name: source.content.decode()
        for name, source in read_sources().items()
        if name.endswith(".js") and not name.startswith("admin/")
    }

    assert len(scripts) > 20
    assert scripts_changed_by_minifying(scripts) == []


def test_the_comparison_catches_what_the_minifier_gets_wrong():
    scripts = {"nested.js": "f(`${a ? `one  two` : ''}`);", "plain.js": "f( `one  two` ); // x"}

    assert scripts_changed_by_minifying(scripts) == ["nested.js"]
