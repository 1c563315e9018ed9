import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { Report } from '../../shared/view/report-types.ts';
import { useDrawn } from '../hooks/drawn.ts';
import { usePreload } from '../hooks/preload.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { loadTactics, Tactics } from './lazy-bench.ts';

interface LiveBoardProps extends ComponentProps<typeof Tactics> {
  report: Report;
}

/** The board takes longer to draw than the rest of the screen, so it follows the play in a task of its own, or not at all while hidden. */
export function LiveBoard({ report, ...props }: LiveBoardProps): ReactNode {
  const { live, view, bench, hidden, confirmAt, focusRequests } = props;
  const [opened, setOpened] = useState(false);
  const wanted = usePreload(loadTactics) || opened;
  const [followed, setFollowed] = useState(report);
  useEffect(() => {
    if (hidden) return;
    setFollowed(report);
    setOpened(true);
  }, [report, hidden]);
  return useDrawn(
    () => <Deferred fallback={<Loading />}>{wanted ? <Tactics {...props} report={report} /> : <Loading />}</Deferred>,
    [wanted, followed, live, view.card, bench, hidden, confirmAt, focusRequests],
  );
}
