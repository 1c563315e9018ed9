/** Where the focus can go. Never a field, which would raise a phone's keyboard, nor text that keeps changing. */
const STOPS = 'h1, h2, h3, .loading, :is(a[href], button, summary):not([tabindex="-1"], .skip-link)';

let focused: Element | undefined;
/** It starts just before the focused element. The browser keeps a range in its place while the page changes around it. */
const place = new Range();

function tryToFocus(stop: HTMLElement): boolean {
  if (stop.tabIndex < 0) stop.tabIndex = -1;
  stop.focus({ preventScroll: true });
  return document.activeElement === stop;
}

/** In the smallest part of the page that has a stop: the next one, or else the one before. A new screen's is its title. */
function focusNearPlace(): void {
  for (let part = place.startContainer as Element | null; part; part = part.parentElement) {
    const stopsOf = (selector: string): HTMLElement[] => [...(part?.querySelectorAll<HTMLElement>(selector) ?? [])];
    const stops = stopsOf(STOPS);
    const after = stops.filter((stop) => place.comparePoint(stop, 0) >= 0);
    const before = stops.slice(0, stops.length - after.length).reverse();
    const isScreen = part.matches('main');
    const titles = isScreen ? stopsOf('h1, main > .loading') : [];
    if ([...titles, ...after, ...before].some(tryToFocus) || (isScreen && tryToFocus(part as HTMLElement))) return;
  }
}

/** What replaces an element may be put in before that is taken out, and then stands before its place. */
function moveBefore(added: Node[]): void {
  const parent = place.startContainer;
  while (added.includes(parent.childNodes[place.startOffset - 1])) place.setStart(parent, place.startOffset - 1);
}

function isLost(): boolean {
  return focused?.isConnected === false && document.activeElement === document.body;
}

/**
 * When the focused element leaves the page, a screen reader falls silent and may start again from the top. This moves
 * the focus to what has taken that element's place, on every page, unless a component first puts it somewhere better.
 */
export function keepFocus(): void {
  const changes = new MutationObserver((records) => {
    if (!isLost()) return;
    moveBefore(records.flatMap(({ addedNodes }) => [...addedNodes]));
    setTimeout(() => isLost() && focusNearPlace());
  });
  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return;
    if (!focused) changes.observe(document.body, { childList: true, subtree: true });
    focused = target;
    place.setStartBefore(target);
  });
}

/** For a new address. A tab or a link that is still in `main` keeps the focus, and one that has gone passes it on. */
export function focusNewScreen(main: HTMLElement): void {
  const from = document.activeElement;
  if (isLost() || (from !== main && main.contains(from))) return;
  // A screen that waits for its script shows nothing at all until the next task.
  setTimeout(() => {
    if (document.activeElement !== from) return;
    place.setStart(main, 0);
    focusNearPlace();
  });
}
