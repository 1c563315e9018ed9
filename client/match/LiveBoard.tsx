import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { Report } from '../../shared/view/report-types.ts';
import { useDrawn } from '../hooks/drawn.ts';
import { usePreload } from '../hooks/preload.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { loadTactics, Tactics } from './lazy-bench.ts';

interface LiveBoardProps extends ComponentProps<typeof Tactics> {
  report: Report;
  /** The manager has opened it. A board that is merely the first panel is fetched after the pitch. */
  asked: boolean;
}

/** The board takes longer to draw than the rest of the screen, so it follows the play in a task of its own, or not at all while hidden. */
export function LiveBoard({ asked, report, ...props }: LiveBoardProps): ReactNode {
  const { live, view, bench, hidden, confirmAt, focusRequests } = props;
  const wanted = usePreload(loadTactics) || asked;
  const [followed, setFollowed] = useState(report);
  useEffect(() => {
    if (!hidden) setFollowed(report);
  }, [report, hidden]);
  return useDrawn(
    () => <Deferred fallback={<Loading />}>{wanted ? <Tactics {...props} report={report} /> : <Loading />}</Deferred>,
    [wanted, followed, live, view.card, bench, hidden, confirmAt, focusRequests],
  );
}
