/** The end of a game: who won and how, the running score, and the rematch. */

import { art, fill, h, icon, need } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { withCards } from "../table/card.js";
import { dismiss, notify } from "./notices.js";
import { faceOf, mySeat, namesOf, sidesOf, subjectOf, verdict } from "./words.js";

/** @import { Act, Dealt } from "./types.js" */

/**
 * @param {Act} act
 * @param {import("./log.js").Log} log
 */
export function createResult(act, log) {
  const dialog = h("dialog", { class: "dialog result", "aria-labelledby": "verdict" });
  const button = need("#show-result");
  /** @type {Dealt | null} */
  let state = null;
  let announced = false;

  function open() {
    if (!state || dialog.open) return;
    dismiss("result");
    draw(state);
    dialog.showModal();
  }

  /** @param {Dealt} game */
  function draw(game) {
    const close = { type: "button", class: "button quiet icon result-close", "aria-label": "Look at the table" };
    dialog.dataset.outcome = outcomeOf(game);
    fill(
      dialog,
      headline(game, log.last()),
      h("div", { class: "stack" }, scores(game), runningScore(game)),
      h("div", { class: "result-next", "aria-live": "polite" }, rematch(game, act), links(game), lesson(game)),
      h("button", { ...close, onclick: () => dialog.close() }, icon("close")),
    );
    if (dialog.open) need("a, button", HTMLElement, dialog).focus();
  }

  /** With the dialog closed, the result and any offer of a rematch stay within one tap. */
  function remind() {
    if (!state || dialog.open) return;
    const text = rematchOffer(state) ?? `${verdict(state)}.`;
    notify("result", text, { replies: [{ label: state.can.rematch ? "Play again…" : "Result", run: open }] });
  }

  dialog.addEventListener("close", remind);
  button.addEventListener("click", open);
  document.body.append(dialog);

  return {
    /** @param {Dealt} game The state on show, once its moves have been played out. */
    update(game) {
      state = game.result ? game : null;
      button.hidden = !state;
      if (!state) {
        announced = false;
        dismiss("result");
        dialog.close();
      } else if (dialog.open) draw(state);
      else if (announced) remind();
      else {
        announced = true;
        open();
      }
    },
  };
}

/** @param {Dealt} game */
function outcomeOf(game) {
  const me = mySeat(game);
  const winners = game.result?.winners ?? [];
  if (!winners.length) return "tie";
  return me === null || (winners.includes(me) && !game.seats[me].left) ? "win" : "loss";
}

/**
 * @param {Dealt} game
 * @param {string} lastMove The dialog hides the cards, so it names the move that won.
 */
function headline(game, lastMove) {
  const how = [game.result?.reason === "goal" && `${lastMove}.`, game.scene.frame.status.detail];
  const winners = game.result?.winners ?? [];
  const faces = game.seats.filter((_, seat) => !winners.length || winners.includes(seat));
  return h(
    "div",
    { class: "result-head" },
    h("div", { class: "result-faces" }, faces.map(avatar)),
    h("h2", { id: "verdict" }, verdict(game)),
    h("p", { class: "dim" }, withCards(how.filter(Boolean).join(" "))),
  );
}

/** @param {import("./types.js").SeatInfo} seat */
function avatar(seat) {
  return art(`face-${faceOf(seat)}`, "avatar");
}

/** @param {Dealt} game */
function scores(game) {
  const { scores: points, goals } = game.scene.frame;
  const row = (/** @type {number} */ seat) =>
    h(
      "li",
      null,
      avatar(game.seats[seat]),
      h("span", { class: "name" }, subjectOf(game, [seat])),
      h("span", null, h("b", null, points[seat]), ` / ${goals[seat]}`),
    );
  return h("ul", { class: "result-scores", "aria-label": "Points and goals" }, sidesOf(game).flat().map(row));
}

/** @param {Dealt} game */
function runningScore(game) {
  const { games, wins, ties } = game.series;
  const tally = sidesOf(game).map((side) => `${subjectOf(game, side)} ${wins[side[0]]}`);
  const notes = [
    games > 1 && `After ${games} games: ${[...tally, ...(ties ? [counted(ties, "tie")] : [])].join(", ")}.`,
    game.assisted && "Assisted: this game does not count in your scores.",
  ].filter(Boolean);
  return notes.length > 0 && h("p", { class: "dim small" }, notes.join(" "));
}

/** @param {Dealt} game */
function askedByMe(game) {
  return game.rematch.offers.some((seat) => game.my_seats.includes(seat));
}

/** @param {Dealt} game */
function rematchOffer(game) {
  const { offers, id } = game.rematch;
  if (id || !offers.length || !game.can.rematch) return null;
  if (!askedByMe(game)) return `${subjectOf(game, offers)} ${offers.length > 1 ? "want" : "wants"} a rematch.`;
  const awaited = game.seats.flatMap(({ kind }, seat) => (kind === "human" && !offers.includes(seat) ? [seat] : []));
  return `Waiting for ${namesOf(game, awaited)} to accept.`;
}

/**
 * @param {Dealt} game
 * @param {Act} act
 */
function rematch(game, act) {
  const large = "button primary large";
  if (game.rematch.id) return [h("a", { class: large, href: `/games/${game.rematch.id}` }, "Go to the next game")];
  if (!game.can.rematch) return [h("a", { class: large, href: "/" }, "Play a game")];
  const offer = rematchOffer(game);
  const agree = !askedByMe(game);
  // The second click of a double click must not withdraw what the first has offered.
  const onclick = (/** @type {MouseEvent} */ click) => click.detail < 2 && act("rematch", { agree });
  const label = agree ? (offer ? "Accept the rematch" : "Play again") : "Withdraw the offer";
  return [
    offer && h("p", null, offer),
    h("button", { type: "button", class: agree ? large : "button large", onclick }, label),
  ];
}

/** @param {Dealt} game */
function links({ id }) {
  return [
    h("a", { class: "button", href: `/review/${id}` }, "Review"),
    h("a", { class: "button", href: `/games/${id}/replay` }, "Replay"),
    h("a", { class: "button", href: "/" }, "Home"),
  ];
}

/**
 * Whoever loses to the easy bot without having seen the tutorial may not know that there is one.
 * @param {Dealt} game
 */
function lesson(game) {
  const beaten = game.result?.reason === "goal" && outcomeOf(game) === "loss";
  if (!beaten || !game.seats.some((seat) => seat.level === "easy") || recall("lessons", []).length) return null;
  return h("p", { class: "small dim" }, "New to Cuttle? ", h("a", { href: "/learn" }, "Learn it in five minutes"), ".");
}
