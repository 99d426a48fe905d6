// A classic script, loaded in <head>, so that the saved look is in place before the first paint.
(() => {
  const light = matchMedia("(prefers-color-scheme: light)");
  const root = document.documentElement;

  /** @param {{theme?: string, fourColours?: boolean}} settings */
  function paint({ theme = "auto", fourColours = false }) {
    root.dataset.themeChoice = theme;
    root.dataset.theme = theme === "auto" ? (light.matches ? "light" : "dark") : theme;
    root.dataset.suits = fourColours ? "four" : "two";
  }

  try {
    paint(JSON.parse(localStorage.getItem("cuttle.settings") ?? "{}"));
  } catch {
    paint({}); // The browser forbids storage.
  }
  light.addEventListener("change", () =>
    paint({ theme: root.dataset.themeChoice, fourColours: root.dataset.suits === "four" }),
  );
  addEventListener("cuttle:settings", (event) => paint(/** @type {CustomEvent} */ (event).detail));
})();
