import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import { formatNumber } from '../../../shared/languages/formats.ts';
import { knownAs } from '../../competition/competition.ts';
import { useAction } from '../../hooks/requests.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useLeague } from '../scene.tsx';
import { dealsLeftWith, votersOf } from './fairness.ts';
import { type Trade, useMarket } from './market.ts';
import { PlayerRow } from './PlayerRow.tsx';

function Half({ club, players, cash }: { club: string; players: string[]; cash: number }): ReactElement {
  const { clubOf, mine } = useLeague();
  const { traded } = useMarket().market;
  return (
    <div className="stack">
      <h3>{club === mine?.id ? t('trade.get') : t('trade.gets', { name: knownAs(clubOf(club)) })}</h3>
      {traded
        .filter(({ id }) => players.includes(id))
        .map((player) => (
          <PlayerRow
            key={player.id}
            player={player}
            figures={[
              [t('fairPrice'), formatNumber(player.tradePrice)],
              [t('wage'), formatNumber(player.contract?.wage ?? 0)],
              [t('until'), player.contract?.until],
            ]}
          />
        ))}
      {cash > 0 && <b>{t('trade.cash', { cash })}</b>}
      {cash <= 0 && players.length === 0 && <b>{t('trade.nothing')}</b>}
    </div>
  );
}

function Answers({ trade, own }: { trade: Trade; own: string }): ReactElement {
  const { market, deal, open } = useMarket();
  const { busy, problem, run } = useAction();
  const { id, from, to, give, take, status, approvals, lopsided } = trade;
  const isStale = lopsided && votersOf(market) === 0;
  const isAsked = status === 'offered' && own === to;
  const approve = !approvals.includes(own);

  async function cancel(): Promise<void> {
    await deal({ type: 'cancel', trade: id });
    toast(t(isAsked ? 'trade.declined' : 'trade.withdrawn'));
  }

  // The offer goes first, since its players can be in no other while it stands.
  async function offerAgain(): Promise<void> {
    await deal({ type: 'cancel', trade: id });
    open({ type: 'trade', ...(own === from ? { club: to, give, take } : { club: from, give: take, take: give }) });
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <div className="row">
        {isStale && (
          <Button tone="primary" aria-haspopup="dialog" aria-busy={busy} onClick={() => run(offerAgain)}>
            {t('trade.again')}
          </Button>
        )}
        {isAsked && !isStale && dealsLeftWith(market, from) !== 0 && (
          <Confirm
            tone="primary"
            label={t('trade.accept')}
            confirmLabel={t('trade.confirm')}
            warning={t(lopsided ? 'trade.lopsided' : 'trade.final')}
            onConfirm={() => deal({ type: 'accept', trade: id })}
          />
        )}
        {own === from || own === to ? (
          <Button aria-busy={busy} onClick={() => run(cancel)}>
            {t(isAsked ? 'trade.decline' : 'withdraw')}
          </Button>
        ) : (
          <Button
            tone={approve ? 'primary' : 'plain'}
            aria-busy={busy}
            onClick={() => run(() => deal({ type: 'vote', trade: id, approve }))}
          >
            {t(approve ? 'trade.approve' : 'trade.unapprove')}
          </Button>
        )}
      </div>
    </>
  );
}

export function TradeCard({ trade }: { trade: Trade }): ReactElement {
  const { clubOf } = useLeague();
  const { market, club } = useMarket();
  const own = club?.id;
  const { from, to, give, take, cash, status, approvals, roundsLeft, lopsided } = trade;
  const voters = votersOf(market);
  const other = own === to ? from : to;
  const name = knownAs(clubOf(other));
  const standing = t(`trade.status.${status}`, {
    name,
    asked: own === to,
    rounds: roundsLeft,
    approvals: approvals.length,
    needed: Math.floor(voters / 2) + 1,
  });
  const caveat =
    dealsLeftWith(market, other) === 0
      ? t('trade.dealsLeft', { count: 0, name })
      : lopsided && t(voters > 0 ? 'trade.lopsided' : 'trade.stale');
  return (
    <li className="card stack trade-card">
      <p className={status === 'agreed' ? 'note good' : 'note warn'}>
        {standing} {status === 'offered' && caveat}
      </p>
      <div className="columns">
        <Half club={to} players={give} cash={cash} />
        <Half club={from} players={take} cash={-cash} />
      </div>
      {own && status !== 'agreed' && <Answers trade={trade} own={own} />}
    </li>
  );
}
