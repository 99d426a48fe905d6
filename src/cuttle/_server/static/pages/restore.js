/** The private link's page. Its key follows the #, which a browser never sends, so it reaches no log. */

import { need } from "../lib/dom.js";
import { explain, post } from "../lib/http.js";

/** @param {string} sentence */
function refuse(sentence) {
  need("#refusal").textContent = sentence;
  need("#refusal").hidden = false;
}

need("#restore").addEventListener("submit", async (event) => {
  event.preventDefault();
  const key = location.hash.slice(1);
  if (!key) return refuse("This link is cut short. Copy the whole of it, with the part after the #.");
  try {
    await post("/ui/me/restore", { key, merge: need("[name=merge]", HTMLInputElement).checked });
    location.replace("/me");
  } catch (error) {
    refuse(explain(error));
  }
});
