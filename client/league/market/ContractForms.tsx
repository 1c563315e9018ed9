import { type FormEvent, type ReactElement, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { MarketDeal, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { type Action, useAction } from '../../hooks/requests.ts';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useLeague } from '../scene.tsx';
import { CashField, SeasonsField } from './Fields.tsx';
import { roomOf, useMarket } from './market.ts';
import { OverspendWarning } from './OverspendWarning.tsx';

interface ContractProps {
  club: OwnClub;
  player: LeaguePlayer;
  onDone: () => void;
}

function useDeal(onDone: () => void): Action & { send: (deal: MarketDeal, done: string) => void } {
  const { deal } = useMarket();
  const action = useAction();
  const send = (wanted: MarketDeal, done: string): void =>
    action.run(async () => {
      await deal(wanted);
      onDone();
      toast(done, 'good');
    });
  return { ...action, send };
}

function Renewal({ club, player: { id: player, name, wagesAsked, contract }, onDone }: ContractProps): ReactElement {
  const { season } = useLeague().league;
  const { busy, problem, send } = useDeal(onDone);
  const [seasons, setSeasons] = useState(useMarket().market.rules.usualSeasons);
  const letGo = !contract?.letGo;
  const until = season + seasons;
  return (
    <section className="stack">
      <SeasonsField label={t('renew.seasons')} wages={wagesAsked} value={seasons} onChange={setSeasons} />
      <p className="soft">
        {t('renew.room', { wages: roomOf(club).wages })} {t(letGo ? 'renew.otherwise' : 'renew.leaving')}
      </p>
      <OverspendWarning club={club} more={wagesAsked[seasons - 1] - (contract?.wage ?? 0)} />
      <Problem>{problem}</Problem>
      <div className="row">
        <Button
          tone="primary"
          aria-busy={busy}
          onClick={() => send({ type: 'renew', player, seasons }, t('renew.done', { name, until }))}
        >
          {t('renew.until', { until })}
        </Button>
        <Button
          onClick={() => send({ type: 'let-go', player, letGo }, t(letGo ? 'letGo.done' : 'keep.done', { name }))}
        >
          {t(letGo ? 'letGo' : 'keep')}
        </Button>
      </div>
    </section>
  );
}

function Sale({ player: { id: player, name, value, fairPrice }, onDone }: ContractProps): ReactElement {
  const { market } = useMarket();
  const { busy, problem, send } = useDeal(onDone);
  const listed = market.players.find(({ id }) => id === player);
  const [price, setPrice] = useState(listed?.price ?? value);
  const { least, most } = market.rules.asking;

  function submit(event: FormEvent): void {
    event.preventDefault();
    send({ type: 'list', player, price }, t('sale.done', { name }));
  }

  return (
    <form className="stack ruled" onSubmit={submit}>
      <CashField
        label={t('sale.price', { least: Math.ceil(least * value), most: Math.floor(most * fairPrice) })}
        value={price}
        onChange={setPrice}
      />
      <p className="soft">{t('sale.rules')}</p>
      <Problem>{problem}</Problem>
      <div className="row">
        <Button type="submit" aria-busy={busy}>
          {t(listed ? 'sale.change' : 'sale.list')}
        </Button>
        {listed && (
          <Button onClick={() => send({ type: 'unlist', player }, t('sale.unlisted', { name }))}>
            {t('sale.unlist')}
          </Button>
        )}
      </div>
    </form>
  );
}

/** Renewing one of the club's own players, letting him go, or putting him up for sale. */
export function ContractForms(props: ContractProps): ReactElement | null {
  const { season } = useLeague().league;
  const { contract } = props.player;
  if (!contract) return null;
  const { wage, until, forSaleIn } = contract;
  const isEnding = until <= season;
  return (
    <>
      <p className={isEnding ? 'note warn' : 'note'}>{t(isEnding ? 'terms.ending' : 'terms', { wage, until })}</p>
      {isEnding && <Renewal {...props} />}
      {forSaleIn > 0 ? <p className="soft">{t('sale.wait', { rounds: forSaleIn })}</p> : <Sale {...props} />}
    </>
  );
}
