"""Linked files must do what their sources do. Node runs both."""

import json
import shutil
import subprocess

import pytest

from solitaire_site.assets.imports import LinkingError, load_order
from solitaire_site.assets.linking import linked
from solitaire_site.assets.release import read_sources
from tests.support.server import ROOT

MODULES = {
    "lib/count.js": """
export let count = 0;
export const step = 2, { left, right: [far = step] } = { left: 1, right: [] };
export function advance() { return (count += step); }
const name = "lib";
export { name as label };
export const here = () => import.meta.url.split("/").slice(-2).join("/");
export const later = () => import("./later.js");
""",
    "lib/later.js": 'import { count as now } from "./count.js";\nexport const read = () => now;',
    "lib/data.json": '{"é": [1, null]}',
    "lib/all.js": """
export * from "./count.js";
export { step as stride } from "./count.js";
export const left = "own";
""",
    "pages/play/scopes.js": """
import { step as by, label } from "../../lib/count.js";
const name = "page", a = "short";
function shadow(shadow, { name = by, ...rest } = {}) { return { shadow, name, rest }; }
const global = [((Math) => Math)(1), Math.max(1, 2)];
class Box {
  #held = name;
  static has = (other) => #held in other;
  [name](name) { return [this.#held, name]; }
}
function blocks(list) {
  const seen = [];
  let item = "outer";
  for (const item of list) { const name = item; seen.push(name); }
  { for (let item = 0; item < 1; item++) seen.push(item); }
  { for (item of list); }
  try { throw 1; } catch (name) { seen.push(name); }
  switch (1) { case 1: const by = 9; seen.push(by); }
  ({ item } = { item: `${item} “${name}”` });
  return { seen, item, by, label, a, own: (function name() { return typeof name; })() };
}
export const results = [shadow(1, { x: 1 }), global, new Box().page(1), Box.has(new Box()),
  blocks([7])];
""",
    "main.js": """
import { advance, count, far, here, later, left, stride } from "./lib/all.js";
import data from "./lib/data.json" with { type: "json" };
import { results } from "./pages/play/scopes.js";
advance();
Promise.all([later(), import("./lib/all.js")]).then(([{ read }, all]) => {
  all.advance();
  const names = Object.keys(all);
  console.log(JSON.stringify([count, read(), far, here(), left, stride, data, results, names]));
});
""",
}


def encoded(files):
    return {name: text.encode() for name, text in files.items()}


def write(folder, files):
    for name, content in (files | {"package.json": b'{"type": "module"}'}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_joined_modules_behave_as_their_sources_and_each_runs_once(tmp_path):
    release = linked(encoded(MODULES))

    before, after = (
        json.loads(subprocess.check_output(["node", write(tmp_path / name, files) / "main.js"]))
        for name, files in {"sources": encoded(MODULES), "release": release}.items()
    )

    assert after == before
    assert after[:2] == [4, 4]
    assert load_order(release, "main.js") == ["shared.js", "main.js"]
    assert load_order(release, "lib/later.js") == ["shared.js", "lib/later.js"]


@pytest.mark.slow
def test_the_joined_rules_pass_the_tests_of_their_sources(tmp_path):
    rules = {f"rules/{path.name}": path.read_bytes() for path in ROOT.glob("static/rules/*.js*")}
    joined = (name for name in rules if name.endswith(".js") and name != "rules/tally.js")
    main = "".join(f'import "./{name}";\n' for name in joined)
    write(
        tmp_path, {f"static/{k}": v for k, v in linked(rules | {"main.js": main.encode()}).items()}
    )
    for folder in ("rules", "support", "vectors"):
        shutil.copytree(ROOT / "tests" / folder, tmp_path / "tests" / folder)

    chosen = ["--test-reporter=tap", "--test-name-pattern=^a (deal number gives|log gives its pos)"]
    tests = tmp_path / "tests/rules/vectors.test.js"
    assert "# pass 2\n" in subprocess.check_output(["node", "--test", *chosen, tests], text=True)


def test_the_table_takes_two_scripts_and_the_worker_one():
    release = {name: source.content for name, source in read_sources().items()}

    assert load_order(release, "main.js") == ["shared.js", "main.js"]
    assert load_order(release, "solver/worker.js") == ["solver/worker.js"]


def test_an_imported_style_sheet_is_written_in_with_its_addresses_kept():
    files = {
        "pages/play.css": '@import "../table/table.css";\nb{}',
        "table/table.css": 'a{background:url("felt.png");fill:url("#x");mask:url("data:,")}',
    }

    assert linked(encoded(files))["pages/play.css"] == (
        b'a{background:url("../table/felt.png");fill:url("#x");mask:url("data:,")}\nb{}'
    )


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ('import { a } from "./gone.js";', "imports gone.js, which does not exist"),
        ('import { b } from "./a.js";', "imports b, which a.js does not export"),
        ('import * as all from "./a.js";', "only named imports"),
        ("export default function f() {}", "only named imports"),
        ("import(`./${name}.js`);", "only named imports"),
        ('import { a } from "./main.js";', "cycle"),
        ("const = 1;", "syntax error"),
    ],
)
def test_what_cannot_be_joined_is_named(main, cause):
    with pytest.raises(LinkingError, match=cause) as refusal:
        linked(encoded({"main.js": main, "a.js": "export const a = 1;"}))

    assert "main.js" in str(refusal.value)
