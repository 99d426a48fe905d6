// The scrap pile spread out: to look through, or for a Three to take from.

import { openDialog } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { byRank, cardFace, cardName } from "./card.js";
import { stepFocus } from "./keys.js";
import { hinted } from "./marks.js";

/**
 * @param {import("./types.js").State} state
 * @param {import("./help.js").Help} help
 * @param {(option: import("./types.js").Option) => void} take
 */
export function openScrap(state, help, take) {
  const { frame, choices, scene } = state;
  const taking = choices && frame.phase === "take" ? choices : null;
  const many = frame.scrap.length > 15;
  const summary = frame.scrap.length ? `${counted(frame.scrap.length, "card")}.` : "Nothing has been scrapped yet.";
  const note = h("p", { class: "dim", role: "status" }, taking ? frame.status.detail : summary);
  const cards = [...frame.scrap].sort(byRank).map((card) => {
    const use = taking?.cards[card]?.[0];
    const option = use?.options[0];
    const { label, text } = scene.guide[card[0]];
    const attributes = {
      type: "button",
      "data-card": card,
      "data-move": option?.move,
      "data-hinted": hinted(state, card),
      "aria-label": `${option ? "Take the " : ""}${cardName(card)}`,
      "aria-description": use?.barred ?? text,
      "aria-disabled": use?.barred ? "true" : null,
    };
    const button = h("button", attributes, cardFace(card, { label: many ? "" : label }));
    button.addEventListener("click", () => {
      if (option) take(option);
      else if (use?.barred) note.textContent = use.barred;
      else help.show(button);
    });
    return button;
  });
  const spread = h("div", { class: "scrap-cards", "data-many": many }, ...cards);
  const dialog = openDialog(taking ? frame.status.title : "Scrap pile", note, spread);
  dialog.classList.add("scrap-dialog");
  dialog.addEventListener("keydown", (event) => stepFocus(cards, event.key) && event.preventDefault());
  help.watch(dialog);
  if (taking) cards.find((card) => card.dataset.move)?.focus();
  return dialog;
}
