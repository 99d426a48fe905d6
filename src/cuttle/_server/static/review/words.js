/** Grades, luck and progress, in words and marks. */

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @import { Grade, Graded, Replay, Review } from "./types.js" */

/** @type {Record<Grade, {name: string, plural: string, sign: string}>} */
export const GRADES = {
  best: { name: "Best move", plural: "Best moves", sign: "★" },
  good: { name: "Good move", plural: "Good moves", sign: "✓" },
  inaccuracy: { name: "Inaccuracy", plural: "Inaccuracies", sign: "?!" },
  mistake: { name: "Mistake", plural: "Mistakes", sign: "?" },
  blunder: { name: "Blunder", plural: "Blunders", sign: "??" },
};

/** @type {Grade[]} */
export const BAD_GRADES = ["inaccuracy", "mistake", "blunder"];

/** @param {Graded} move */
export function isBad(move) {
  return BAD_GRADES.includes(move.grade);
}

/**
 * The mark of a grade, which always stands beside its name.
 * @param {Grade} grade
 */
export function sign(grade) {
  return h("span", { class: "grade-sign", "data-grade": grade, "aria-hidden": "true" }, GRADES[grade].sign);
}

/**
 * Nothing is rounded to 0% or 100%, which say that it is certain.
 * @param {number} points
 */
export function percent(points) {
  return `${points % 100 ? Math.min(Math.max(Math.round(points), 1), 99) : points}%`;
}

/** @param {number} points */
export function signed(points) {
  const whole = Math.round(points);
  return whole ? `${whole > 0 ? "+" : "−"}${Math.abs(whole)}` : "0";
}

/**
 * @param {Replay} replay
 * @param {number} seat
 */
export function nameOf({ scene }, seat) {
  return seat === scene.seat ? "You" : scene.names[seat];
}

/**
 * What an unfinished review is doing.
 * @param {Review} review
 */
export function progressText({ status, ahead, progress }) {
  if (status === "failed") return "The review stopped";
  if (status === "waiting" && ahead) return `Waiting for ${counted(ahead, "other review")}`;
  return `Reviewing… ${percent(100 * progress)}`;
}
