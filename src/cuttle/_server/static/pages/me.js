/** Your page: change your name, and look through your past games. */

import { verdict } from "../game/words.js";
import { openSettings } from "../lib/dialogs.js";
import { h, need, pageData, toast } from "../lib/dom.js";
import { explain, get, post } from "../lib/http.js";
import { gameRow, when } from "./lists.js";
import "./share.js";

/** @import { Summary } from "../game/types.js" */

const moreButton = need("#more", HTMLButtonElement);
/** @type {unknown} Where the next page of older games starts. */
let more = null;

/** @param {Summary} game */
function pastRow(game) {
  const { id, outcome } = game;
  const said = outcome && game.my_seats.length === 1 ? { win: "Won", loss: "Lost", tie: "Tied" }[outcome] : null;
  const result = h("b", { class: "outcome", "data-outcome": said && outcome }, said ?? verdict(game));
  return gameRow(game, h("span", null, result, ` · ${when(game.updated_at)}`), [
    { label: "Replay", href: `/games/${id}/replay` },
    { label: "Review", href: `/review/${id}` },
  ]);
}

/** @param {{games: Summary[], more: unknown}} history */
function addGames(history) {
  need("#past").append(...history.games.map(pastRow));
  more = history.more;
  moreButton.hidden = more === null;
}

async function showOlder() {
  moreButton.disabled = true;
  try {
    addGames(await get(`/ui/me?before=${encodeURIComponent(String(more))}`));
  } catch (error) {
    toast(explain(error));
  }
  moreButton.disabled = false;
}

/** @param {SubmitEvent} event */
async function rename(event) {
  event.preventDefault();
  const input = need("#rename input", HTMLInputElement);
  try {
    const { name } = await post("/ui/me", { name: input.value });
    input.value = name ?? "";
    need("#my-name").textContent = name || "You";
    toast(name ? "Your name is saved." : "Your name is cleared.");
  } catch (error) {
    toast(explain(error));
  }
}

moreButton.addEventListener("click", showOlder);
need("#rename").addEventListener("submit", rename);
need("#settings").addEventListener("click", openSettings);
addGames(pageData());
