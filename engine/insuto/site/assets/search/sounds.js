/** Finds the English that some katakana spells: ダックアンドカバー is "duck and cover". */

/** Rows of the kana table, in the order a, i, u, e, o, with how English may spell the consonant. */
const ROWS = Object.entries({
  アイウエオ: "",
  ァィゥェォ: "",
  "ヤ・ユ・ヨ": "",
  "ャ・ュ・ョ": "",
  "ワ・・・ヲ": "",
  カキクケコ: "[ckqx]{1,2}h?",
  ガギグゲゴ: "gg?h?|x",
  "サ・スセソ": "[sc]{1,2}|th|(?<=x)",
  "・シ・・・": "[sc]{1,2}h?|th|t(?=i)|(?<=x)",
  "ザ・ズゼゾ": "[sz]{1,2}|th|(?<=x)",
  "・ジ・・・": "d?[jg]|[dsz]",
  "タ・・テト": "tt?h?|(?<=e)d",
  "・チ・・・": "t?ch|tt?",
  "・・ツ・・": "tt?e?s?|z",
  ダヂヅデド: "dd?|th",
  ナニヌネノ: "[gk]?nn?",
  "ハヒ・ヘホ": "w?h|j",
  "・・フ・・": "ff?|[gpw]?h",
  バビブベボ: "bb?|v|(?<=o)f",
  "・・ヴ・・": "[vw]",
  パピプペポ: "pp?",
  マミムメモ: "n?m[bmn]?",
  ラリルレロ: "ll?|w?rr?h?",
});
const SPACE = "[- '.]";
/** What English may write where Japanese has one short vowel. "u" is often none at all. */
const VOWELS = {
  a: "[aeiou]{1,2}r?",
  i: "[aeiuy]{1,2}",
  u: "(?:[eu]|o[ou]?|ue)?",
  e: "(?:[ae][aeiy]?|ie|u)",
  o: "[ao][auw]?r?",
};
const LONG_VOWEL = `(?:[aeiouwyr]|g?h|l(?=[km])|${SPACE}){1,6}`;
/** Their vowel may be only there to carry the consonant, as "u" is. */
const CARRIERS = "トドチジキ";

/**
 * A pattern for the English, in lower case.
 * @param {string} katakana
 */
export function soundsLike(katakana) {
  /** @type {{consonant: string, kana: string, vowel: string}[]} Each runs up to the next consonant. */
  const syllables = [];
  for (const kana of katakana.replace(/[ッ・]/g, "")) {
    const [row = "", consonant = ""] = ROWS.find(([row]) => row.includes(kana)) ?? [];
    const vowel = Object.values(VOWELS)[row.indexOf(kana)] ?? "";
    const last = syllables.at(-1);
    if (kana === "ン") syllables.push({ consonant: "[mn]|gn", kana, vowel: "e?" });
    else if (!last) syllables.push({ consonant, kana, vowel: consonant ? vowel : LONG_VOWEL });
    else if (consonant) syllables.push({ consonant, kana, vowel });
    else Object.assign(last, { kana: last.kana + kana, vowel: LONG_VOWEL });
  }
  const parts = syllables.map(({ consonant, kana, vowel }) => {
    const isFaint = CARRIERS.includes(kana) || /^[シチジ]ュ$/.test(kana);
    return `(?:${consonant})${isFaint ? `(?:${vowel}|e)?` : vowel}`;
  });
  return `\\b(?=[a-z])${parts.join(`(?:s?${SPACE}(?:the )?)?`)}s?(?<=[a-z])\\b`;
}
