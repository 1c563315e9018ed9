import { onTestFinished } from 'vitest';
import type { NewLeague } from '../../../shared/protocol/leagues.ts';
import { servedLeague } from '../../competitions/leagues/testing/served-league.ts';
import { hashOfToken, issueToken } from '../../identity/tokens.ts';
import { startPushService } from './push-service.ts';

/** A league on a fake clock, each of whose people has one device that takes notifications. */
export async function subscribedLeague(order: Partial<NewLeague>, people: number) {
  const service = await startPushService();
  onTestFinished(service.close);
  const served = await servedLeague(order, people, service.pushServiceOf);

  async function subscribe(managerId: string, { at = 'usual', ...settings }: Record<string, unknown> = {}) {
    const device = service.device(await served.app.vapid.publicKey(), at as string);
    const { token } = await issueToken(served.db, managerId, 0);
    const usual = { keys: device.keys, language: 'en', timeZone: 'UTC', muted: [], origin: 'https://dugout.example' };
    await served.app.subscriptions.save(managerId, hashOfToken(token), device.endpoint, { ...usual, ...settings });
    return device;
  }

  const devices = [];
  for (const manager of served.managers) devices.push(await subscribe(manager));
  return Object.assign(served, {
    service,
    devices,
    subscribe,
    /** Lets time pass, and waits for the answer to every request that is made meanwhile. */
    async deliver(durationMs = 1100) {
      for (let leftMs = durationMs; leftMs > 0; leftMs -= 5000) {
        await served.clock.run(Math.min(leftMs, 5000));
        while (served.app.jobs.running.size > 0) await Promise.all(served.app.jobs.running);
      }
    },
  });
}
