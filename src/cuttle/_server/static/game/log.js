/** The list of moves. The table announces each move itself, so this is no live region. */

import { fill, h } from "../lib/dom.js";
import { withCards } from "../table/card.js";
import { seatTone } from "../table/seats.js";

/** @import { Scene } from "./types.js" */
/** @typedef {{ply: number, seat: number | null, text: string}} Entry */
/** @typedef {ReturnType<typeof createLog>} Log */

/**
 * @param {HTMLElement} list An `<ol class="log">`, which scrolls.
 * @param {{onPick?: (ply: number) => void}} [options] With `onPick`, each line is a button.
 */
export function createLog(list, { onPick } = {}) {
  /** @type {Map<number, HTMLElement>} */
  const lines = new Map();
  /** @type {Scene} */
  let scene;
  let following = true;
  let lastTop = 0;

  /** @param {Entry} entry */
  function line({ ply, seat, text }) {
    const words = h("span", null, withCards(text));
    const content = onPick ? h("button", { type: "button", tabindex: -1, onclick: () => onPick(ply) }, words) : words;
    const item = h("li", { "data-tone": seat === null ? null : seatTone(seat, scene) }, content);
    lines.set(ply, item);
    return item;
  }

  /** Show the marked line, or else the newest, unless the reader has scrolled back. */
  function keepInView() {
    const marked = list.querySelector("[aria-current]");
    if (marked instanceof HTMLElement) list.scrollTop = marked.offsetTop - (list.clientHeight - marked.offsetHeight) / 2;
    else if (onPick) list.scrollTop = 0;
    else if (following) list.scrollTop = list.scrollHeight;
  }

  // A notice that shortens the list also takes its end out of sight. Only a scroll upwards is the reader's.
  list.addEventListener("scroll", () => {
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    following = atEnd || (following && list.scrollTop >= lastTop);
    lastTop = list.scrollTop;
  });
  new ResizeObserver(keepInView).observe(list);

  return {
    /**
     * @param {Entry[]} entries
     * @param {Scene} seen The scene that they belong to, which gives each seat its colour.
     */
    reset(entries, seen) {
      scene = seen;
      following = true;
      lines.clear();
      fill(list, entries.map(line));
      keepInView();
    },

    /** @param {Entry} entry */
    add(entry) {
      list.append(line(entry));
      keepInView();
    },

    /** The newest line's sentence. */
    last: () => list.lastElementChild?.textContent ?? "",

    /** @param {number | null} ply The line to mark as the current one. */
    mark(ply) {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      if (ply !== null) lines.get(ply)?.setAttribute("aria-current", "step");
      keepInView();
    },

    /**
     * Label a line, in place of any label that it had.
     * @param {number} ply
     * @param {string} text
     * @param {string} [className]
     */
    badge(ply, text, className = "") {
      const content = lines.get(ply)?.firstElementChild;
      content?.querySelector(".badge")?.remove();
      content?.append(h("span", { class: `badge ${className}` }, text));
    },
  };
}
