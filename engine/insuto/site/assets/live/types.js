/** The shapes of the engine's replies. Each mirrors the dataclass of its name in `insuto.browser`. */

/**
 * @typedef {string | number} Choice
 * @typedef {{text: string, rule: string | null, refused: boolean}} Sentence
 * @typedef {{diagram: string, steps: Sentence[]}} Telling
 * @typedef {{id: Choice, label: string, legal: boolean}} Option
 * @typedef {{diagram: string, steps: Sentence[], prompt: string, options: Option[], address?: string}} Board
 * @typedef {{status: "open" | "solved" | "bypassed" | "missed", board: Board}} Standing
 *
 * @typedef {{kind: string, line: number, expected: string, got: string}} Surprise
 * @typedef {{result: string, surprises: Surprise[], printed: string, scenes: Telling[]}} Report
 *
 * @typedef {{id: string, label: string, value: Choice | boolean, choices: [Choice, string][], bounds?: [number, number] | null}} Input
 * @typedef {Sentence & {line: number | null, spread: [number, number][]}} Finding
 * @typedef {{sound: boolean, mistakes: Finding[], summary: Finding[], option: unknown}} Reading
 * @typedef {Sentence & {likelihood: [number, number] | null}} Answer
 * @typedef {{option: string, value: Choice, seats: string[]}} Seating
 * @typedef {{inputs: Input[], answers: Answer[]}} Worksheet
 *
 * @typedef {object} Screen
 * @property {Board} board
 * @property {string | null} seat
 * @property {number[]} turns
 * @property {Sentence[]} log
 * @property {boolean} can_undo
 * @property {boolean} over
 * @property {Sentence[]} ending
 * @property {string | null} pass_to
 * @property {string | null} bot
 * @property {boolean} is_watched
 *
 * @typedef {{kind: string, move: number, reasons: Sentence[]}} Notice
 * @typedef {{line: number, quotation: string, reasons: Sentence[]}} Disagreement
 * @typedef {object} Contents
 * @property {{turn: number, line: number}[]} stops
 * @property {{label: string, scores: number[]}[]} series
 * @property {boolean} over
 * @property {Disagreement | null} mismatch
 * @property {Notice | null} divergence
 *
 * @typedef {{choice: Choice, move: string, allowed: boolean, why: string, rule: string, standing: string}} Verdict
 * @typedef {{ways: string[], likelihood: [number, number], steps: Sentence[], gist: string}} Outcome
 * @typedef {object} Sheet
 * @property {string} address
 * @property {Record<string, string>} panels
 * @property {string} panel
 * @property {Input[]} inputs
 * @property {boolean} is_simplified
 * @property {boolean} is_partial
 * @property {string[]} defects
 * @property {Board | null} board
 * @property {Verdict | null} verdict
 * @property {number} made
 * @property {number} ahead
 * @property {boolean} has_odds
 * @property {Outcome[]} outcomes
 * @property {string} example
 *
 * @typedef {{url: string, title: string, number: string}} Link
 */

export {};
