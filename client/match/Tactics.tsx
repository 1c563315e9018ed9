import { type ReactElement, useMemo } from 'react';
import { indexOfSide, otherSide } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/tactics.ts';
import type { TeamCommand } from '../../shared/protocol/tactics.ts';
import type { Desk } from '../../shared/view/desk.ts';
import { reportOf } from '../../shared/view/report.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { useKits } from '../broadcast/Kitted.tsx';
import type { Bench, LiveMatch, MatchView } from '../connection/index.ts';
import { expectedShapes } from '../lobby/expected-shapes.ts';
import { useScoutReport } from '../lobby/scout-report.ts';
import { TacticsBoard, type TacticsBoardProps } from '../tactics/TacticsBoard.tsx';
import { useSavedPlans } from '../tactics/use-saved-plans.ts';
import { toastFailure } from '../ui/Toasts.tsx';
import { useAbsentees } from './absentees.ts';
import { sendChange } from './saved-commands.ts';

interface TacticsProps extends Pick<TacticsBoardProps, 'focusRequests' | 'onUnconfirmed' | 'confirmAt'> {
  live: LiveMatch;
  view: MatchView;
  bench: Bench;
  desk: Desk;
  /** What has been shown so far. Absent before kick-off. */
  report?: Report;
  /** Another panel is open, so a refusal on the board would not be seen. */
  hidden?: boolean;
}

/** The tactics board, wired to the match and to the manager's saved plans. */
export function Tactics({ live, view, bench, report, hidden, ...rest }: TacticsProps): ReactElement {
  const { card, record } = view;
  const plans = useSavedPlans();
  const kits = useKits();
  const absentees = useAbsentees(card, bench.side);
  const theirs = indexOfSide(otherSide(bench.side));
  // The computer's opening is known without the scout.
  const scouted = useScoutReport(card, bench.side, card.levels[theirs] === null).data;
  const shown = useMemo(() => report ?? reportOf(record), [report, record]);

  function send(command: TeamCommand): Promise<string> {
    const sent = sendChange(live, command);
    if (hidden) sent.catch(toastFailure);
    return sent;
  }

  return (
    <>
      <h2 className="visually-hidden">{t('title')}</h2>
      <TacticsBoard
        {...rest}
        {...plans}
        squad={bench.squad}
        absentees={absentees}
        kits={kits}
        report={shown}
        side={bench.side}
        expected={expectedShapes(card, theirs, scouted?.recent)}
        pending={bench.pending}
        notices={bench.notices}
        onCommand={send}
      />
    </>
  );
}
