/** Versioned values in the browser's storage, which may be blocked, full, damaged or shared. */

const root = new URL("../../../", import.meta.url);

/** @template {object} T */
export class Slot {
  #key;
  #formerKey;
  #version;
  #isSound;
  #area;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(value: any) => boolean} isSound
   * @param {"localStorage" | "sessionStorage"} area The latter is one tab's, until it is closed.
   */
  constructor(name, version, isSound, area = "localStorage") {
    // Several sites may share a host, and so its storage.
    this.#key = `insuto:${root.pathname}:${name}`;
    // It does not say which site wrote it, so each starts from it, and none changes it.
    this.#formerKey = `insuto:${name}`;
    this.#version = version;
    this.#isSound = isSound;
    this.#area = area;
  }

  /** @returns {{state: "sound" | "empty" | "blocked" | "newer" | "damaged", text?: string, value?: T}} */
  read() {
    let text;
    try {
      const storage = window[this.#area];
      text = storage.getItem(this.#key) ?? storage.getItem(this.#formerKey);
    } catch {
      return { state: "blocked" };
    }
    if (text === null) return { state: "empty" };
    const value = parse(text);
    if (value?.version === this.#version && this.#isSound(value))
      return { state: "sound", text, value };
    return { state: value?.version > this.#version ? "newer" : "damaged", text };
  }

  /**
   * @param {T} value
   * @returns {boolean} Whether it was stored.
   */
  write(value) {
    try {
      window[this.#area].setItem(this.#key, JSON.stringify({ ...value, version: this.#version }));
      return true;
    } catch {
      return false;
    }
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
