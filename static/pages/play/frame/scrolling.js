/** Where large text or a small window makes the page taller than the window, the felt scrolls it. */

export function letFeltScroll() {
  const { documentElement: root, body } = document;
  const update = () => body.classList.toggle("scrolls", body.offsetHeight > root.clientHeight + 1);
  const observer = new ResizeObserver(update);
  for (const element of [root, body]) observer.observe(element);
}
