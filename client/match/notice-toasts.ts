import { useEffect, useRef } from 'react';
import type { Notice } from '../../shared/engine/notices.ts';
import { formatTime } from '../../shared/view/clock.ts';
import type { Bench } from '../connection/index.ts';
import { describeChange } from '../tactics/wording.ts';
import { toast } from '../ui/Toasts.tsx';

export const MADE_BY: Record<Notice['by'], string> = {
  manager: 'Your change',
  order: 'Standing order',
  assistant: 'Your assistant',
};

/** Says what became of each change. With the board in sight, it speaks only of what the manager did not expect. */
export function NoticeToasts({ bench, boardShown }: { bench: Bench; boardShown: boolean }): null {
  const told = useRef(bench.notices.length);
  useEffect(() => {
    for (const notice of bench.notices.slice(told.current)) {
      const { by, cancelled, command } = notice;
      if (cancelled) toast(`${MADE_BY[by]} was cancelled. ${cancelled.message}`, 'bad');
      else if (command.type !== 'concede' && (by !== 'manager' || !boardShown)) {
        toast(`${formatTime(notice)}’ ${MADE_BY[by]}: ${describeChange(command, bench.squad).join(', ')}`, 'good');
      }
    }
    told.current = bench.notices.length;
  }, [bench, boardShown]);
  return null;
}
