import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadInTurn } from './load-queue.ts';

const network = Object.assign(new EventTarget(), { onLine: true });

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', network);
  vi.stubGlobal('addEventListener', network.addEventListener.bind(network));
});
afterEach(async () => {
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a load waits for the one before it, but not for one that never ends', async () => {
  const next = vi.fn(async () => {});
  loadInTurn(() => new Promise(() => {}));
  loadInTurn(next);
  await vi.advanceTimersByTimeAsync(1000);
  expect(next).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(next).toHaveBeenCalledOnce();
});

test('a load whose turn comes after the network has gone waits until it is back', async () => {
  const next = vi.fn(async () => {});
  const failed = loadInTurn(async () => {
    network.onLine = false;
    throw new Error('Offline');
  });
  loadInTurn(next);
  await expect(failed).rejects.toThrow('Offline');
  await vi.runAllTimersAsync();
  expect(next).not.toHaveBeenCalled();
  network.onLine = true;
  network.dispatchEvent(new Event('online'));
  await vi.runAllTimersAsync();
  expect(next).toHaveBeenCalledOnce();
});
