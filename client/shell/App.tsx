import { type MouseEvent, type ReactElement, Suspense, useLayoutEffect, useRef } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { t } from '../../shared/languages/en/shell.ts';
import { isInstalled, isIphone } from '../app/installing.ts';
import { HomePage } from '../home/HomePage.tsx';
import { theme } from '../hooks/preferences.ts';
import { usePreload } from '../hooks/preload.ts';
import { useStore } from '../hooks/store.ts';
import { shownLanguage } from '../languages/choice.ts';
import { lazy } from '../languages/lazy.ts';
import { focusNewScreen } from '../ui/keep-focus.ts';
import { Loading } from '../ui/States.tsx';
import { Toasts } from '../ui/Toasts.tsx';
import { DeadEnd, ErrorBoundary } from './DeadEnd.tsx';
import { token } from './guest.ts';
import { ServerNotice } from './ServerNotice.tsx';
import { SignedOutNotice } from './SignedOutNotice.tsx';
import { noteNewScreen } from './server-watch.ts';
import { TopBar } from './TopBar.tsx';
import './shell.css';

const MatchPage = lazy(async () => ({ default: (await import('../match/MatchPage.tsx')).MatchPage }));
const ReplayPage = lazy(async () => ({ default: (await import('../replay/ReplayPage.tsx')).ReplayPage }));
const MatchesPage = lazy(async () => ({ default: (await import('../fixtures/MatchesPage.tsx')).MatchesPage }));
const ClubPage = lazy(async () => ({ default: (await import('../club/ClubPage.tsx')).ClubPage }));
const SquadsPage = lazy(async () => ({ default: (await import('../squads/SquadsPage.tsx')).SquadsPage }));
const SavedSquadPage = lazy(async () => ({ default: (await import('../squads/SavedSquadPage.tsx')).SavedSquadPage }));
const CupsPage = lazy(async () => ({ default: (await import('../cup/CupsPage.tsx')).CupsPage }));
const CupPage = lazy(async () => ({ default: (await import('../cup/CupPage.tsx')).CupPage }));
const BigScreen = lazy(async () => ({ default: (await import('../cup/BigScreen.tsx')).BigScreen }));
const LeaguesPage = lazy(async () => ({ default: (await import('../league/LeaguesPage.tsx')).LeaguesPage }));
const LeaguePage = lazy(async () => ({ default: (await import('../league/LeaguePage.tsx')).LeaguePage }));
const CarryPage = lazy(async () => ({ default: (await import('./CarryPage.tsx')).CarryPage }));
const BringClub = lazy(async () => ({ default: (await import('../app/BringClub.tsx')).BringClub }));

async function startApp(): Promise<void> {
  (await import('../app/background.ts')).startInBackground();
}

/** A link at the end of a sentence often takes the punctuation with it. */
const TRAILING_PUNCTUATION = /^(\/(?:match|replay|highlights|cup|league)\/\w+)[.,;:!)]+$/;

/** A league's pages share one connection, so going from one to another must not mount it afresh. */
const LEAGUE = /^\/league\/\w+/;

export function App(): ReactElement {
  const [path] = useLocation();
  const chosenTheme = useStore(theme);
  // A new language draws everything again, and remounts nothing: what the viewer has half done stays.
  useStore(shownLanguage);
  const isStranger = useStore(token) === null;
  usePreload('serviceWorker' in navigator ? startApp : null);
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(path);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosenTheme;
  }, [chosenTheme]);

  // A new address starts at its top, unless it is only another tab of the same screen.
  useLayoutEffect(() => {
    if (lastPath.current === path) return;
    lastPath.current = path;
    noteNewScreen();
    if (document.activeElement?.role !== 'tab') scrollTo(0, 0);
    if (main.current) focusNewScreen(main.current);
  }, [path]);

  // Following the link would add a step to the history, and replace a fragment that the page reads.
  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus({ preventScroll: true });
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useValidAnchor: it leads to a place in the page, which is what a link is for. */}
      <a href="#content" className="skip-link button primary small" onClick={skipToContent}>
        {t('skip')}
      </a>
      <TopBar />
      <ServerNotice />
      <SignedOutNotice />
      <main id="content" ref={main} tabIndex={-1}>
        <ErrorBoundary key={path.match(LEAGUE)?.[0] ?? path}>
          <Suspense fallback={<Loading />}>
            {isStranger && path === '/' && isIphone() && isInstalled() && <BringClub />}
            <Switch>
              <Route path={TRAILING_PUNCTUATION}>{(parts) => <Redirect to={parts[0] as string} replace />}</Route>
              <Route path="/" component={HomePage} />
              <Route path="/match/:id">{({ id }) => <MatchPage id={id} />}</Route>
              <Route path="/replay/:id">{({ id }) => <ReplayPage id={id} />}</Route>
              <Route path="/highlights/:id">{({ id }) => <ReplayPage id={id} highlights />}</Route>
              <Route path="/matches" component={MatchesPage} />
              <Route path="/club/*?" component={ClubPage} />
              <Route path="/squads" component={SquadsPage} />
              <Route path="/squads/:id">{({ id }) => <SavedSquadPage id={id} />}</Route>
              <Route path="/cups" component={CupsPage} />
              <Route path="/cup/:id">{({ id }) => <CupPage id={id} />}</Route>
              <Route path="/cup/:id/screen">{({ id }) => <BigScreen id={id} />}</Route>
              <Route path="/leagues" component={LeaguesPage} />
              <Route path="/league/:id/*?">{({ id }) => <LeaguePage key={id} id={id} />}</Route>
              <Route path="/carry" component={CarryPage} />
              <Route>
                <DeadEnd title={t('noPage.title')}>{t('noPage.text')}</DeadEnd>
              </Route>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
      <Toasts />
    </>
  );
}
