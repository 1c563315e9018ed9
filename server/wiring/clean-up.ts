import { CLEAN_UP_MS, cleanUp } from '../accounts/clean-up.ts';
import { LEFTOVERS_JOB, Leftovers } from '../accounts/leftovers.ts';
import type { NotificationLayer } from './notifications.ts';

export interface CleanUpLayer extends NotificationLayer {
  leftovers: Leftovers;
}

export function addCleanUp(below: NotificationLayer): CleanUpLayer {
  const { db, clock, yieldTurn, pubsub, jobs, peerCalls, matchCalls, cups, log } = below;
  const leftovers = new Leftovers({ db, clock, matchCalls, pubsub, yieldTurn, log });
  jobs.handle(LEFTOVERS_JOB, leftovers.job);
  const deleteIfUnused = {
    matches: matchCalls.deleteIfUnused,
    cups: peerCalls.define(cups, 'cup.deleteIfUnused', (cup) => cup.deleteIfUnused()),
  };
  jobs.repeat('clean-up', CLEAN_UP_MS, () => cleanUp({ db, clock, yieldTurn, log, deleteIfUnused }));
  return { ...below, leftovers };
}
