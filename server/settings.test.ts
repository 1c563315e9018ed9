import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('by default the server is on loopback, at real time, with its limits on', () => {
  expect(readSettings({ PORT: '' })).toMatchObject({ host: '127.0.0.1', port: 2567, paceMs: 60_000, rateLimits: true });
});

test.each([
  ['PORT', '70000'],
  ['HOST', 'http://localhost'],
  ['DUGOUT_PACE_MS', '5'],
  ['DUGOUT_DAY_MS', '1e3'],
  ['DUGOUT_PUBLIC_URL', 'dugout.example'],
  ['DUGOUT_PUBLIC_URL', 'https://example.org/dugout'],
  ['DUGOUT_SECRET', 'short'],
  ['DUGOUT_RATE_LIMITS', 'no'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});
