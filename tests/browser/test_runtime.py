import json
import subprocess
import sys
import tarfile
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest
from tests.support.sites import run

from insuto.core import BadInput
from insuto.site.runtime import pyodide as runtime
from insuto.site.runtime.bundle import bundle

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="npm is mocked by a shell script")

CONTENT = b"a runtime"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, a PATH with no npm, and the means to put a mock npm on it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "HASHES", {"pyodide.mjs": sha256(CONTENT).hexdigest()})

    def install(content):
        package, script = tmp_path / f"pyodide-{runtime.VERSION}.tgz", tmp_path / "npm"
        with tarfile.open(package, "w:gz") as archive:
            member = tarfile.TarInfo("package/pyodide.mjs")
            member.size = len(content or b"")
            archive.addfile(member, BytesIO(content or b""))
        script.write_text(f"#!/bin/sh\n/bin/cp '{package}' ." if content else "#!/bin/sh\nexit 1")
        script.chmod(0o755)

    return install


def test_the_runtime_is_fetched_once_and_then_comes_from_the_cache(npm):
    npm(CONTENT)
    folder = runtime.find_runtime()
    assert (folder / "pyodide.mjs").read_bytes() == CONTENT
    npm(None)
    assert runtime.find_runtime() == folder


def test_a_damaged_cache_is_fetched_again(npm):
    npm(CONTENT)
    (runtime.find_runtime() / "pyodide.mjs").write_text("damaged")
    assert (runtime.find_runtime() / "pyodide.mjs").read_bytes() == CONTENT


def test_a_runtime_with_the_wrong_hash_is_refused_and_not_cached(npm, tmp_path):
    npm(b"something else")
    with pytest.raises(BadInput, match=r"hash of pyodide\.mjs differs"):
        runtime.find_runtime()
    assert not list((tmp_path / "cache").rglob("*.mjs"))


def test_when_npm_fails_the_build_says_that_the_site_will_use_the_cdn(npm, caplog):
    npm(None)
    assert runtime.find_runtime() is None
    assert (
        f"failed, so the site will load Pyodide from its official CDN, {runtime.CDN}" in caplog.text
    )


def test_without_npm_a_strict_build_passes_says_so_and_points_to_the_cdn(npm, rulebook):
    done = run(rulebook, "mkdocs", "build", "--strict")
    assert done.returncode == 0, done.stderr
    assert "npm is not installed" in done.stderr
    manifest = json.loads((rulebook / "site/assets/insuto/engine/ferry.ja.json").read_bytes())
    assert manifest["runtime"] == runtime.CDN
    assert not list((rulebook / "site").rglob("*.wasm"))


def test_a_bundle_holds_all_that_a_game_needs_and_no_more(tmp_path):
    zipped = bundle("tests.support.ferry")
    assert zipped == bundle("tests.support.ferry")
    with ZipFile(BytesIO(zipped)) as archive:
        assert not [name for name in archive.namelist() if "site/" in name or ".pyc" in name]
        decoder = [name for name in archive.namelist() if name.startswith("charset_normalizer/")]
        assert [name for name in decoder if ".py" not in name] == ["charset_normalizer/LICENSE"]
        archive.extractall(tmp_path)
    code = (
        "import insuto.browser.service, tests.support.ferry as ferry\n"
        "from insuto.core.text import decode_text\n"
        "print(ferry.RULESET.words('en').name(decode_text('north'.encode('utf-16')).text))"
    )
    done = subprocess.run([sys.executable, "-ES", "-c", code], cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"North"], done.stderr
