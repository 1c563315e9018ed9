import { type ReactElement, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import { formatNumber } from '../../../shared/languages/formats.ts';
import { shortLineName } from '../../../shared/squad/position-names.ts';
import { LINES } from '../../../shared/squad/positions.ts';
import { createStore, useStore } from '../../hooks/store.ts';
import { dugout } from '../../shell/guest.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Empty } from '../../ui/States.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useLeague, useLeagueData } from '../scene.tsx';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { Comparison } from './Comparison.tsx';
import { roomOf, useMarket, wageOf } from './market.ts';
import { PlayerActions } from './PlayerActions.tsx';
import { PlayerRow, potentialOf } from './PlayerRow.tsx';
import { type Candidate, costOf, ORDERS, type Search, searchPlayers } from './search.ts';

const SCOPES = ['forSale', 'league', 'shortlist'] as const;
const PAGE_SIZE = 20;
const MOST_COMPARED = 6;

/** It outlives a visit to a player's page. */
const searchStore = createStore<Search & { scope: (typeof SCOPES)[number] }>({
  scope: 'forSale',
  name: '',
  line: null,
  order: 'rating',
  affordable: false,
});

export function CandidateRow({ player }: { player: Candidate }): ReactElement {
  const { market } = useMarket();
  const bid = market.bids.find((each) => each.player === player.id);
  return (
    <PlayerRow
      player={player}
      figures={[
        [t('potential'), potentialOf(player)],
        bid
          ? [t('yourBid'), formatNumber(bid.fee)]
          : [t(player.price === undefined ? 'value' : 'price'), formatNumber(costOf(player))],
        [t('wage'), formatNumber(bid?.wage ?? wageOf(player, market))],
      ]}
    >
      <PlayerActions player={player} />
    </PlayerRow>
  );
}

function Results({ players }: { players: readonly Candidate[] }): ReactElement {
  const { market, club } = useMarket();
  const search = useStore(searchStore);
  const [shown, setShown] = useState(PAGE_SIZE);
  const list = useRef<HTMLUListElement>(null);
  const room = club && roomOf(club);
  const canAfford = (player: Candidate): boolean =>
    !room || (costOf(player) <= room.cash && wageOf(player, market) <= room.wages);
  const others = players.filter((player) => player.club !== club?.id);
  const found = searchPlayers(others, search, canAfford);
  const isShortlist = search.scope === 'shortlist';

  // The new players are above the button that asked for them.
  useLayoutEffect(() => {
    if (shown > PAGE_SIZE)
      list.current?.children[shown - PAGE_SIZE]?.querySelector('a')?.focus({ preventScroll: true });
  }, [shown]);

  return (
    <div className="stack">
      <p className="visually-hidden" role="status">
        {t('found', { count: found.length })}
      </p>
      {found.length === 0 ? (
        <Empty title={t('none')}>{t(isShortlist && others.length === 0 ? 'none.shortlist' : 'none.found')}</Empty>
      ) : (
        <ul ref={list} className="card player-list">
          {found.slice(0, shown).map((player) => (
            <li key={player.id}>
              <CandidateRow player={player} />
            </li>
          ))}
        </ul>
      )}
      {found.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('more', { count: found.length - shown })}</Button>
      )}
      {isShortlist && found.length > 1 && (
        <div className="card">
          <Comparison players={found.slice(0, MOST_COMPARED)} />
        </div>
      )}
    </div>
  );
}

/** The players of every club too, which the market does not carry. */
function WholeLeague({ only }: { only?: readonly string[] }): ReactElement {
  const { id } = useLeague().league;
  const lots = useMarket().market.players;
  const loaded = useLeagueData(useCallback(() => dugout.call('GET /api/leagues/:id/players', { id }), [id]));
  return (
    <WhenLoaded loaded={loaded}>
      {({ players }) => {
        const all = new Map([...players, ...lots].map((player) => [player.id, player]));
        return <Results players={[...all.values()].filter((player) => !only || only.includes(player.id))} />;
      }}
    </WhenLoaded>
  );
}

export function Players(): ReactElement {
  const { market, club } = useMarket();
  const search = useStore(searchStore);
  const scope = club || search.scope !== 'shortlist' ? search.scope : 'forSale';
  const change = (part: Partial<typeof search>): void => searchStore.set({ ...search, ...part });
  const scopes = SCOPES.filter((value) => club || value !== 'shortlist').map((value) => ({
    value,
    label: t(`scope.${value}`),
  }));
  const lines = [null, ...LINES].map((value) => ({ value, label: value ? shortLineName(value) : t('line.all') }));
  return (
    <div className="market-search">
      <div className="stack">
        <Segmented
          label={t('scope')}
          hideLabel
          options={scopes}
          value={scope}
          onChange={(chosen) => change({ scope: chosen })}
        />
        <Segmented
          label={t('line')}
          hideLabel
          options={lines}
          value={search.line}
          onChange={(line) => change({ line })}
        />
        <div className="with-button">
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={search.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <select
            aria-label={t('order')}
            value={search.order}
            onChange={({ target }) => change({ order: ORDERS[target.selectedIndex] })}
          >
            {ORDERS.map((order) => (
              <option key={order} value={order}>
                {t(`order.${order}`)}
              </option>
            ))}
          </select>
        </div>
        {club && (
          <Switch checked={search.affordable} onChange={(affordable) => change({ affordable })}>
            {t('affordable')}
          </Switch>
        )}
      </div>
      {scope === 'forSale' ? (
        <Results players={market.players} />
      ) : (
        <WholeLeague only={scope === 'shortlist' ? market.shortlist : undefined} />
      )}
    </div>
  );
}
