import { type ReactElement, useState } from 'react';
import { indexOfSide, otherSide, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/lobby.ts';
import { LOBBY_KEPT_MS } from '../../shared/protocol/limits.ts';
import type { LiveMatch, MatchView } from '../connection/index.ts';
import { competitionOf } from '../fixtures/competition-of.ts';
import { useAction } from '../hooks/requests.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';

interface WithoutMeProps {
  live: LiveMatch;
  view: MatchView;
  side: Side;
}

/** Only in a challenge whose other side is not ready, which the computer always is. */
export function WithoutMe({ live, view: { card, facts }, side }: WithoutMeProps): ReactElement | null {
  const { busy, problem, run } = useAction();
  const [wanted, setWanted] = useState<boolean>();
  if (card.quick || competitionOf(card) || facts.sides[indexOfSide(otherSide(side))].ready) return null;
  const { leftTeam } = facts.sides[indexOfSide(side)];

  function send(): void {
    setWanted(!leftTeam);
    run(() => live.send({ type: leftTeam ? 'wait-for-me' : 'play-without-me' }));
  }

  // The room's state settles what a lost answer left open.
  const isUnsettled = wanted !== leftTeam;
  return (
    <section className="card stack">
      <h2>{t(leftTeam ? 'leftTeam.title' : 'withoutMe.title')}</h2>
      <p className="soft">
        {leftTeam ? t('leftTeam.text', { until: card.createdAt + LOBBY_KEPT_MS }) : t('withoutMe.text')}
      </p>
      <Button disabled={busy} onClick={send}>
        {t(leftTeam ? 'waitForMe' : 'withoutMe')}
      </Button>
      {busy && isUnsettled && (
        <p className="note warn" role="status">
          {t('withoutMe.sending')}
        </p>
      )}
      <Problem>{isUnsettled && problem}</Problem>
    </section>
  );
}
