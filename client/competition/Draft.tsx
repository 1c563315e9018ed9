import { type ReactElement, type RefObject, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { onTheClock, pickable, pickedBy, pickerAt } from '../../shared/cup/draft.ts';
import { t } from '../../shared/languages/en/cup-draft.ts';
import { formatDecimal } from '../../shared/languages/formats.ts';
import { KEY_ATTRIBUTES, lineOf, type Player, ratingOf } from '../../shared/squad/player.ts';
import { positionName, shortLineName, shortPositionName } from '../../shared/squad/position-names.ts';
import { LINES, type Line, POSITION_FACTS } from '../../shared/squad/positions.ts';
import { fold } from '../../shared/squad-file/table.ts';
import type { CupView } from '../connection/index.ts';
import { useAction, useLoaded } from '../hooks/requests.ts';
import { rich } from '../languages/rich.ts';
import { attributeName } from '../ui/attribute-name.ts';
import { Button } from '../ui/Button.tsx';
import { type Choice, Segmented } from '../ui/Segmented.tsx';
import { Loading, LoadProblem } from '../ui/States.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { Club } from './Club.tsx';
import { knownAs, useCompetition } from './competition.ts';
import './draft.css';

const PLAYERS_SHOWN = 30;
const STRENGTHS_SHOWN = 2;
function filters(): Choice<Line | null>[] {
  return [{ value: null, label: t('all') }, ...LINES.map((value) => ({ value, label: shortLineName(value) }))];
}

export type TimedDraft = NonNullable<CupView['draft']>;

/** The routes of one competition's draft. It must be a stable object. */
export interface DraftApi {
  pool: () => Promise<Player[]>;
  pick: (player: string, turn: number) => Promise<unknown>;
  picks: () => Promise<string[] | undefined>;
}

interface DraftProps {
  draft: TimedDraft;
  pool: Player[];
}

function strengthsOf({ positions, attributes }: Player): string {
  return KEY_ATTRIBUTES[POSITION_FACTS[positions[0]].unit]
    .toSorted((a, b) => attributes[b] - attributes[a])
    .slice(0, STRENGTHS_SHOWN)
    .map((name) => `${attributeName(name)} ${Math.round(attributes[name])}`)
    .join(' · ');
}

/** The latest pick and the viewer's own, which a phone otherwise has on another tab. */
function Progress({ draft, pool }: DraftProps): ReactElement {
  const { mine, clubOf } = useCompetition();
  const { picks, stars, order } = draft;
  const latest = pool.find(({ id }) => id === picks.at(-1));
  const taker = latest && clubOf(pickerAt(draft, picks.length - 1));
  const own = mine ? pickedBy(draft, pool, mine.id) : [];
  const lines = LINES.map((line) => [own.filter((player) => lineOf(player) === line).length, line] as const)
    .filter(([count]) => count > 0)
    .map(([count, line]) => t(`count.${line}`, { count }));
  const values = latest && { number: picks.length, total: stars * order.length, player: latest.name };
  return (
    <div className="note draft-progress">
      <p role="status">
        {!values && t('rule', { count: stars })}
        {values && taker === mine && rich(t, 'took.you', values, { b: <b /> })}
        {values &&
          taker &&
          taker !== mine &&
          rich(t, 'took', { ...values, name: <span className="clip">{knownAs(taker)}</span> }, { b: <b /> })}
      </p>
      {mine && <p className="soft">{lines.length > 0 ? t('have', { players: lines }) : t('have.none')}</p>}
    </div>
  );
}

/**
 * A pick removes the button that had the focus. The list takes it, so that Tab leads to the first player, and after the
 * last pick the panel does.
 */
function useFocusAfterPick(picks: number, myTurn: boolean): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  // `picks` is a dependency so that each turn's end runs the clean-up, also between two turns in a row.
  useLayoutEffect(() => {
    if (!myTurn) return;
    const panel = list.current?.closest<HTMLElement>('[role=tabpanel]');
    const recoverFocus = (): void => {
      if (document.activeElement?.matches('body, [aria-disabled]'))
        (list.current ?? panel)?.focus({ preventScroll: true });
    };
    return () => queueMicrotask(recoverFocus);
  }, [picks, myTurn]);
  return list;
}

