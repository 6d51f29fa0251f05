"""Finding text that bypassed the catalogue: in Russian, its Latin letters betray it."""

import re

from tests.browser.languages.catalogue import translations

# Reports each text as it enters the page, so hidden and passing ones are caught too.
REPORT_TEXTS = """(() => {
  if (origin === "null" || !isSecureContext) return;
  const SPOKEN = ["alt", "title", "placeholder", "label", "aria-label", "aria-description",
    "aria-roledescription", "aria-valuetext", "aria-placeholder", "content", "value"];
  const EVERY_CHANGE = { subtree: true, childList: true, characterData: true };
  const seen = new Set();
  const report = (text) => text && !seen.has(text) && seen.add(text) && reportText(text);
  function read(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (element?.closest('script, style, [translate="no"]')) return;
    if (node instanceof Text) {
      const { data } = node;
      return report(element?.localName === "noscript" ? data.replace(/<.*?>/g, "") : data);
    }
    if (node !== element) return;
    for (const name of SPOKEN) {
      if (name === "content" && !element.matches('[name="description"]')) continue;
      if (name === "value" && !element.matches('input[type="submit"]')) continue;
      report(element.getAttribute(name));
    }
    node.childNodes.forEach(read);
  }
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      (type === "childList" ? addedNodes : [target]).forEach(read);
    }
  }).observe(document, { ...EVERY_CHANGE, attributeFilter: SPOKEN });
  Clipboard.prototype.writeText = async (text) => void report(text);
  window.alert = window.confirm = (text) => (report(text), true);
})()"""

LITERALS = (
    r"https?://\S+",
    r"solitaire-[\d-]+\.json",
    r"\b[2-9TJQKA][SHDC](-[1-7F])?\b",  # Cards and moves in notation.
    r"\b[A-Z]\b",  # Ranks and keys.
    r"«id»",  # A field of an imported file.
    r"или unlimited",  # What a link may say for its redeals.
)
_NOT_SHOWN = r"<[^>]*>|%\(\w+\)[sd]|&\w+;"
# Names such as Safari, which the translation itself keeps.
_TRANSLATED = re.sub(_NOT_SHOWN, " ", " ".join(map(str, translations("ru").values())))
_KEPT = set(re.findall("[A-Za-z]+", _TRANSLATED))


def has_latin(text):
    return bool(set(re.findall("[A-Za-z]+", re.sub("|".join(LITERALS), " ", text))) - _KEPT)


def texts_of(page):
    """A list that gains every text that this device is shown from now on."""
    texts = []
    page.context.expose_function("reportText", lambda text: texts.append(text.strip()))
    page.context.add_init_script(REPORT_TEXTS)
    return texts
