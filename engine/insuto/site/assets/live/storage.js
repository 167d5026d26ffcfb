/** Versioned values in the browser's storage, which may be blocked, full, damaged or shared. */

/** @template {object} T */
export class Slot {
  #key;
  #version;
  #isSound;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(value: any) => boolean} isSound
   */
  constructor(name, version, isSound) {
    this.#key = `insuto:${name}`;
    this.#version = version;
    this.#isSound = isSound;
  }

  /** @returns {{state: "sound" | "empty" | "blocked" | "newer" | "damaged", text?: string, value?: T}} */
  read() {
    let text;
    try {
      text = localStorage.getItem(this.#key);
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
      localStorage.setItem(this.#key, JSON.stringify({ ...value, version: this.#version }));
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
