import { addCleanUp, type CleanUpLayer } from './wiring/clean-up.ts';
import { addCups } from './wiring/cups.ts';
import { addLeagues } from './wiring/leagues.ts';
import { addManagers } from './wiring/managers.ts';
import { addMatches } from './wiring/matches.ts';
import { addNotifications } from './wiring/notifications.ts';
import { addOwnership } from './wiring/ownership.ts';
import { createPlatform, type Environment } from './wiring/platform.ts';

/** The game without its transports. No part imports this: each declares the few others that it needs. */
export interface App extends CleanUpLayer {
  /** Resolves once the matches and cups that had no owner are running again. */
  start(): Promise<void>;
  /** Stops every match where it is. */
  close(): Promise<void>;
}

/** Puts the layers together, from the bottom up. Nothing runs until `start`. */
export async function createApp(environment: Environment): Promise<App> {
  const platform = await createPlatform(environment);
  const withOwnership = addOwnership(platform, environment.leaseDb);
  const withManagers = await addManagers(withOwnership);
  const withMatches = await addMatches(withManagers, environment.tuning);
  const withLeagues = await addLeagues(addCups(withMatches));
  const parts = addCleanUp(addNotifications(withLeagues, environment.pushServiceOf));
  const { local, jobs, pushSender } = parts;
  return {
    ...parts,
    async start() {
      await local.start();
      await jobs.start();
    },
    async close() {
      pushSender.close();
      await Promise.all([jobs.close(), local.close()]);
    },
  };
}
