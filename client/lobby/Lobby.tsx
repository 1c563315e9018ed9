import { Check, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { indexOfSide, otherSide } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/lobby.ts';
import { LazyPrompt } from '../app/LazyPrompt.tsx';
import { AggregateNote, MatchHeader } from '../broadcast/MatchHeader.tsx';
import { ChatCard } from '../chat/Chat.tsx';
import type { Bench, LiveMatch, MatchView } from '../connection/index.ts';
import { competitionOf } from '../fixtures/competition-of.ts';
import { PlansRule } from '../fixtures/PlansRule.tsx';
import { TermChips } from '../fixtures/TermChips.tsx';
import { useAction } from '../hooks/requests.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import { useTitle } from '../hooks/title.ts';
import { ConnectionAlerts } from '../match/ConnectionAlerts.tsx';
import { managersOf } from '../match/Managers.tsx';
import { Tactics } from '../match/Tactics.tsx';
import { Button } from '../ui/Button.tsx';
import { Countdown } from '../ui/Countdown.tsx';
import { Empty } from '../ui/States.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { CallOff } from './CallOff.tsx';
import { Invite, Searching, WatchLink } from './FindOpponent.tsx';
import { OpponentReport } from './OpponentReport.tsx';
import { WithoutMe } from './WithoutMe.tsx';
import '../broadcast/strip.css';
import './lobby.css';

interface LobbyProps {
  live: LiveMatch;
  view: MatchView;
}

function statusOf(
  { card, facts }: MatchView,
  { side }: Bench,
): 'youLeftTeam' | 'theyLeftTeam' | 'unopposed' | 'theyAreAway' | 'youAreReady' | 'theyAreReady' | 'picked' {
  const theirs = indexOfSide(otherSide(side));
  if (facts.sides[indexOfSide(side)].leftTeam) return 'youLeftTeam';
  if (facts.sides[theirs].leftTeam) return 'theyLeftTeam';
  if (!card.teams[1]) return 'unopposed';
  if (card.quick && !facts.sides[theirs].present) return 'theyAreAway';
  if (facts.sides[indexOfSide(side)].ready) return 'youAreReady';
  return card.managers[theirs] && facts.sides[theirs].ready ? 'theyAreReady' : 'picked';
}

/** A challenge whose other manager may not come for hours. */
function awaitsFriend({ card, facts }: MatchView, { side }: Bench): boolean {
  const { present, ready } = facts.sides[indexOfSide(otherSide(side))];
  return !card.quick && !competitionOf(card) && !present && !ready;
}

function ReadyUp({ live, view, bench }: LobbyProps & { bench: Bench }): ReactElement {
  const { card, facts } = view;
  const { busy, run } = useAction();
  const { ready } = facts.sides[indexOfSide(bench.side)];
  const theyAreReady = facts.sides[indexOfSide(otherSide(bench.side))].ready;
  const opposed = card.teams[1] !== null;
  const readyUp = (): void => run(() => live.send({ type: 'ready' }).catch(toastFailure));
  useShortcuts({ r: opposed && !ready ? readyUp : undefined });

  return (
    <div className="strip ready-up">
      <p className="ticker" aria-live="polite">
        {t(statusOf(view, bench))}
      </p>
      {facts.wait && <Countdown endsAt={facts.wait.endsAt} />}
      {opposed && (
        <Button tone="primary" icon={ready ? Check : Play} disabled={busy || ready} onClick={readyUp}>
          {theyAreReady ? t('kickOff') : t('ready')}
        </Button>
      )}
    </div>
  );
}

export function Lobby({ live, view }: LobbyProps): ReactElement {
  const { card, bench } = view;
  const [home, away] = card.teams;
  const title = away ? t('title', { home: home.name, away: away.name }) : t('titleOpen', { home: home.name });
  useTitle(title);
  const chat = <ChatCard live={live} lines={view.chat} />;
  return (
    <>
      <div className="broadcast-head stage">
        <MatchHeader clubs={card.teams} notes={managersOf(view)}>
          <h1 className="headline match-header-versus">
            <span className="visually-hidden">{title}</span>
            <span aria-hidden>{t('versus')}</span>
          </h1>
          <AggregateNote aggregate={card.firstLeg} />
        </MatchHeader>
        {bench && <ReadyUp live={live} view={view} bench={bench} />}
        <ConnectionAlerts live={live} />
      </div>
      {bench?.desk ? (
        <div className="page lobby">
          <div>
            {away ? (
              <OpponentReport view={view} side={bench.side} />
            ) : card.quick ? (
              <Searching card={card} />
            ) : (
              bench.inviteUrl && <Invite card={card} url={bench.inviteUrl} />
            )}
          </div>
          <section className="card lobby-board">
            <Tactics live={live} bench={bench} desk={bench.desk} view={view} />
          </section>
          <div className="stack">
            {isSecureContext && awaitsFriend(view, bench) && <LazyPrompt occasion="opponent" />}
            <WithoutMe live={live} view={view} side={bench.side} />
            {card.managers.every(Boolean) && chat}
            <div className="card stack">
              <TermChips card={card} />
              {card.plansShared && <PlansRule kind={competitionOf(card)?.kind} />}
              {away && <WatchLink card={card} />}
              {!competitionOf(card) && (
                <CallOff id={card.id} opponent={card.managers[indexOfSide(otherSide(bench.side))]} />
              )}
            </div>
          </div>
        </div>
      ) : (
        <div className="page narrow">
          <div className="card">
            <Empty title={away ? t('picking') : t('unaccepted')}>{t('inTheStands')}</Empty>
            <TermChips card={card} />
          </div>
          {chat}
        </div>
      )}
    </>
  );
}
