/**
 * The fields of an address's query or fragment, as chat and mail programs leave them: with `&`
 * escaped for HTML, or with the punctuation of a sentence after the link.
 * @param {string} text With or without its "?" or "#".
 */
export function readQuery(text) {
  const fields = new URLSearchParams(text.replace(/^#/, "").replace(/&(amp(;|%3B))+/gi, "&"));
  const tidy = (/** @type {string} */ value) => value.replace(/[^\p{L}\p{N}]{1,20}$/u, "");
  return new URLSearchParams([...fields].map(([name, value]) => [name, tidy(value)]));
}
