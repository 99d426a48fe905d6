/** The game page. States come from the socket and go to the table and the parts around it; moves go back. */

import { isShortcut } from "../lib/dialogs.js";
import { need, pageData, sleep, toast } from "../lib/dom.js";
import { createTable } from "../table/table.js";
import { createActions } from "./actions.js";
import { ASSIST_SHORTCUTS, createAssists } from "./assists.js";
import { createEndings } from "./endings.js";
import { createHandover } from "./handover.js";
import { createLog } from "./log.js";
import { dismiss, notify } from "./notices.js";
import { createPanel } from "./panel.js";
import { createResult } from "./result.js";
import { seating } from "./seating.js";
import { TableSocket } from "./socket.js";
import { matchup, terms, verdict } from "./words.js";

/** @import { Dealt, Presence } from "./types.js" */

/** Long enough to see the last card land, before the result or the cover hides it. */
const LAST_LOOK_MS = 900;

/** @type {{id: string, againstBots: boolean}} */
const { id, againstBots } = pageData();

/** @type {Dealt | undefined} The newest state. */
let state;
let stateTime = 0;
/** @type {Presence | null} */
let presence = null;

const socket = new TableSocket(id, {
  onState: (next) => receive(/** @type {Dealt} */ (next)),
  onPresence(next) {
    presence = next;
    if (state) describe(state);
  },
  onConnection(online, cause) {
    if (online) dismiss("connection");
    else notify("connection", `${cause || "The connection is lost."} Reconnecting…`, { tone: "error" });
  },
  onGone: (cause) => notify("connection", cause, { tone: "error" }),
});
const act = createActions(id, socket);
const panel = createPanel();
const log = createLog(need("#log"));
const table = createTable(need("#table"), {
  onMove: play,
  onStep: log.add,
  menu: panel.menu,
  shortcuts: [...(againstBots ? ASSIST_SHORTCUTS : []), [["L"], "Go to the list of moves and the menu"]],
});
const assists = createAssists(table, act);
const endings = createEndings(act);
const result = createResult(act, log);
const handover = createHandover({ play, look: (seat) => socket.send({ type: "look", seat }) });

/** @param {string} move */
function play(move) {
  dismiss("recap", "tip");
  return act("moves", { move, ply: state?.ply, takebacks: state?.takebacks });
}

/** @param {Dealt} next */
async function receive(next) {
  const previous = state;
  state = next;
  stateTime = Date.now();
  if (previous && !previous.rematch.id && next.rematch.id && next.my_seats.length) {
    return location.assign(`/games/${next.rematch.id}`);
  }
  if (!previous && !next.my_seats.length && !next.result) toast("You are watching this game.");

  // An instant `resolve` would tell a person that this hand has no Two. A bot is not told how long it took.
  table.configure({ autoResolve: next.against_bots });
  for (const part of [assists, endings]) part.update(next);
  handover.begin(next);
  const shown = present(next, !previous);
  describe(next);
  await shown;

  if (next.scene.steps.length && (next.result || next.handover?.kind === "turn")) await lastLook();
  if (state === next) for (const part of [handover, result]) part.update(next);
}

/**
 * Play the new moves out on the table, or start afresh when the scene comes with the whole log.
 * @param {Dealt} next
 * @param {boolean} first
 */
function present({ scene, result: ended }, first) {
  if (!scene.log) return table.show(scene);
  log.reset(scene.log, scene);
  return first && scene.ply === 0 && !ended ? table.show(scene) : table.reset(scene);
}

function lastLook() {
  return sleep(LAST_LOOK_MS * Number(getComputedStyle(need(".table")).getPropertyValue("--table-pace") || 1));
}

/** @param {Dealt} game */
function describe(game) {
  const watchers = presence?.watchers ?? 0;
  table.setSeats(seating(game, game.result ? null : presence, (Date.now() - stateTime) / 1000));
  panel.describe([matchup(game), terms(game) + (watchers ? ` · ${watchers} watching` : "")]);
  document.title = `${headline(game)} · Cuttle`;
}

/**
 * What the tab says to a player who is looking at another.
 * @param {Dealt} game
 */
function headline(game) {
  if (game.result) return verdict(game);
  if (game.to_act === null || !game.my_seats.length) return matchup(game);
  const name = game.seats[game.to_act].name;
  if (!game.my_move) return `Waiting for ${name}`;
  return game.my_seats.length > 1 ? `${name} to move` : "● Your move";
}

addEventListener("keydown", (event) => event.key.toLowerCase() === "l" && isShortcut(event) && panel.open());
