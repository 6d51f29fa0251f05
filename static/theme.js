// A classic script in <head>, so that no page is first painted in the wrong colours.
{
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {Record<string, unknown>} chosen */
  const paint = ({ scheme, table, back, fourColour }) => {
    const isDark = scheme === "dark" || (scheme !== "light" && prefersDark.matches);
    Object.assign(document.documentElement.dataset, {
      scheme: isDark ? "dark" : "light",
      table: table ?? "ink",
      back: back ?? "ruby",
      fourColour: fourColour === true,
    });
  };

  const paintStored = () => {
    try {
      paint(JSON.parse(localStorage.getItem("solitaire.preferences") ?? "{}"));
    } catch {
      paint({});
    }
  };

  paintStored();
  prefersDark.addEventListener("change", paintStored);
  addEventListener("storage", ({ key }) => key === "solitaire.preferences" && paintStored());
  // The table sends its choices along, since storage may be blocked.
  addEventListener("theme", (event) => paint(/** @type {CustomEvent} */ (event).detail));

  addEventListener("DOMContentLoaded", () => {
    try {
      const table = sessionStorage.getItem("solitaire.table");
      for (const link of table ? document.querySelectorAll("[data-back-to-game]") : []) {
        link.setAttribute("href", String(table));
      }
    } catch {
      // With storage blocked, the links lead to the ordinary game.
    }
  });
}
