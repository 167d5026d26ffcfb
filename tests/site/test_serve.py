"""`insuto serve` and plain `mkdocs serve`, with edits made while they run."""

import socket
from urllib.error import HTTPError

import pytest
from tests.support.projects import edit
from tests.support.sites import PATIENCE, await_text, fetch, free_port, run, running

from insuto.pages.project import Project
from insuto.site.sources import sources


def test_a_kept_game_never_hides_an_edit(rulebook, open_page):
    port = free_port()
    url = f"http://127.0.0.1:{port}/en/ferry/rules/"
    with running(rulebook, "insuto", "serve", "--port", str(port)):
        await_text(url, "holds 7")
        page = open_page(url, expected_errors=["/livereload/"])
        page.get_by_role("button", name="Keep this game offline").click()
        page.get_by_text("This game is kept").wait_for()
        edit(rulebook / "ferry/rules.py", "CAPACITY = 7", "CAPACITY = 8")
        page.get_by_text("docs/en/ferry/rules.md:11: ").wait_for(timeout=PATIENCE * 1000)
        page.close()


def test_the_browser_follows_edits_through_faults_and_back(rulebook, open_page):
    engine, port = rulebook / "ferry/rules.py", free_port()
    url = f"http://127.0.0.1:{port}/en/ferry/rules/"
    edit(engine, "CAPACITY = 7", "CAPACITY = 8")
    with running(rulebook, "insuto", "serve", "--port", str(port)) as terminal:
        await_text(url, "docs/en/ferry/rules.md:11: ")
        assert "docs/en/ferry/rules.md:11: " in terminal.read_text("utf-8")
        page = open_page(url)
        page.set_default_timeout(PATIENCE * 1000)

        edit(engine, "CAPACITY = 8", "CAPACITY = 7")
        page.get_by_text("An empty ferry cannot sail.").wait_for(state="attached")
        with pytest.raises(HTTPError) as missing:
            fetch(f"{url}nowhere/")
        with missing.value as response:
            assert "ページが見つかりません" in response.read().decode()

        edit(rulebook / "examples/ferry/first-load.pycon", "\n4", "\n5")
        page.get_by_text("examples/ferry/first-load.pycon:4: ").wait_for()
        page.close()


def test_mkdocs_serve_imports_an_edited_engine_afresh(rulebook):
    address = f"127.0.0.1:{free_port()}"
    with running(rulebook, "mkdocs", "serve", "--dev-addr", address):
        await_text(f"http://{address}/ja/ferry/rules/", 'height="60"')
        edit(rulebook / "ferry/__init__.py", 'height="60"', 'height="59"')
        await_text(f"http://{address}/ja/ferry/rules/", 'height="59"')


def test_a_busy_port_is_named(rulebook):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        done = run(rulebook, "insuto", "serve", "--port", port)
    assert done.returncode == 2
    assert done.stderr.startswith(f"cannot serve on port {port}: ")


def test_an_edited_page_is_shown_first_and_the_rest_follows(rulebook):
    port = free_port()
    root = f"http://127.0.0.1:{port}/en/ferry/"
    pages = [rulebook / "docs" / language / "ferry/rules.md" for language in ("en", "ja")]
    with running(rulebook, "insuto", "serve", "--port", str(port)) as terminal:
        await_text(f"{root}rules/", "Roll a die")
        edit(pages[0], "[7]", "[8]")
        await_text(f"{root}rules/", "docs/en/ferry/rules.md:11: ")
        edit(pages[0], "[8]{CAPACITY}", "[7]{CAPACITY}")
        for page in pages:
            edit(page, " {#rules}", " of the river {#rules}")
        await_text(f"{root}rules/", "Rules of the river")
        await_text(f"{root}reference/", "Rules of the river")
        assert "The edited pages are up to date." in terminal.read_text("utf-8")

        # A fault that an edit causes on another page is found too.
        for page in pages:
            edit(page.with_name("index.md"), "(tutorial.md)", "(tutorial.md#first-move)")
        await_text(root, "tutorial/#first-move")
        for page in pages:
            edit(page.with_name("tutorial.md"), "{#first-move}", "{#opening}")
        await_text(root, "tutorial.md has no anchor `first-move`")


def test_overrides_and_hooks_are_among_the_sources(rulebook):
    own = "name: material\n  custom_dir: overrides\nhooks: [hook.py]\nwatch: [base.yml]"
    edit(rulebook / "mkdocs.yml", "name: material", own)
    expected = {rulebook / name for name in ("overrides", "hook.py", "base.yml")}
    assert expected < sources(Project.find(rulebook))


def test_an_edited_snippet_is_followed(rulebook):
    port, snippet = free_port(), rulebook / "motto.md"
    url = f"http://127.0.0.1:{port}/en/ferry/rules/"
    snippet.write_text("Fair winds.\n")
    for page in rulebook.glob("docs/*/ferry/rules.md"):
        edit(page, "@doubt", '--8<-- "motto.md"\n\n@doubt')
    with running(rulebook, "insuto", "serve", "--port", str(port)):
        await_text(url, "Fair winds.")
        snippet.write_text("Calm seas.\n")
        await_text(url, "Calm seas.")
