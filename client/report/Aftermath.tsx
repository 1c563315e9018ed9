import { Repeat, Shield, Tv, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { indexOfSide, otherSide } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/aftermath.ts';
import type { LiveMatch, MatchView } from '../connection/index.ts';
import { competitionOf } from '../fixtures/competition-of.ts';
import { useAction } from '../hooks/requests.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';

/** What can be done once the whistle has gone. */
export function Aftermath({ live, view: { card, facts, bench } }: { live: LiveMatch; view: MatchView }): ReactElement {
  const { busy, problem, run } = useAction();
  const competition = competitionOf(card);
  const asked = bench && facts.sides[indexOfSide(bench.side)].wantsRematch;
  const theirs = bench && indexOfSide(otherSide(bench.side));
  const offered = theirs !== null && card.managers[theirs] && facts.sides[theirs].wantsRematch;
  const theyLeft = theirs !== null && card.managers[theirs] && !facts.sides[theirs].present;
  const news = offered ? t('theyOffer') : asked && t(theyLeft ? 'theyLeft' : 'waiting');
  return (
    <>
      <div className="row">
        {facts.rematchId && (
          <Link href={`/match/${facts.rematchId}`} className="button primary">
            {t('goToRematch')}
          </Link>
        )}
        {competition && (
          <Link href={competition.path} className="button primary">
            {t(competition.kind === 'cup' ? 'backToCup' : 'backToLeague')}
          </Link>
        )}
        {bench && !facts.rematchId && !competition && (
          <Button
            tone={asked ? 'plain' : 'primary'}
            icon={asked ? Undo2 : Repeat}
            disabled={busy}
            onClick={() => run(() => live.send({ type: asked ? 'withdraw-rematch' : 'rematch' }))}
          >
            {t(asked ? 'withdraw' : offered ? 'accept' : 'rematch')}
          </Button>
        )}
        {!bench && !facts.rematchId && !competition && (
          <Link href="/" className="button primary">
            {t('play')}
          </Link>
        )}
        <Link href={`/replay/${card.id}`} className="button plain">
          <Tv size="1.1em" aria-hidden /> {t('replay')}
        </Link>
        <ShareButton look="medium" ask={() => dugout.call('GET /api/matches/:id/share', { id: card.id, query: {} })} />
        {bench && !competition && (
          <Link href="/club" className="button plain">
            <Shield size="1.1em" aria-hidden /> {t('club')}
          </Link>
        )}
      </div>
      <p role="status">{!facts.rematchId && news}</p>
      <Problem>{problem}</Problem>
    </>
  );
}
