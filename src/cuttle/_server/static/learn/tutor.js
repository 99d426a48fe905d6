/** The cuttlefish above the table, and what it says. */

import { fill, h, need } from "../lib/dom.js";
import { spoken, withCards } from "../table/card.js";

/** @typedef {"asking" | "watching" | "correcting" | "pleased"} Mood */

const HEADINGS = { asking: "", watching: "", correcting: "Not quite. ", pleased: "" };

/**
 * @param {string} sentence Words between stars are stressed.
 * @param {Mood} mood
 */
export function say(sentence, mood) {
  const words = sentence.split("*").flatMap((part, index) => (index % 2 ? h("strong", {}, part) : withCards(part)));
  const heading = HEADINGS[mood];
  fill(
    need("#tutor-says"),
    h("span", { "aria-hidden": "true" }, heading && h("strong", {}, heading), words),
    h("span", { class: "visually-hidden" }, heading + spoken(sentence.replaceAll("*", ""))),
  );
  feel(mood);
}

/** @param {Mood} mood */
export function feel(mood) {
  need(".tutor").dataset.mood = mood;
}
