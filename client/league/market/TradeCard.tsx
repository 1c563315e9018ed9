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
  const { deal } = useMarket();
  const { busy, problem, run } = useAction();
  const { id, from, to, status, approvals, lopsided } = trade;
  const isAsked = status === 'offered' && own === to;
  const approve = !approvals.includes(own);

  async function cancel(): Promise<void> {
    await deal({ type: 'cancel', trade: id });
    toast(t(isAsked ? 'trade.declined' : 'trade.withdrawn'));
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <div className="row">
        {isAsked && (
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
  const { league, clubOf } = useLeague();
  const own = useMarket().club?.id;
  const { from, to, give, take, cash, status, approvals, roundsLeft, lopsided } = trade;
  const voters = league.clubs.filter(({ id, manager }) => manager && id !== from && id !== to).length;
  const standing = t(`trade.status.${status}`, {
    name: knownAs(clubOf(own === to ? from : to)),
    asked: own === to,
    rounds: roundsLeft,
    approvals: approvals.length,
    needed: Math.floor(voters / 2) + 1,
  });
  return (
    <li className="card stack trade-card">
      <p className={status === 'agreed' ? 'note good' : 'note warn'}>
        {standing} {status === 'offered' && lopsided && t('trade.lopsided')}
      </p>
      <div className="columns">
        <Half club={to} players={give} cash={cash} />
        <Half club={from} players={take} cash={-cash} />
      </div>
      {own && status !== 'agreed' && <Answers trade={trade} own={own} />}
    </li>
  );
}
