import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';

const PROBE = fileURLToPath(new URL('page-probe.mjs', import.meta.url));
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;

export interface Phone {
  page: Page;
  /** Opens a page, and gives the time until `selector` is shown. */
  load(path: string, selector: string): Promise<number>;
  /** The main thread's CPU time in tasks since the page was loaded. */
  busyMs(): Promise<number>;
}

/** A slow phone, signed in with `token`. It has no cache for its first page. */
export async function onPhone<T>(
  { browser, url }: { browser: Browser; url: string },
  token: string,
  use: (phone: Phone) => Promise<T>,
): Promise<T> {
  const localStorage = [{ name: 'dugout.token', value: JSON.stringify(token) }];
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
  const context = await browser.newContext({ ...PHONE, baseURL: url, storageState });
  await context.addInitScript({ path: PROBE });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const load = async (path: string, selector: string): Promise<number> => {
    await page.goto(path, { waitUntil: 'commit' });
    return page.evaluate<number>(`probe.shownAtMs(${JSON.stringify(selector)})`);
  };
  return use({ page, load, busyMs }).finally(() => context.close());
}
