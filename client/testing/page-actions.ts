import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Result } from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { HOME_NETWORK_HOST } from './chromium.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export function button(page: Page | Locator, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Two taps on one spot. They are stamped 200 ms apart, however long a loaded machine takes to deliver them. */
export async function doubleTap(target: Locator) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y } = await target.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  const input = await page.context().newCDPSession(page);
  const startedAt = Date.now();
  for (const afterMs of [0, 200]) {
    await page.waitForTimeout(afterMs);
    const tap = { x, y, button: 'left', clickCount: 1, timestamp: (startedAt + afterMs) / 1000 } as const;
    await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...tap });
    await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...tap });
  }
  await input.detach();
}

/** The server acts on the page's next such request, but its answer never arrives. The browser logs `ERR_FAILED`. */
export function loseNextAnswer(page: Page, method: string, url: string | RegExp) {
  let lost = false;
  return page.route(url, async (route) => {
    if (lost || route.request().method() !== method) return route.fallback();
    lost = true;
    // Only the browser can resolve that host, and the server refuses an origin that is not the one asked.
    const local = new URL(route.request().url().replace(HOME_NETWORK_HOST, '127.0.0.1'));
    await route.fetch({ url: local.href, headers: { ...route.request().headers(), origin: local.origin } });
    await route.abort();
  });
}

/** A page's init script, which keeps its newest socket as `lastSocket`. */
export const KEEP_SOCKET = `window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.lastSocket = this; }
}`;

export function openTab(page: Page, name: string) {
  return page.getByRole('tab', { name }).click();
}

/** Waits until the text is on the screen. */
export function see(page: Page | Locator, text: string | RegExp) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until the element has the focus. */
export function hasFocus(target: Locator) {
  return target.and(target.page().locator(':focus')).waitFor();
}

/** `expect.poll`, with the patience that a loaded machine needs. */
export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: 60_000, interval: 100 });
}

/** Notes every text that an element holds from now on, however briefly. Resolves to a way to read them all. */
export async function recordTexts(page: Page, selector: string) {
  const seen = await page.locator(selector).evaluateHandle((element) => {
    const texts: string[] = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(element.textContent ?? '')).observe(element, changes);
    return texts;
  });
  return async () => (await seen.jsonValue()).join('\n');
}

/** The screen as it stands has no serious or critical axe finding, and does not scroll sideways. */
export async function audit(page: Page) {
  // Evaluated, since the page's content security policy rightly refuses an added script.
  if (await page.evaluate('!window.axe')) await page.evaluate(AXE);
  const violations = await page.evaluate<Result[]>(
    'axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations)',
  );
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(findings).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

/** Makes the page's new matches quicker than its form offers. Resolves to a list of what it really asked for. */
export async function speedUpMatches(page: Page, paceMs: number) {
  const asked: Record<string, unknown>[] = [];
  await page.route('**/api/matches', (route) => {
    const terms = route.request().postDataJSON();
    if (terms) asked.push(terms);
    return route.continue(terms ? { postData: { ...terms, paceMs } } : {});
  });
  return asked;
}

/** Tabs so many stops on and back again. Resolves to the names of those that something else covered. */
export async function coveredStops(page: Page, stops: number) {
  const covered: string[] = [];
  for (const key of [...Array(stops).fill('Tab'), ...Array(stops).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    const name = await page.evaluate(() => {
      const stop = document.activeElement as HTMLElement;
      if (!stop.matches('a, button, input, select, summary')) return null;
      const { x, y, width, height } = stop.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return stop.contains(onTop) ? null : stop.outerHTML;
    });
    if (name) covered.push(name);
  }
  return covered;
}
