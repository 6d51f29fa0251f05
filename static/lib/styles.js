/** Resolves even if the sheet is lost, since unstyled parts still work. @param {URL} url */
export function loadStyles({ href }) {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(styles);
  return new Promise((resolve) => {
    styles.onload = styles.onerror = resolve;
  });
}
