// A player's preferences, kept in this browser. theme.js paints them; dialogs.js edits them.

/**
 * @typedef {object} Settings
 * @property {"auto" | "dark" | "light"} theme
 * @property {boolean} sound
 * @property {boolean} fourColours
 * @property {boolean} shortcuts Whether single letters act as commands.
 */

const KEY = "cuttle.settings";

/** @type {Settings} */
const DEFAULTS = { theme: "auto", sound: true, fourColours: false, shortcuts: true };

let current = load();

/** @returns {Settings} */
function load() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

/** @param {Settings} next */
function adopt(next) {
  current = next;
  dispatchEvent(new CustomEvent("cuttle:settings", { detail: current }));
}

/** @returns {Readonly<Settings>} */
export function settings() {
  return current;
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  adopt({ ...current, ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // Where the browser forbids storage, the choice lasts as long as the page.
  }
}

addEventListener("storage", (event) => {
  if (event.key === KEY) adopt(load());
});
