/** Several people on one device: the cover between their turns, and what happened while they looked away. */

import { fill, h, need } from "../lib/dom.js";
import { cardFace, withCards } from "../table/card.js";
import { dismiss, notify } from "./notices.js";

/** @import { Dealt, Handover } from "./types.js" */

/**
 * @param {object} parts
 * @param {(seat: number | null) => void} parts.look Ask for a seat's cards, or for nobody's.
 * @param {(move: string) => unknown} parts.play
 */
export function createHandover({ look, play }) {
  const cover = h("dialog", { class: "cover", "aria-labelledby": "pass-to", closedby: "none" });
  const answer = h("div", { class: "answer panel", role: "group", "aria-label": "Answer the one-off", hidden: true });

  /** @type {(label: string, className: string, onclick: () => unknown) => HTMLElement} */
  const button = (label, className, onclick) => h("button", { type: "button", class: className, onclick }, label);

  /**
   * @param {Handover} next
   * @param {boolean} midTurn Whether this player's own one-off was just let through, so that the device stays put.
   */
  function passTo({ seat, name }, midTurn) {
    if (cover.open && cover.dataset.seat === String(seat)) return;
    cover.dataset.seat = String(seat);
    fill(
      cover,
      h("div", { class: "cover-cards", "aria-hidden": "true" }, cardFace(null), cardFace(null), cardFace(null)),
      h("h2", { id: "pass-to" }, midTurn ? `${name}, carry on` : `Pass to ${name}`),
      h("p", { class: "lead" }, "The cards are hidden. Everyone else, look away."),
      button("Show my cards", "button primary large", () => look(seat)),
      h("a", { class: "button quiet", href: "/" }, "Leave for now"),
    );
    cover.showModal();
  }

  /** @param {Handover} next */
  function askFor({ seat, name }) {
    const allow = button("Let it happen", "button primary", () => play("resolve"));
    const consider = button("Look at my cards", "button", () => look(seat));
    fill(answer, h("p", { role: "alert" }, `${name}, will you counter with a Two?`), allow, consider);
    answer.hidden = false;
  }

  cover.addEventListener("cancel", (event) => event.preventDefault());
  document.body.append(cover);
  need("#table").after(answer);

  return {
    /** @param {Dealt} state A state that has just arrived. */
    begin({ handover, recap }) {
      answer.hidden = true;
      if (handover?.kind !== "turn") cover.close();
      if (recap?.length) tell(recap);
    },

    /** @param {Dealt} state The state on show, once its moves have been played out. */
    update({ handover, seat, scene }) {
      if (!handover) return;
      dismiss("recap");
      if (handover.kind === "answer") return askFor(handover);
      const { phase, turn } = scene.frame;
      passTo(handover, phase !== "main" && turn % scene.players === handover.seat);
      // The last player's cards leave the page altogether, and are not merely covered.
      if (seat !== null) look(null);
    },
  };
}

/** @param {string[]} sentences */
function tell(sentences) {
  const lines = sentences.map((sentence) => h("li", null, withCards(sentence)));
  const text = h("div", null, h("strong", null, "While you looked away"), h("ul", null, lines));
  notify("recap", text, { closable: true, tone: "good" });
}
