import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe, test } from 'vitest';

/** Chromium is told that this name is loopback, so the page runs as on a home network: no secure context. */
export const HOME_NETWORK_HOST = 'dugout.test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MISSING =
  'Chromium was not found, so the browser tests cannot run. Install it (Debian: apt install chromium), or set CHROMIUM_PATH.';
const TEST_TIMEOUT_MS = 180_000;

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));

export function launchChromium() {
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--no-proxy-server',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1`,
    ],
  });
}

/** Without Chromium the suite is skipped, saying why. Under CI that is a failure. */
export function describeInChromium(name: string, suite: () => void) {
  if (executablePath) describe(name, { timeout: TEST_TIMEOUT_MS }, suite);
  else if (process.env.CI === 'true') {
    test(name, () => {
      throw new Error(MISSING);
    });
  } else {
    process.stderr.write(`${MISSING}\n`);
    describe.skip(name, suite);
  }
}
