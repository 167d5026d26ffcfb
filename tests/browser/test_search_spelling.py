"""However a name or a word is spelt, the search reads it as the pages write it."""

CARDS = {
    "避難訓練": "Duck and Cover",
    "五カ年計画": "Five Year Plan",
    "悪の帝国": "“An Evil Empire”",
    "アメリカの声": "The Voice of America",
    "泥沼": "Quagmire",
    "チェルノブイリ": "Chernobyl",
    "ヴィリー・ブラント": "Willy Brandt",
    "相手の政策": "Rival Policy",
}
FOUND = {
    "ダックアンドカバー": "避難訓練",
    "ダック・アンド・カヴァーの効果": "避難訓練",
    "イービルエンパイア": "悪の帝国",
    "ボイスオブアメリカ": "アメリカの声",
    "クアグマイア": "泥沼",
    "チェルノブイル": "チェルノブイリ",
    "ビリーブラント": "ヴィリー・ブラント",
    "五ヵ年": "五カ年計画",
    "5か年": "五カ年計画",
    "５ヶ年": "五カ年計画",
    "どろぬま": "泥沼",
    "制作": "相手の政策",
    "アイテ": "相手の政策",
    "アイテム": None,
    "バナナ": None,
    "ア" * 200: None,
}
SEARCH = """async ([root, cards, queries]) => {
  const { Library, fetchIndex } = await import(`${root}assets/insuto/search/library.js`);
  const index = await fetchIndex("ja", "ferry");
  const blank = { kind: "card", topic: "", text: "", number: "", asides: "" };
  index.entries = Object.entries(cards).map(([title, name]) => (
    { ...blank, url: title, title, names: [name], exact: [], phrasings: [], rules: [] }
  ));
  index.readings = ["泥沼, どろぬま", "政策, せいさく, 制作"];
  const library = new Library();
  library.add(index);
  return queries.map((query) => library.search(query)[0]?.entry.title ?? null);
}"""


def test_katakana_kana_and_numerals_find_the_name_that_they_spell(open_page, ferry_url):
    firsts = open_page(f"{ferry_url}ja/").evaluate(SEARCH, [ferry_url, CARDS, list(FOUND)])
    assert dict(zip(FOUND, firsts, strict=True)) == FOUND
