import { type Draft, pickerAt } from '../../shared/cup/draft.ts';
import { counted } from '../../shared/view/counted.ts';

/** Where an entrant stands in the queue, for a draft that is still on. */
export function describeTurn(draft: Draft, entrant: string): string {
  const now = draft.picks.length;
  const toCome = Array.from({ length: draft.stars * draft.order.length - now }, (_, ahead) =>
    pickerAt(draft, now + ahead),
  );
  const wait = toCome.indexOf(entrant);
  if (wait < 0) return 'Your picks are made. The rest of your squad is dealt.';
  if (wait > 0) return wait === 1 ? 'You are next.' : `Your turn comes after ${counted(wait, 'pick')}.`;
  return toCome[1] === entrant ? 'You pick twice in a row.' : 'Choose, or the clock picks for you.';
}
