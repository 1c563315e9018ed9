import { type ReactElement, useState } from 'react';
import { keyAttributesOf } from '../../../shared/club/training.ts';
import { t } from '../../../shared/languages/en/market.ts';
import { formatDecimal, formatNumber } from '../../../shared/languages/formats.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { lineOf } from '../../../shared/squad/player.ts';
import { shortPositionName } from '../../../shared/squad/position-names.ts';
import { attributeName } from '../../ui/attribute-name.ts';
import { byRating, rivalOf, useMarket, wageOf } from './market.ts';
import { potentialOf } from './PlayerRow.tsx';

interface Measure {
  name: string;
  text: (player: LeaguePlayer) => string;
  /** Absent where more is not simply better. */
  merit?: (player: LeaguePlayer) => number;
}

interface OptionsProps {
  players: readonly LeaguePlayer[];
  priceOf?: (player: LeaguePlayer) => number;
}

export function PlayerOptions({ players, priceOf }: OptionsProps): ReactElement[] {
  return byRating(players).map((player) => (
    <option key={player.id} value={player.id}>
      {[player.name, shortPositionName(player.positions[0]), formatDecimal(player.rating, 1)].join(' · ')}
      {priceOf && ` · ${formatNumber(priceOf(player))}`}
    </option>
  ));
}

/** Players side by side, by every attribute that makes the rating of any of them. */
export function Comparison({ players }: { players: readonly LeaguePlayer[] }): ReactElement {
  const { market } = useMarket();
  const measures: Measure[] = [
    { name: t('rating'), text: ({ rating }) => formatDecimal(rating, 1), merit: ({ rating }) => rating },
    { name: t('potential'), text: potentialOf, merit: ({ potential }) => Math.round(potential.likely) },
    { name: t('age'), text: ({ age }) => formatNumber(age) },
    { name: t('value'), text: ({ value }) => formatNumber(value) },
    { name: t('wage'), text: (player) => formatNumber(wageOf(player, market)) },
    ...[...new Set(players.flatMap(keyAttributesOf))].map(
      (attribute): Measure => ({
        name: attributeName(attribute),
        text: ({ attributes }) => formatNumber(attributes[attribute]),
        merit: ({ attributes }) => attributes[attribute],
      }),
    ),
  ];
  const leads = ({ merit }: Measure, player: LeaguePlayer): boolean =>
    merit !== undefined && players.every((other) => other === player || merit(other) < merit(player));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and a keyboard must reach it.
    <section className="comparison" aria-label={t('comparison')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {players.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure.name}>
              <th scope="row">{measure.name}</th>
              {players.map((player) => (
                <td key={player.id} className="figure">
                  {leads(measure, player) ? <mark>{measure.text(player)}</mark> : measure.text(player)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** It starts with the man whose place he would take. */
export function CompareWithOwn({ player, squad }: { player: LeaguePlayer; squad: LeaguePlayer[] }): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const own =
    squad.find(({ id }) => id === chosen) ??
    rivalOf(player, squad) ??
    byRating(squad).find((each) => lineOf(each) === lineOf(player)) ??
    squad[0];
  return (
    <>
      <label className="field">
        <span className="eyebrow">{t('compareWith')}</span>
        <select value={own.id} onChange={({ target }) => setChosen(target.value)}>
          <PlayerOptions players={squad} />
        </select>
      </label>
      <Comparison players={[player, own]} />
    </>
  );
}
