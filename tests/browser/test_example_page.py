from playwright.sync_api import expect
from tests.support.widgets import press, runtime_requests, settle, show_code

HOSTILE_DIAGRAM = """
import insuto.browser.example as example
from insuto.browser.story import Sentence, Telling
markup = '''<svg onload="window.ran = 1"><script>window.ran = 1</script>
  <a href="/away"><text>link</text></a><image href="/fetched"/><use href="/fetched#x"/>
  <rect fill="url(/fetched#x)" style="mask: u\\\\72l(/fetched)" width="9"/></svg>
  <img src="images/../../fetched"><img src="images/%2e%2e/fetched"><img srcset="/fetched">
  <img src="/fetched" onerror="window.ran = 1">'''
steps = (Sentence("<i>text</i>", "javascript:ran()"),)
example.tell_all = lambda *arguments: (Telling(markup, steps),)
"""
TYPED_NUMBERS = """async (texts) => {
  const calculator = document.querySelector("script[src*='calculator.js']");
  const { Form } = await import(new URL("form.js", calculator.src));
  const element = document.body.appendChild(document.createElement("div"));
  const form = new Form(element);
  form.show([{ id: "money", label: "Money", value: 70, choices: [], bounds: [0, 999] }]);
  return texts.map((text) => ((element.querySelector("input").value = text), form.check()));
}"""
UNSTOPPABLE = "import sys\nsys.settrace(None)\nwhile True: pass"


def open_code(page):
    example = page.locator("#example-first-load")
    show_code(example)
    return example


def run(example, source):
    example.locator("textarea").fill(source)
    press(example, "run")
    return example.get_attribute("data-result")


def test_an_example_is_run_edited_and_reset(open_page, ferry_url):
    page = open_page(f"{ferry_url}ja/ferry/rules/", width=360, own_runtime=True)
    fetched = runtime_requests(page)
    page.reload()
    example = open_code(page)
    story = example.locator(".insuto-story")
    press(example, "edit")
    source = example.locator("textarea").input_value()
    assert not fetched

    example.get_by_role("button", name="実行").click()
    expect(example.get_by_role("progressbar")).to_be_visible()
    settle(page)
    expect(example).to_have_attribute("data-result", "passed")
    assert fetched

    caption = example.locator("> summary")
    built = caption.inner_text()
    assert run(example, source.replace("roll=4", "roll=2")) == "failed"
    expect(caption).to_have_text("例 編集した例です。リセットすると、元の説明文に戻ります。")
    assert run(example, source) == "passed"
    assert caption.inner_text() == built
    assert run(example, source.replace("roll=4", "roll=2")) == "failed"
    expect(story).to_be_visible()
    expect(story.locator("li")).to_have_text("北が木箱を2個積みます。 1.1")
    expect(story.locator("svg")).to_have_attribute("aria-label", "船の木箱：2個")

    assert run(example, ">>> while True: pass") == "error"
    expect(example).to_contain_text("終わらないループ")

    assert run(example, "import ferry\nferry.Game = None\nprint('<b>bold</b>')") == "failed"
    expect(example.locator(".insuto-note")).to_contain_text("確かめる結果が書かれていません")
    expect(example.locator(".insuto-note")).to_contain_text("<b>bold</b>")

    assert run(example, f"{HOSTILE_DIAGRAM}\nassert dir()") == "passed"
    assert story.locator("svg").inner_html().split() == [
        "<use></use>",
        "<rect",
        'width="9"></rect>',
    ]
    expect(story.locator("li")).to_have_text("<i>text</i>")
    expect(story.locator("a, img, [onload]")).to_have_count(0)
    assert page.evaluate("window.ran") is None

    # The edits above altered the engine, and that must not outlast them.
    press(example, "reset")
    expect(story).to_contain_text("4個")
    assert example.get_attribute("data-result") is None
    press(example, "run")
    expect(example).to_have_attribute("data-result", "passed")
    expect(story).to_contain_text("4個")


def test_the_engine_is_started_again_after_it_fails_to_load_or_gets_stuck(open_page, ferry_url):
    page = open_page(
        f"{ferry_url}en/ferry/rules/", expected_errors=["pyodide.asm.wasm"], own_runtime=True
    )
    page.clock.install()
    page.context.route("**/*.wasm", lambda route: route.abort(), times=1)
    example = open_code(page)
    press(example, "run")
    expect(example).to_have_attribute("data-result", "error")
    expect(example).to_contain_text("could not be loaded")
    expect(page.get_by_text("Roll a die")).to_be_visible()

    example.get_by_role("button", name="Try again").click()
    settle(page)
    expect(example).to_have_attribute("data-result", "passed")

    press(example, "edit")
    example.locator("textarea").fill(UNSTOPPABLE)
    example.get_by_role("button", name="Run").click()
    page.clock.fast_forward("00:30")
    expect(example).to_contain_text("ran too long")
    assert run(example, ">>> 1 + 1\n2") == "passed"

    calculator = page.locator(".insuto-calculator")
    expect(calculator.get_by_role("listitem")).to_have_text("The ferry sinks1/333.3%")
    calculator.get_by_label("Crates aboard").select_option("6")
    expect(calculator.get_by_role("listitem")).to_have_text("The ferry sinks5/683.3%")

    # A number that is typed in stands only within its bounds.
    verdicts = page.evaluate(TYPED_NUMBERS, ["640", "1000", "2.5", ""])
    assert verdicts == [True, False, False, False]
