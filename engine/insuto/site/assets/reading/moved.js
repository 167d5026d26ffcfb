/**
 * Takes a link to a rule, a section or an example that is not on this page to wherever it is now.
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
    const [below, beside] = [".", ".."].map(
      (folder) => `${new URL(folder, location.href).href.slice(root.href.length)}#${id}`,
    );
    const known = [below, id, beside].find((each) => Object.hasOwn(rules, each));
    if (known) location.replace(new URL(rules[known], root));
  };
  follow();
  addEventListener("hashchange", follow);
}
