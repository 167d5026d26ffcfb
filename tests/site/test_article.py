import pytest


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("It holds [7]{CAPACITY} loads.", "It holds 7 loads."),
        ("**[at least]{GOAL_TEST} [12]{GOAL}**", "<strong>at least 12</strong>"),
        ("Write `[7]{CAPACITY}`.", "Write <code>[7]{CAPACITY}</code>."),
        (
            "[[7]{CAPACITY} loads](rule:sinking)",
            '<a href="../rules/#sinking" data-cites="1.2">7 loads</a>',
        ),
        ("[see](example:overloaded)", '<a href="../rules/#example-overloaded">see</a>'),
        ('<a href="rule:sinking">x</a>', '<a href="../rules/#sinking" data-cites="1.2">x</a>'),
        (
            '<a href="rules.md#sinking">x</a>',
            '<a href="../rules/#sinking" data-cites="1.2">x</a>',
        ),
        ('`<a href="rule:x">`', '<code>&lt;a href="rule:x"&gt;</code>'),
        ("Say\nクーデター\naloud.", "Say\nクーデター\naloud."),
    ],
)
def test_a_sentence(html, source, expected):
    assert html(source) == f"<p>{expected}</p>"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("荷物を\n積みます。", "荷物を積みます。"),
        ("荷物を\n[7個]{CAPACITY}\n積みます。", "荷物を7個積みます。"),
        ("得点は\nVP\nです。", "得点はVPです。"),
        ("必ず\n**荷物**\nを積みます。", "必ず<strong>荷物</strong>を積みます。"),
        (
            "荷物を\n[積み](rule:loading)\nます。",
            '荷物を<a href="../rules/#loading" data-cites="1.1">積み</a>ます。',
        ),
        ("英語では Twilight\nStruggle です。", "英語では Twilight\nStruggle です。"),
        ("これは**「重要」**です。", "これは<strong>「重要」</strong>です。"),
        ("**注意。**次へ", "<strong>注意。</strong>次へ"),
        ("これは*（補足）*です。", "これは<em>（補足）</em>です。"),
        (
            "ここを_強調_し、__太字__にします。",
            "ここを<em>強調</em>し、<strong>太字</strong>にします。",
        ),
        ("名前はsnake_case_nameです。", "名前はsnake_case_nameです。"),
    ],
)
def test_a_japanese_sentence(html, source, expected):
    assert html(source, "ja") == f"<p>{expected}</p>"


def test_japanese_lines_are_joined_in_lists_admonitions_and_captions(html):
    page = html(
        '- 荷物を\n  積む\n\n!!! tip "助言"\n    早めに\n    出航\n\n'
        "@example first-load 最初の\n    出目",
        "ja",
    )
    assert "<li>荷物を積む</li>" in page
    assert "<p>早めに出航</p>" in page
    assert " 最初の出目</summary>" in page


def test_code_keeps_its_japanese_line_breaks(html):
    assert "荷物\n船\n" in html("```text\n荷物\n船\n```", "ja")


def test_a_rule_has_its_number_and_a_permalink(html):
    assert html("## 積み荷 {#cargo .rule}", "ja") == (
        '<h2 class="rule" id="cargo"><span class="insuto-number">2.1</span> 積み荷'
        '<a class="headerlink" href="#cargo" title="この項目へのリンク">#</a></h2>'
    )


def test_a_checklist_item_labels_its_box(html):
    assert '<label><input type="checkbox"> Deal <em>now</em></label>' in html("- [ ] Deal *now*")


def test_a_file_as_windows_saves_it_renders_the_same(html):
    source = "# 題 {#title}\n\n荷物を\n積む\n\n@example first-load ダイス\n"
    assert html("\ufeff" + source.replace("\n", "\r\n"), "ja") == html(source, "ja")


def test_what_is_commented_out_is_not_published(html):
    assert html("Kept.\n\n<!--\n@example first-load Draft.\n-->\n") == "<p>Kept.</p>"


def test_a_japanese_heading_may_break_only_between_phrases(html):
    heading = html("## 相手のダイスを買うときのスタート・プレイヤー {#buying}", "ja")
    assert ">相手の<wbr>ダイスを<wbr>買う" in heading
    assert "スタート・<wbr>プレイヤー<" in heading
    assert "<wbr" not in html("## Buying a rival's dice {#buying}")


def test_a_former_id_is_an_anchor_in_its_heading(html):
    heading = html("## Cargo {#cargo was=load,freight}")
    assert heading.startswith('<h2 id="cargo">Cargo<span class="insuto-former" id="load"></span>')
    assert 'id="freight"' in heading
