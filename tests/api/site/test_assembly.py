import base64
import hashlib
import json
import re
import shutil

import pytest

from sapper.api.site.assembly import WEB_FOLDER, assemble
from sapper.api.site.export import export
from sapper.engine.errors import InputError


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(WEB_FOLDER, tmp_path / "source")


def folder_of(site):
    return json.loads(site.files["files.json"])["folder"]


def written(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_list_has_each_files_hash_and_the_page_names_only_what_is_listed():
    site = assemble()
    listed = json.loads(site.files["files.json"])["files"]
    assert site.files.keys() - listed.keys() == {"files.json", "sw.js", "art/preview.png"}
    for name, stated in listed.items():
        assert base64.b64decode(stated[7:]) == hashlib.sha256(site.files[name]).digest()
    named = set(re.findall(r'"\./(.*?)"', site.files["index.html"].decode()))
    assert named <= listed.keys()
    assert {name for name in named if not name.startswith(folder_of(site))} == {
        "manifest.webmanifest"
    }


def test_new_files_are_found_and_only_those_imported_at_once_are_joined(source):
    before = assemble(folder=source)
    for name in ("one", "later", "type"):
        (source / f"lib/{name}.js").write_text(f"export const {name} = 1;")
    with (source / "main.js").open("a") as main:
        main.write('/** @import { T } from "./lib/type.js" */\n')
        main.write('import { one } from "./lib/one.js";\nimport("./lib/later.js");\n')
    after = assemble(folder=source)

    def names(site):
        return {name.removeprefix(folder_of(site)) for name in site.files}

    assert names(after) - names(before) == {"lib/later.js"}
    assert b"const one=1" in after.files[f"{folder_of(after)}main.js"]
    assert folder_of(after) != folder_of(before) == folder_of(assemble())


def test_the_server_and_the_export_give_the_same_site(
    sapper, open_context, start_api, site_file, tmp_path
):
    path = site_file('description = "Ours"')
    assert sapper("site", "export", tmp_path / "out", site_file=path).status == 0
    http = start_api(open_context(site_file=path))
    files = written(tmp_path / "out")
    assert b'"Ours"' in files["index.html"]
    for name, content in files.items():
        answer = http.get(f"/{name}")
        assert answer.content == content
        assert answer.headers["content-type"]
        lasting = "public, max-age=31536000, immutable" if name.startswith("v/") else "no-cache"
        assert answer.headers["cache-control"] == lasting
    assert "content-encoding" not in http.get("/", headers={"Accept-Encoding": "identity"}).headers
    other_version = http.get("/v/0123456789/main.js")
    assert (other_version.status_code, other_version.headers["cache-control"]) == (404, "no-store")


def test_an_export_keeps_the_version_before_it_and_what_is_not_its_own(source, tmp_path):
    out = tmp_path / "out"
    (out / "v/mine").mkdir(parents=True)
    (out / "CNAME").write_text("mines.test")
    versions = []
    for number in (1, 2, 3, 3):
        (source / "lib/new.js").write_text(str(number))
        export(site := assemble(folder=source), out)
        versions.append(out / folder_of(site))
    assert set((out / "v").iterdir()) == {out / "v/mine", *versions[1:]}
    assert written(out).items() >= (site.files | {"CNAME": b"mines.test"}).items()


def test_an_export_overwrites_no_other_site(tmp_path):
    (tmp_path / "index.html").write_text("My home page")
    with pytest.raises(InputError, match=r"has its own index\.html"):
        export(assemble(), tmp_path)
    assert written(tmp_path) == {"index.html": b"My home page"}
