/** Choosing a game to review: one of your own, a pasted record or a file. */

import { verdict } from "../game/words.js";
import { h, need, pageData } from "../lib/dom.js";
import { explain, upload } from "../lib/http.js";
import { control } from "../pages/forms.js";
import { gameRow, when } from "../pages/lists.js";

/** @import { Summary } from "../game/types.js" */

const GAMES_SHOWN = 4;

/** @type {{history: {games: Summary[]}, limit: number}} */
const { history: past, limit } = pageData();
const form = need("#upload", HTMLFormElement);
const [text, file, number] = ["record", "file", "game"].map((name) => control(form, name));
const refusal = need("#refusal");
const submit = need("button", HTMLButtonElement, form);

/** @param {Summary} game */
function row(game) {
  const news = h("span", null, `${verdict(game)} · ${when(game.updated_at)}`);
  return gameRow(game, news, [{ label: "Review", href: `/review/${game.id}` }]);
}

/** @param {string} sentence */
function refuse(sentence) {
  refusal.textContent = sentence;
  refusal.hidden = !sentence;
}

/** @param {number} games How many there are to choose from, or 0 to ask nothing. */
function askWhich(games) {
  need("#which").hidden = number.disabled = !games;
  need("#which-question").textContent = `There are ${games} games here. Which one?`;
  number.max = String(games);
  number.value = "1";
  if (games) number.focus();
}

/** A file goes as its bytes, so that the server reads its encoding. */
async function send() {
  const record = file.files?.[0] ?? new Blob([text.value]);
  if (!file.files?.length && !text.value.trim()) return refuse("Paste a record, or choose a file.");
  if (record.size > limit) return refuse("That is larger than the limit of 1 MiB. Send only the game that you want.");
  refuse("");
  submit.disabled = true;
  try {
    const { url, games } = await upload(`/ui/reviews${number.disabled ? "" : `?game=${number.value}`}`, record);
    if (url) location.assign(url);
    else askWhich(games);
  } catch (error) {
    refuse(explain(error));
  } finally {
    submit.disabled = false;
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
text.addEventListener("input", () => {
  file.value = "";
  askWhich(0);
});
file.addEventListener("change", () => {
  askWhich(0);
  if (file.files?.length) send();
});
need("#past").append(...past.games.slice(0, GAMES_SHOWN).map(row));
need("#older").hidden = past.games.length <= GAMES_SHOWN;
