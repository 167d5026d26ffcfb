/**
 * Takes a link to a rule that is not on this page to wherever the rule is now.
 * @param {string} game
 * @param {string} language
 */
export function followMovedRules(game, language) {
  const root = new URL("../../../", import.meta.url);
  const follow = async () => {
    const id = location.hash.slice(1);
    if (!/^[\w.-]+$/.test(id) || document.getElementById(id)) return;
    /** @type {Record<string, string>} */
    const rules = await fetch(new URL(`assets/insuto/rules/${game}.${language}.json`, root))
      .then((response) => response.json())
      .catch(() => ({}));
    if (Object.hasOwn(rules, id)) location.replace(new URL(rules[id], root));
  };
  follow();
  addEventListener("hashchange", follow);
}
