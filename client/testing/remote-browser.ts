import { expect } from 'vitest';
import { eventually } from './page-actions.ts';

interface Point {
  x: number;
  y: number;
}

/** What Firefox's and WebKit's drivers both offer. Playwright can drive neither browser as Debian builds it. */
export interface RemoteBrowser {
  goto(url: string): Promise<unknown>;
  resize(viewport: { width: number; height: number }): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  moveMouse(to: Point): Promise<unknown>;
  pressMouse(): Promise<unknown>;
  releaseMouse(): Promise<unknown>;
  /** Gives a file to the page's file input. */
  chooseFile(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Runs a function in the page. It is sent as text, so it can use nothing from around it. */
export function run(browser: RemoteBrowser, inPage: (...values) => unknown, ...values: unknown[]) {
  return browser.evaluate(`(${inPage})(...${JSON.stringify(values)})`);
}

/** The centre of the first such element, once it is enabled, at rest and uncovered. Otherwise, what is wrong. */
async function locate(selector: string, text: string) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length > 0 && each.textContent.includes(text),
  );
  if (!element || element.matches(':disabled, [aria-disabled]'))
    return `No enabled ${selector} "${text}" in: ${document.body.textContent}`;
  if (document.querySelector('.tap-covered')) return 'A click now would be the second of a double tap';
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  await document.fonts.ready;
  const before = centre();
  await new Promise(requestAnimationFrame);
  const { x, y } = centre();
  if (x !== before.x || y !== before.y) return `${selector} is moving`;
  if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return `${selector} "${text}" is covered`;
}

async function pointAt(browser: RemoteBrowser, selector: string, text = '') {
  let found: unknown;
  await eventually(async () => {
    found = await run(browser, locate, selector, text);
    return found;
  }).toEqual({ x: expect.any(Number), y: expect.any(Number) });
  await browser.moveMouse(found as Point);
  return found as Point;
}

/** In the page: keeps presses from anything but such an element, until one has been clicked. */
function guardClick(selector: string, text: string) {
  const guarding = new AbortController();
  window.guarding = guarding.signal;
  for (const type of ['pointerdown', 'click'])
    addEventListener(
      type,
      (event) => {
        if (event.target.closest(selector)?.textContent.includes(text)) return type === 'click' && guarding.abort();
        event.preventDefault();
        event.stopImmediatePropagation();
      },
      { capture: true, signal: guarding.signal },
    );
}

/** The page may move between the aim and the press. Such a click does nothing and is aimed again, as in Playwright. */
export async function click(browser: RemoteBrowser, selector: string, text = '') {
  await pointAt(browser, selector, text);
  await run(browser, guardClick, selector, text);
  for (;;) {
    await browser.pressMouse();
    await browser.releaseMouse();
    if (await run(browser, () => window.guarding?.aborted !== false)) return;
    await pointAt(browser, selector, text);
  }
}

/** Drags one player of the tactics board onto another. Both must fit on the screen. */
export async function dragPlayer(browser: RemoteBrowser, id: string, ontoId: string) {
  const onto = `[data-player="${ontoId}"]`;
  // Near an edge of the screen, the page would scroll under the dragged player.
  await run(browser, (selector) => document.querySelector(selector).scrollIntoView({ block: 'center' }), onto);
  const { x, y } = await pointAt(browser, onto);
  await pointAt(browser, `[data-player="${id}"]`);
  await browser.pressMouse();
  let nudge = 1;
  await eventually(async () => {
    nudge = -nudge;
    await browser.moveMouse({ x: x + nudge, y });
    return run(browser, () => document.querySelector('.targeted')?.getAttribute('data-player'));
  }).toBe(ontoId);
  await browser.releaseMouse();
  // dnd-kit swallows clicks until a timer of 50 ms after a drop. A longer timer in the same page fires after it.
  await browser.evaluate('new Promise((resolve) => setTimeout(resolve, 60))');
}

/** Waits until such an element holds the text, whatever capitals the style sheet gives it. */
export function waitFor(browser: RemoteBrowser, selector: string, text = '') {
  const textsOf = (selector: string) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  return eventually(() => run(browser, textsOf, selector)).toContainEqual(expect.stringContaining(text));
}
