import { type ReactElement, useMemo, useState } from 'react';
import { indexOfSide } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/touchline.ts';
import { currentLanguage } from '../../shared/languages/language.ts';
import { opponentOf } from '../../shared/view/opponent.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { useArrangement } from '../broadcast/arrangement.ts';
import { Broadcast } from '../broadcast/Broadcast.tsx';
import { StorySoFar } from '../broadcast/StorySoFar.tsx';
import { standingOf } from '../broadcast/scoreline.ts';
import { useSummary } from '../broadcast/shown.ts';
import { Timeline } from '../broadcast/Timeline.tsx';
import { verdictOf } from '../broadcast/verdict.ts';
import { Chat } from '../chat/Chat.tsx';
import { useUnread } from '../chat/heard.ts';
import { Reactions } from '../chat/Reactions.tsx';
import type { LiveMatch, MatchView } from '../connection/index.ts';
import { useDrawn } from '../hooks/drawn.ts';
import { useMedia } from '../hooks/sampled.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import type { Unconfirmed } from '../tactics/use-draft.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { ConnectionAlerts } from './ConnectionAlerts.tsx';
import { autoConfirmAt } from './confirm-time.ts';
import { LiveBoard } from './LiveBoard.tsx';
import { Assistant, Decision, NoticeToasts } from './lazy-bench.ts';
import { managersOf } from './Managers.tsx';
import { PitchCard } from './PitchCard.tsx';
import { useShownBench } from './shown-bench.ts';
import { reasonFor, Touchline } from './Touchline.tsx';

const LATE_FROM_MINUTE = 15;

function managersKeys(): [string, string][] {
  return [
    ['T', t('key.players')],
    ['C', t('key.confirm')],
    ['A', t('key.advice')],
    ['P', t('key.pause')],
    ['R', t('key.ready')],
  ];
}

interface LiveScreenProps {
  live: LiveMatch;
  view: MatchView;
  report: Report;
  moment: () => number;
}

export function LiveScreen({ live, view, report, moment }: LiveScreenProps): ReactElement {
  const { record, facts } = view;
  const bench = useShownBench(view, report);
  const desk = bench?.desk;
  const [earlierNotices] = useState(bench?.notices.length ?? 0);
  const arrangement = useArrangement(Boolean(desk));
  const { columns, panel, setPanel } = arrangement;
  const chartUnderPitch = useMedia('(width >= 56rem) and (height >= 46rem)');
  const unread = useUnread(view.chat, panel === 'chat');
  const viewer = bench?.side ?? 'home';
  const [catchingUp, setCatchingUp] = useState(report.clock.minute >= LATE_FROM_MINUTE);
  const [focusRequests, setFocusRequests] = useState(0);
  const [unconfirmed, setUnconfirmed] = useState<Unconfirmed | null>(null);
  function openBoard(): void {
    setPanel('tactics');
    setFocusRequests(focusRequests + 1);
  }
  useShortcuts({ t: desk ? openBoard : undefined });

  // The server announces a break or an injury before the picture gets there.
  const caughtUp = report.moment >= record.moment;
  const wait = caughtUp || facts.wait?.kind === 'pause' ? facts.wait : null;
  const boardShown = panel === 'tactics';
  const summary = useSummary(report);
  const timeline = useDrawn(() => <Timeline record={summary} />, [summary]);
  const chat = useDrawn(() => <Chat live={live} lines={view.chat} />, [live, view.chat]);
  const managers = useMemo(() => managersOf(view), [view.card, facts, view.bench?.side, currentLanguage()]);

  const strip =
    bench && desk?.decision && wait?.kind === 'decision' ? (
      <Deferred>
        <Decision
          live={live}
          report={report}
          bench={bench}
          desk={desk}
          endsAt={wait.endsAt}
          choosing={columns === 1 && panel === 'tactics'}
          unconfirmed={unconfirmed}
          onChoose={openBoard}
        />
      </Deferred>
    ) : (
      <Touchline live={live} view={{ ...view, bench }} report={report} wait={wait} unconfirmed={unconfirmed} />
    );
  const overPitch =
    report.phase === 'over' ? (
      <PitchCard report={report} title={standingOf(report)}>
        {verdictOf(report)}
      </PitchCard>
    ) : (
      wait && (
        <PitchCard report={report} title={wait.kind === 'break' ? standingOf(report) : t(`wait.${wait.kind}`)}>
          {reasonFor(wait, view)}
        </PitchCard>
      )
    );
  const lead = (
    <>
      {!bench && catchingUp && <StorySoFar report={report} onClose={() => setCatchingUp(false)} />}
      {!bench && <Reactions live={live} />}
      {!chartUnderPitch && <div className="card momentum">{timeline}</div>}
    </>
  );
  return (
    <Broadcast
      record={record}
      report={report}
      moment={moment}
      paceMs={facts.tickMs}
      viewer={viewer}
      managers={managers}
      arrangement={arrangement}
      strip={
        <>
          {strip}
          <ConnectionAlerts live={live} />
          <p className="visually-hidden" role="status">
            {wait && wait.kind !== 'kick-off' ? reasonFor(wait, view) : report.phase === 'play' && t('live')}
          </p>
        </>
      }
      overPitch={overPitch}
      underPitch={chartUnderPitch && timeline}
      advice={
        bench &&
        desk && (
          <Deferred>
            <Assistant live={live} report={report} bench={bench} desk={desk} onBoard={openBoard} />
          </Deferred>
        )
      }
      lead={lead}
      tactics={
        bench &&
        desk && (
          <>
            <LiveBoard
              live={live}
              bench={bench}
              desk={desk}
              view={view}
              hidden={!boardShown}
              confirmAt={autoConfirmAt(wait, facts.sides[indexOfSide(bench.side)], desk.decision !== null)}
              report={summary}
              focusRequests={focusRequests}
              onUnconfirmed={setUnconfirmed}
            />
            <Deferred optional>
              <NoticeToasts
                bench={bench}
                opponents={opponentOf(record, bench.side).players}
                boardShown={boardShown}
                earlier={earlierNotices}
              />
            </Deferred>
          </>
        )
      }
      chat={chat}
      unread={unread}
      unconfirmed={unconfirmed?.count}
      keys={bench ? managersKeys() : []}
    />
  );
}
