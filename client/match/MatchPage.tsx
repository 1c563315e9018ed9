import { type ReactElement, Suspense, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { t } from '../../shared/languages/en/touchline.ts';
import { Kitted } from '../broadcast/Kitted.tsx';
import { useShown } from '../broadcast/shown.ts';
import { Cheers } from '../chat/Reactions.tsx';
import type { LiveMatch, MatchView } from '../connection/index.ts';
import { useLiveRoom } from '../hooks/live-room.ts';
import { usePreload } from '../hooks/preload.ts';
import { useMedia } from '../hooks/sampled.ts';
import { useWakeLock } from '../hooks/wake-lock.ts';
import { lazy } from '../languages/lazy.ts';
import { MatchFailure } from '../lobby/MatchFailure.tsx';
import { dugout } from '../shell/guest.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { ConnectionAlerts } from './ConnectionAlerts.tsx';
import { loadBench } from './lazy-bench.ts';
import '../broadcast/broadcast.css';
import '../broadcast/broadcast-full-screen.css';
import '../broadcast/strip.css';
import './match.css';

const loadLive = (): Promise<typeof import('./LiveScreen.tsx')> => import('./LiveScreen.tsx');
const loadReport = (): Promise<typeof import('../report/MatchReport.tsx')> => import('../report/MatchReport.tsx');
const loadAnnouncer = (): Promise<typeof import('../broadcast/Announcer.tsx')> => import('../broadcast/Announcer.tsx');
const loadLaterScreens = (): Promise<unknown> => Promise.all([loadLive(), loadReport(), loadAnnouncer()]);

const Lobby = lazy(async () => ({ default: (await import('../lobby/Lobby.tsx')).Lobby }));
const LiveScreen = lazy(async () => ({ default: (await loadLive()).LiveScreen }));
const MatchReport = lazy(async () => ({ default: (await loadReport()).MatchReport }));
const Announcer = lazy(async () => ({ default: (await loadAnnouncer()).Announcer }));
const InvitationPage = lazy(async () => ({ default: (await import('../lobby/InvitationPage.tsx')).InvitationPage }));
const CupRibbon = lazy(async () => ({ default: (await import('../cup/CupRibbon.tsx')).CupRibbon }));
const LeagueRibbon = lazy(async () => ({ default: (await import('../league/LeagueRibbon.tsx')).LeagueRibbon }));

/** Time to take in the final whistle before the report replaces the pitch. */
const AFTER_WHISTLE_MS = 2500;

function MatchScreens({ live, view }: { live: LiveMatch; view: MatchView }): ReactElement {
  const [, navigate] = useLocation();
  const moment = useCallback(() => live.momentToShow(), [live]);
  const { status, rematchId } = view.facts;
  const report = useShown(view.record, moment, status === 'finished');
  const over = status === 'finished' && report.phase === 'over';
  const [reporting, setReporting] = useState(over);
  const knownRematch = useRef(rematchId);
  const [missed] = useState(report.events.length);
  useWakeLock(!over);
  const preloaded = usePreload(over ? null : loadLaterScreens);
  usePreload(view.bench?.desk ? loadBench : null);

  useEffect(() => {
    const timer = over ? setTimeout(() => setReporting(true), AFTER_WHISTLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [over]);

  // Only a rematch agreed just now moves the viewer on; otherwise the back button could never return here.
  useEffect(() => {
    if (rematchId && rematchId !== knownRematch.current) navigate(`/match/${rematchId}`);
  }, [rematchId, navigate]);

  const screen = status === 'lobby' ? 'lobby' : reporting ? 'report' : 'live';
  // Each screen starts at its top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);

  // A phone opens a live match with the ribbon scrolled out of sight, so its script can wait for the pitch's.
  const roomy = useMedia('(width >= 56rem)');
  const ribbonWaits = useRef(!roomy && screen === 'live').current && !over;
  const { id, cupId, leagueId } = view.card;
  const watched = { id, score: report.score };
  const ribbonRoom = <div className="ribbon-room stage" />;
  const ribbon = cupId ? (
    <CupRibbon cupId={cupId} watched={watched} managing={view.bench !== null} over={over} />
  ) : (
    leagueId && <LeagueRibbon leagueId={leagueId} watched={watched} busy={view.bench !== null && !over} />
  );

  return (
    <Kitted clubs={view.card.teams}>
      {(cupId || leagueId) && (
        <Deferred fallback={ribbonRoom}>{ribbonWaits && !preloaded ? ribbonRoom : ribbon}</Deferred>
      )}
      {screen === 'lobby' && (
        <Suspense fallback={<Loading />}>
          <Lobby live={live} view={view} />
        </Suspense>
      )}
      {screen === 'live' && (
        <Suspense fallback={<Loading />}>
          <LiveScreen live={live} view={view} report={report} moment={moment} />
        </Suspense>
      )}
      {screen === 'report' && (
        <Suspense fallback={<Loading />}>
          <ConnectionAlerts live={live} />
          <MatchReport live={live} view={view} report={report} />
        </Suspense>
      )}
      {(screen !== 'lobby' || preloaded) && (
        <Deferred>
          <Announcer report={report} supporting={view.bench?.side ?? null} missed={missed} />
        </Deferred>
      )}
      <Cheers live={live} />
    </Kitted>
  );
}

function ConnectedMatch({ id }: { id: string }): ReactElement {
  const following = useLiveRoom(dugout, id);
  if (following?.error) return <MatchFailure id={id} error={following.error} retry={() => location.reload()} />;
  if (!following?.view) return <Loading>{t('findingSeat')}</Loading>;
  return <MatchScreens live={following.live} view={following.view} />;
}

export function MatchPage({ id }: { id: string }): ReactElement {
  const invite = useSearchParams()[0].get('invite');
  if (!invite) return <ConnectedMatch id={id} />;
  return (
    <Suspense fallback={<Loading />}>
      <InvitationPage id={id} invite={invite} />
    </Suspense>
  );
}
