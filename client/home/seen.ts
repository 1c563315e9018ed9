import type { Seen } from '../../shared/protocol/home.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { dugout } from '../shell/guest.ts';

/** Takes these off the viewer's home page, on all their devices. Resolves with the matches' results. */
export async function markSeen(body: Partial<Seen>): Promise<MatchCard[]> {
  return (await sendRepeatable(() => dugout.call('POST /api/me/home/seen', { body }))).matches;
}

/** For a page that shows results by itself. If the server does not hear, the home page only hides them for longer. */
export function noteSeen(seen: Partial<Seen>): void {
  if (dugout.token) markSeen(seen).catch(() => {});
}
