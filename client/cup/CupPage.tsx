import type { ReactElement } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { isOver } from '../../shared/cup/cup.ts';
import { onTheClock } from '../../shared/cup/draft.ts';
import { t } from '../../shared/languages/en/cup.ts';
import { Cheers } from '../chat/Reactions.tsx';
import { Awards } from '../competition/Awards.tsx';
import { ownMatchOf } from '../competition/competition.ts';
import { GoalFlash } from '../competition/GoalFlash.tsx';
import { useCompetitionSeen } from '../competition/use-seen.ts';
import { LazyIncomingChallenge } from '../home/LazyIncomingChallenge.tsx';
import { useTitle } from '../hooks/title.ts';
import { useWakeLock } from '../hooks/wake-lock.ts';
import { ConnectionBanner } from '../ui/ConnectionBanner.tsx';
import { Afterwards, Champion } from './Champion.tsx';
import { CupNotices } from './CupNotices.tsx';
import { CupSeat } from './CupSeat.tsx';
import { Entry } from './Entry.tsx';
import { Masthead } from './Masthead.tsx';
import { NextUp } from './NextUp.tsx';
import { Panels } from './Panels.tsx';
import { useScene } from './scene.tsx';

function CupRoom(): ReactElement {
  const scene = useScene();
  const { cup, mine, live, inviteUrl } = scene;
  const { name } = cup;
  const given = useSearchParams()[0].get('invite');
  const { removed, entrant } = scene.managerOf(scene.myId ?? null) ?? {};
  // After the start, a host who never played is not pressed to take a club.
  const mayReturn = cup.status === 'lobby' || (entrant && cup.vacancies.includes(entrant));
  const invite = given ?? (mayReturn && inviteUrl && new URL(inviteUrl).searchParams.get('invite'));
  const picking = mine && cup.status === 'draft' && cup.draft && onTheClock(cup.draft) === mine.id;
  useTitle(ownMatchOf(scene) ? t('title.match', { name }) : picking ? t('title.pick', { name }) : name);
  useCompetitionSeen(cup.id);
  useWakeLock(cup.status === 'draft' || cup.roundOpen);
  // A cup that is run again keeps its invite, so the link that everybody has leads to the newest.
  if (given && cup.nextId) return <Redirect to={`/cup/${cup.nextId}?invite=${encodeURIComponent(given)}`} replace />;
  return (
    <div className="competition">
      <CupNotices />
      <Masthead />
      <div className="competition-head stage">
        <ConnectionBanner lost={scene.reconnecting} />
        <NextUp />
        {cup.roundOpen && <GoalFlash placeholder={t('flash.empty')} />}
      </div>
      {cup.status === 'finished' && <Champion />}
      <div className="page competition-page">
        {removed && <p className="note warn">{t('entry.removed')}</p>}
        {invite && !mine && !removed && !isOver(cup) && <Entry invite={invite} />}
        {isOver(cup) && <Afterwards />}
        {cup.status === 'finished' && <Awards awards={cup.awards} />}
        <Panels />
      </div>
      <Cheers live={live} />
      <LazyIncomingChallenge />
    </div>
  );
}

export function CupPage({ id }: { id: string }): ReactElement {
  return (
    <CupSeat key={id} id={id}>
      <CupRoom />
    </CupSeat>
  );
}
