import json
import posixpath
import re
import subprocess

from rjsmin import jsmin

from sapper.api.site.assembly import WEB_FOLDER
from sapper.api.site.linking import link
from tests.support.processes import find_program

ROOT = WEB_FOLDER.parents[2]
SCRIPTS = {
    "main.js": """import { count as next, later } from "./lib/counter.js";
import * as words from "./lib/words.js";
later().then(async ({ again, urls, other }) => {
  const places = urls.map((url) => url.split("/").slice(-2).join("/"));
  console.log(JSON.stringify([next(), again(), (await other()).runs, words.name, places]));
});
""",
    "lib/words.js": 'export const name = "words";\n',
    "lib/counter.js": """import {
  name as other,
} from "./words.js";
const name = other.length;
let counted = name;
export function count() { return ++counted; }
export const here = import.meta.url;
export async function later() { return import("../far/away/later.js"); }
""",
    "far/away/later.js": """import { count, here } from "../../lib/counter.js";
import { there } from "../shared.js";
export const again = count;
export const urls = [here, there];
export const other = () => import("../../other.js");
""",
    "far/shared.js": """globalThis.runs = (globalThis.runs ?? 0) + 1;
export const there = import.meta.url;
""",
    "other.js": """import { there } from "./far/shared.js";
export const runs = there && globalThis.runs;
""",
    "plain.js": "var early = 1;\n",
}
# Names the scripts whose two versions a parser tells apart.
PARSE = """
import { readFileSync } from "node:fs";
const { parse } = await import(process.argv[1]);
const withoutPlaces = (key, value) =>
  key === "start" || key === "end" ? undefined : typeof value === "bigint" ? `${value}` : value;
const tree = (text) =>
  JSON.stringify(parse(text, { ecmaVersion: "latest", sourceType: "module" }), withoutPlaces);
const scripts = Object.entries(JSON.parse(readFileSync(0, "utf8")));
console.log(scripts.filter(([, [a, b]]) => tree(a) !== tree(b)).map(([name]) => name).join());
"""


def node(*arguments, **options):
    command = [find_program("node"), *arguments]
    return subprocess.check_output(command, text=True, cwd=ROOT, **options).strip()


def client_scripts():
    paths = (path for path in WEB_FOLDER.rglob("*.js") if path.parent.name not in ("ops", "editor"))
    return {path.relative_to(WEB_FOLDER).as_posix(): path.read_text() for path in paths}


def test_linked_modules_behave_as_they_did_apart(tmp_path):
    printed = []
    for folder, scripts in (("apart", SCRIPTS), ("linked", link(SCRIPTS))):
        for name, text in (scripts | {"package.json": '{"type": "module"}'}).items():
            (path := tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        printed.append(json.loads(node(tmp_path / folder / "main.js")))
    assert printed == [[6, 7, 1, "words", ["lib/counter.js", "far/shared.js"]]] * 2
    assert link(SCRIPTS).keys() == {"main.js", "far/away/later.js", "other.js", "plain.js"}


def test_no_script_of_the_client_means_something_else_when_it_is_shortened():
    """The minifier does not know a template within a template, and drops the inner one's spaces."""
    acorn = (ROOT / "node_modules/acorn/dist/acorn.mjs").resolve(strict=True)
    scripts = link(client_scripts()) | {"nested": "`a${b ? `c, d` : 0}`"}
    pairs = json.dumps({name: [text, jsmin(text)] for name, text in scripts.items()})
    assert node("--input-type=module", "--eval", PARSE, acorn.as_uri(), input=pairs) == "nested"


def test_every_script_that_the_linked_client_asks_for_is_there():
    linked = link(client_scripts())
    asked = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        for name, text in linked.items()
        for path in re.findall(r'(?:import\(|from ?)"(\.[^"]+)"', jsmin(text))
    }
    assert asked == linked.keys() - {"first-paint.js", "sw.js"}
