import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { Tuning } from '../../shared/engine/tuning.ts';
import { HOME_NETWORK_HOST, launchChromium } from './chromium.ts';
import { type ServerOptions, setUpPageServer } from './page-server.ts';

const TIMEOUT_MS = 60_000;

/** What a service worker fetches cannot be intercepted, so only a test that asks for one gets it. */
const USUAL = { reducedMotion: 'reduce', serviceWorkers: 'block' } as const;

export const PHONE = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
  colorScheme: 'light',
} as const;
export const LAPTOP = { viewport: { width: 1440, height: 900 }, colorScheme: 'dark' } as const;

/**
 * The built page, a real server and Chromium, for the tests of one suite. A test fails if any of its pages logs an
 * error or asks another host for anything.
 */
export function setUpSite(options?: ServerOptions) {
  const server = setUpPageServer(options);
  let browser: Browser;
  let errors: string[] = [];
  let allowed: RegExp[] = [];

  function watchForErrors(page: Page, host: string) {
    const check = (url: string) => {
      if (/^(http|ws)/.test(url) && new URL(url).host !== host) errors.push(`Request to ${url}`);
    };
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('dialog', (dialog) => errors.push(`Dialog: ${dialog.message()}`));
    page.on('request', (request) => check(request.url()));
    page.on('websocket', (socket) => check(socket.url()));
  }

  beforeAll(async () => {
    browser = await launchChromium();
  }, TIMEOUT_MS);

  afterEach(async () => {
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    [errors, allowed] = [[], []];
    expect(unexpected).toEqual([]);
  }, TIMEOUT_MS);

  afterAll(() => browser?.close(), TIMEOUT_MS);

  return Object.assign(server, {
    /** A new person with a browser of their own, over plain HTTP. Paths given to `goto` are the server's. */
    async visitor(device: BrowserContextOptions, token?: string | null) {
      const baseURL = device.baseURL ?? `http://${HOME_NETWORK_HOST}:${new URL(server.url).port}`;
      const localStorage = token ? [{ name: 'dugout.token', value: JSON.stringify(token) }] : [];
      const storageState = { cookies: [], origins: [{ origin: baseURL, localStorage }] };
      const context = await browser.newContext({ baseURL, storageState, ...USUAL, ...device });
      context.setDefaultTimeout(TIMEOUT_MS);
      context.on('page', (page) => watchForErrors(page, new URL(baseURL).host));
      return context.newPage();
    },
    /** For what the browser itself logs when a test makes a request fail. */
    allowError(error: RegExp) {
      allowed.push(error);
    },
  });
}

/** Nothing stops the clock or takes a player off unless the test does it. */
export function uneventful(tuning: Tuning) {
  Object.assign(tuning.injuries, { fromFoul: 0, strain: 0 });
  tuning.discipline.foul = 0;
}
