import { type ReactElement, Suspense } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { t } from '../../shared/languages/en/league.ts';
import { ownMatchOf, underWay } from '../competition/competition.ts';
import { DraftCall } from '../competition/DraftCall.tsx';
import { GoalFlash } from '../competition/GoalFlash.tsx';
import { MatchCall } from '../competition/MatchCall.tsx';
import { LazyIncomingChallenge } from '../home/LazyIncomingChallenge.tsx';
import { lazy } from '../languages/lazy.ts';
import { DeadEnd, ErrorBoundary, LoadFailure } from '../shell/DeadEnd.tsx';
import { ConnectionBanner } from '../ui/ConnectionBanner.tsx';
import { Loading } from '../ui/States.tsx';
import { DecisionsLink } from './decisions/DecisionsLink.tsx';
import { Invitation } from './Invitation.tsx';
import { WithInbox } from './inbox/inbox.tsx';
import { LeagueHome } from './LeagueHome.tsx';
import { LeagueMasthead } from './LeagueMasthead.tsx';
import { LeagueNotices, NewsPage } from './News.tsx';
import { LeagueProvider, useLeague, useLeagueSeat } from './scene.tsx';
import { hasBegun } from './season.ts';
import '../competition/page.css';
import './league.css';

const PreparePage = lazy(async () => ({ default: (await import('./team/PreparePage.tsx')).PreparePage }));
const ClubPage = lazy(async () => ({ default: (await import('./pages/ClubPage.tsx')).ClubPage }));
const PlayerPage = lazy(async () => ({ default: (await import('./pages/PlayerPage.tsx')).PlayerPage }));
const MarketPage = lazy(async () => ({ default: (await import('./market/MarketPage.tsx')).MarketPage }));
const ManagerPage = lazy(async () => ({ default: (await import('./pages/ManagerPage.tsx')).ManagerPage }));
const HistoryPage = lazy(async () => ({ default: (await import('./pages/HistoryPage.tsx')).HistoryPage }));
const SeasonPage = lazy(async () => ({ default: (await import('./pages/SeasonPage.tsx')).SeasonPage }));
const FixturesPage = lazy(async () => ({ default: (await import('./pages/FixturesPage.tsx')).FixturesPage }));
const LeagueLobby = lazy(async () => ({ default: (await import('./LeagueLobby.tsx')).LeagueLobby }));

function Pages(): ReactElement {
  const { league, path } = useLeague();
  if (!hasBegun(league)) return <LeagueLobby />;
  return (
    <Switch>
      <Route path={path}>
        <DecisionsLink />
        <LeagueHome />
      </Route>
      <Route path={`${path}/fixtures`} component={FixturesPage} />
      <Route path={`${path}/team`} component={PreparePage} />
      <Route path={`${path}/market/:part?`}>{({ part }) => <MarketPage part={part} />}</Route>
      <Route path={`${path}/news`} component={NewsPage} />
      <Route path={`${path}/history`} component={HistoryPage} />
      <Route path={`${path}/season/:season`}>{({ season }) => <SeasonPage season={season} />}</Route>
      <Route path={`${path}/club/:club/:part?`}>{({ club, part }) => <ClubPage id={club} part={part} />}</Route>
      <Route path={`${path}/player/:player`}>{({ player }) => <PlayerPage id={decodeURIComponent(player)} />}</Route>
      <Route path={`${path}/manager/:manager`}>{({ manager }) => <ManagerPage id={manager} />}</Route>
      <Redirect to={path} replace />
    </Switch>
  );
}

function LeagueRoom(): ReactElement {
  const scene = useLeague();
  const { league } = scene;
  const [here] = useLocation();
  // A round that is played out is over in a moment, and calls nobody to it.
  const own = league.playOut ? undefined : ownMatchOf(scene);
  return (
    <div className="competition">
      <LeagueNotices />
      <LeagueMasthead />
      <div className="competition-head stage">
        <ConnectionBanner lost={scene.reconnecting} />
        {own && <MatchCall fixture={own} />}
        {league.status === 'draft' && league.draft && <DraftCall draft={league.draft} />}
        {!league.playOut && underWay(scene).length > 0 && <GoalFlash placeholder={t('flash')} />}
      </div>
      <div className="page competition-page">
        <Invitation />
        <ErrorBoundary key={here}>
          <Suspense fallback={<Loading />}>
            <Pages />
          </Suspense>
        </ErrorBoundary>
      </div>
      <LazyIncomingChallenge />
    </div>
  );
}

export function LeaguePage({ id }: { id: string }): ReactElement {
  const { scene, error } = useLeagueSeat(id);
  if (error?.code === 'not-found') return <DeadEnd title={t('missing')}>{t('missing.why')}</DeadEnd>;
  if (error) return <LoadFailure error={error} retry={() => location.reload()} />;
  if (!scene) return <Loading>{t('loading')}</Loading>;
  return (
    <LeagueProvider scene={scene}>
      <WithInbox>
        <LeagueRoom />
      </WithInbox>
    </LeagueProvider>
  );
}
