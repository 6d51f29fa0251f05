// biome-ignore-all lint/complexity: this file is ES5, so that the oldest browsers can read it
// A classic script in <head>, so that no page is first painted in the wrong colours.
(function () {
  var root = document.documentElement;

  // The last of what the game needs to arrive in each engine. docs/page.md has the versions.
  var isRecent = "HTMLDialogElement" in window && "findLast" in [] && "translate" in root.style;
  // Module workers cannot be asked about. They came to Firefox just before `toSorted`.
  if (!isRecent || ("MozAppearance" in root.style && !("toSorted" in []))) {
    root.style.visibility = "hidden";
    document.addEventListener("DOMContentLoaded", function () {
      // Pages that can be read without scripts have no such sentence.
      var sentence = document.getElementById("too-old");
      var page = sentence && sentence.parentNode;
      root.style.visibility = "";
      if (!sentence || !page) return;
      page.textContent = "";
      page.appendChild(sentence).removeAttribute("hidden");
    });
    return;
  }

  var prefersDark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {Record<string, unknown>} chosen */
  function paint(chosen) {
    var isDark = chosen.scheme === "dark" || (chosen.scheme !== "light" && prefersDark.matches);
    Object.assign(root.dataset, {
      scheme: isDark ? "dark" : "light",
      table: chosen.table || "ink",
      back: chosen.back || "ruby",
      fourColour: chosen.fourColour === true,
    });
    // These move things around the table, which would shift if they waited for the game.
    // The tools stay under the same thumb on a page that is mirrored already.
    var isLeft = chosen["leftTools" in chosen ? "leftTools" : "leftHanded"] === true;
    root.classList.toggle("left-hand", isLeft !== (root.dir === "rtl"));
    root.classList.toggle("no-clock", chosen.hideClock === true);
  }

  function stored() {
    try {
      return JSON.parse(localStorage.getItem("solitaire.preferences") || "") || {};
    } catch (_) {
      return {};
    }
  }

  function paintStored() {
    paint(stored());
  }

  var codes = String(root.dataset.languages).split(" ");

  // For a link from elsewhere to a game: the language that this device keeps, else the browser's.
  function readersLanguage() {
    var isShared = /[?&](deal|date)=|\/c\/.|#v=/.test(location.href);
    if (!isShared || history.state || document.referrer.indexOf(location.origin) === 0) return;
    var worker = navigator.serviceWorker && navigator.serviceWorker.controller;
    var tags = worker ? [worker.scriptURL.split("language=")[1] || codes[0]] : navigator.languages;
    return tags.flatMap(function (tag) {
      return codes.filter(function (code) {
        return code.split("-")[0] === tag.split("-")[0];
      });
    })[0];
  }

  // The player's language wins over the address's. It is settled here, so pages are the same for all.
  function goToOwnLanguage() {
    var own = stored().language || readersLanguage();
    var named = location.pathname.split("/")[1];
    var hasCode = codes.indexOf(named) > 0;
    if (codes.indexOf(own) < 0 || own === (hasCode ? named : codes[0])) return;
    var rest = location.href.slice(location.origin.length + (hasCode ? named.length + 1 : 0));
    // Else this page would go on to open a table.
    stop();
    location.replace(location.origin + (own === codes[0] ? "" : "/".concat(own)) + rest);
  }

  goToOwnLanguage();
  addEventListener("pageshow", function (event) {
    if (event.persisted) goToOwnLanguage();
  });
  paintStored();
  prefersDark.addEventListener("change", paintStored);
  addEventListener("storage", function (event) {
    if (event.key === "solitaire.preferences") paintStored();
  });
  // The table sends its choices along, since storage may be blocked.
  addEventListener("theme", function (event) {
    paint(/** @type {CustomEvent} */ (event).detail);
  });

  addEventListener("DOMContentLoaded", function () {
    document.querySelectorAll("[data-back-to-game]").forEach(function (link) {
      try {
        link.setAttribute(
          "href",
          (root.dataset.prefix || "") + (sessionStorage.getItem("solitaire.table") || "/"),
        );
      } catch (_) {
        // With storage blocked, the links lead to the ordinary game.
      }
    });
  });
})();