function Pool({ draft, pool, api }: DraftProps & { api: DraftApi }): ReactElement {
  const { mine } = useCompetition();
  const { busy, run, sendOnce } = useAction();
  const [line, setLine] = useState<Line | null>(null);
  const [search, setSearch] = useState('');
  const open = useMemo(() => pickable(draft, pool, mine?.id ?? ''), [draft, pool, mine?.id]);
  const sought = fold(search);
  const found = open.filter((each) => (!line || lineOf(each) === line) && fold(each.name).includes(sought));
  const myTurn = onTheClock(draft) === mine?.id;
  const list = useFocusAfterPick(draft.picks.length, myTurn);
  const pick = (id: string): Promise<unknown> =>
    sendOnce<unknown>(
      () => api.pick(id, draft.picks.length),
      async () => (await api.picks())?.[draft.picks.length] === id,
    );
  return (
    <section className="card stack">
      <Progress draft={draft} pool={pool} />
      <h2 className="eyebrow">{t('best')}</h2>
      <div className="draft-filters">
        <Segmented label={t('line')} hideLabel options={filters()} value={line} onChange={setLine} />
        <input
          type="search"
          aria-label={t('find')}
          placeholder={t('find')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {found.length === 0 && <p className="soft">{t('nobody')}</p>}
      <ol ref={list} className="draft-pool" tabIndex={-1} aria-label={t('best')}>
        {found.slice(0, PLAYERS_SHOWN).map((player) => (
          <li key={player.id}>
            <span className="draft-rating headline">{formatDecimal(ratingOf(player), 1)}</span>
            <span>
              <b className="clip">{player.name}</b>
              <span className="soft clip">
                <b>{positionName(player.positions[0])}</b>
              </span>
              <span className="soft">{strengthsOf(player)}</span>
            </span>
            {mine && (
              <Button
                tone={myTurn ? 'primary' : 'plain'}
                size="small"
                aria-label={t('pick.player', { name: player.name })}
                disabled={!myTurn || busy}
                onClick={() => run(() => pick(player.id).catch(toastFailure))}
              >
                {t('pick')}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Who has taken whom, in the order of the first round. */
function Picks({ draft, pool }: DraftProps): ReactElement {
  const picker = onTheClock(draft);
  const next = picker && pickerAt(draft, draft.picks.length + 1);
  return (
    <ol className="draft-picks" aria-label={t('picks')}>
      {draft.order.map((entrant) => (
        <li key={entrant} className={entrant === picker ? 'card picking' : 'card'}>
          <span className="club-line">
            <Club id={entrant} />
            {entrant === picker ? (
              <span className="chip good">{t('picking')}</span>
            ) : (
              entrant === next && <span className="chip">{t('next')}</span>
            )}
          </span>
          <ol>
            {pickedBy(draft, pool, entrant).map((player) => (
              <li key={player.id} className="club-line">
                <span className="draft-position eyebrow">{shortPositionName(player.positions[0])}</span>
                <span className="crested-name">
                  <span className="clip">{player.name}</span>
                </span>
                <span className="figure">{formatDecimal(ratingOf(player), 1)}</span>
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}

export function Draft({
  draft,
  api,
  show,
}: {
  draft: TimedDraft;
  api: DraftApi;
  show: 'pool' | 'picks';
}): ReactElement {
  const { data: pool, error, reload } = useLoaded(api.pool);
  if (pool) return show === 'pool' ? <Pool {...{ draft, pool, api }} /> : <Picks draft={draft} pool={pool} />;
  if (!error) return <Loading>{t('loading')}</Loading>;
  return <LoadProblem error={error} retry={reload} />;
}
