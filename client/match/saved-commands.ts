import { t } from '../../shared/languages/en/touchline.ts';
import type { TeamCommand } from '../../shared/protocol/tactics.ts';
import { DugoutError } from '../connection/errors.ts';
import type { LiveMatch, MatchView } from '../connection/index.ts';
import { GIVE_UP_MS, newCommandId } from '../connection/outbox.ts';
import { isUnanswered } from '../hooks/lost-answer.ts';
import { createPersistentStore } from '../hooks/store.ts';
import { toastFailure } from '../ui/Toasts.tsx';

const KEPT_MS = 24 * 60 * 60 * 1000;

/** A change to a team that the server has not answered. It is saved in the browser, so that it outlives a reload. */
export interface SavedCommand {
  matchId: string;
  id: string;
  command: TeamCommand;
  sentAt: number;
  /** How far the match had got. Negative before kick-off. */
  moment: number;
  /** It will not be sent again, and stays until the manager has been told. */
  abandoned: boolean;
}

export const savedCommands = createPersistentStore<SavedCommand[]>('dugout.unanswered-commands', []);
/** The ids of those that this page is sending. */
const sending = new Set<string>();

export function forget(ids: readonly string[]): void {
  savedCommands.set(savedCommands.get().filter(({ id }) => !ids.includes(id)));
}

function abandon(id: string): void {
  savedCommands.set(savedCommands.get().map((saved) => (saved.id === id ? { ...saved, abandoned: true } : saved)));
}

async function deliver(live: LiveMatch, { id, command }: SavedCommand): Promise<string> {
  sending.add(id);
  try {
    const sent = { ...command, id };
    await live.send(sent);
    forget([id]);
    return id;
  } catch (error) {
    const left = error instanceof DugoutError && error.code === 'closed';
    if (!left && !isUnanswered(error)) {
      forget([id]);
      throw error;
    }
    abandon(id);
    const unanswered = new DugoutError('unanswered', t('unanswered'));
    if (left) toastFailure(unanswered);
    throw unanswered;
  } finally {
    sending.delete(id);
  }
}

/** `live.send`, for a command that must not be lost without a word. */
export function sendChange(live: LiveMatch, command: TeamCommand): Promise<string> {
  const { card, record } = live.getSnapshot().view as MatchView;
  const sentAt = Date.now();
  const saved = { matchId: card.id, id: newCommandId(), command, sentAt, moment: record.moment, abandoned: false };
  const stillMatters = (old: SavedCommand): boolean =>
    sentAt - old.sentAt < KEPT_MS && !(old.abandoned && old.matchId === card.id);
  savedCommands.set([...savedCommands.get().filter(stillMatters), saved]);
  return deliver(live, saved);
}

/** Before kick-off a change leaves no notice, so there this is always false. */
export function wasStored({ id }: SavedCommand, { bench }: MatchView): boolean {
  return bench !== null && [...bench.pending, ...bench.notices].some((known) => known.id === id);
}

/** A change to the line-up is free before kick-off, but would spend a substitution if it were sent after it. */
function isStillWanted({ moment, sentAt }: SavedCommand, { record }: MatchView, now: number): boolean {
  return record.moment === moment || (moment >= 0 && now - sentAt < GIVE_UP_MS);
}

/** Takes up what an earlier page left unanswered. The server ignores an id that it has stored already. */
export function resendSaved(live: LiveMatch): void {
  const view = live.getSnapshot().view as MatchView;
  for (const saved of savedCommands.get()) {
    if (saved.matchId !== view.card.id || saved.abandoned || sending.has(saved.id)) continue;
    if (isStillWanted(saved, view, Date.now())) deliver(live, saved).catch(toastFailure);
    else abandon(saved.id);
  }
}
