import { type ReactElement, useState } from 'react';
import { indexOfSide, otherSide, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/lobby.ts';
import { t as scout } from '../../shared/languages/en/scout.ts';
import { formatDecimal, formatPercent } from '../../shared/languages/formats.ts';
import { linePlayersName, positionName, shortPositionName } from '../../shared/squad/position-names.ts';
import { LINES } from '../../shared/squad/positions.ts';
import { squadStandoutOf } from '../../shared/squad/standouts.ts';
import { ELEVEN } from '../../shared/tactics/formations.ts';
import type { ListedTeam } from '../../shared/view/record.ts';
import { shortName } from '../../shared/view/short-name.ts';
import { winProbabilityHistory } from '../../shared/view/win-probability.ts';
import { percentagesOf } from '../broadcast/percentages.ts';
import { type ComparedRow, Comparison } from '../broadcast/Statistics.tsx';
import type { HeadToHead, MatchView } from '../connection/index.ts';
import { usePreload } from '../hooks/preload.ts';
import { useLoaded } from '../hooks/requests.ts';
import { useMedia } from '../hooks/sampled.ts';
import { lazy } from '../languages/lazy.ts';
import { rich } from '../languages/rich.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { DeferredSheet } from '../ui/Deferred.tsx';
import { StandoutMark } from '../ui/StandoutMark.tsx';
import { KnownStyle, Lately } from './Lately.tsx';
import { useScoutReport } from './scout-report.ts';
import { dangerManOf, likelyToPlay, strengthOf, totalAbilityOf, weakFlankOf } from './scouting.ts';

function loadRecords(): Promise<HeadToHead[]> {
  return dugout.headToHead();
}

const loadSheet = (): Promise<typeof import('./ScoutSheet.tsx')> => import('./ScoutSheet.tsx');
const ScoutSheet = lazy(async () => ({ default: (await loadSheet()).ScoutSheet }));

function Standouts({ team: { players } }: { team: ListedTeam }): ReactElement {
  return (
    <ul className="scout-standouts" aria-label={scout('standouts')}>
      {players
        .toSorted((a, b) => b.ability - a.ability)
        .filter((player) => squadStandoutOf(player, players))
        .map((player) => (
          <li key={player.id}>
            <StandoutMark standout={squadStandoutOf(player, players)} /> {shortName(players, player.id)}{' '}
            <span className="soft">{shortPositionName(player.positions[0])}</span>
          </li>
        ))}
    </ul>
  );
}

export function OpponentReport({ view: { record, card }, side }: { view: MatchView; side: Side }): ReactElement {
  const roomy = useMedia('(width >= 64rem)');
  const [inspecting, setInspecting] = useState(false);
  const report = useScoutReport(card, side);
  const recent = record.model === 'sums' ? [] : (report.data?.recent ?? []);
  usePreload(loadSheet);
  const theirs = indexOfSide(otherSide(side));
  const teams = record.teams.map((team, index) => likelyToPlay(team, card.levels[index]));
  const opponent = teams[theirs];
  const danger = dangerManOf(opponent);
  const flank = record.model === 'possession' ? weakFlankOf(opponent) : null;
  const history = useLoaded(loadRecords).data?.find((past) => past.opponent?.id === card.managers[theirs]?.id);
  const [home, , away] = percentagesOf(winProbabilityHistory(record)[0]);
  // The classic models know one skill, from 1 to 10.
  const scale = record.model === 'possession' ? 1 : 0.5;
  const row = (name: string, of: (team: ListedTeam) => number, most: number): ComparedRow => ({
    name,
    values: teams.map((team) => Math.round(of(team) * scale * 10) / 10),
    write: (value) => formatDecimal(value, 1),
    full: most * scale,
  });
  const rows =
    record.model === 'sums'
      ? [row(t('likelyEleven'), totalAbilityOf, 20 * ELEVEN)]
      : LINES.toReversed().map((line) => row(linePlayersName(line), (team) => strengthOf(team, line), 20));
  return (
    <section className="card stack scouting">
      <header className="row spread">
        <h2>{t('scout')}</h2>
        <Button size="small" aria-haspopup="dialog" onClick={() => setInspecting(true)}>
          {scout('inspect')}
        </Button>
      </header>
      <ul className="scout-notes">
        {record.model === 'possession' && card.levels[theirs] && (
          <li>
            <KnownStyle club={opponent} />
          </li>
        )}
        {recent.length > 0 && (
          <li>
            <Lately recent={recent} />
          </li>
        )}
        {danger && (
          <li>
            {rich(
              t,
              'danger',
              { name: danger.name, position: positionName(danger.positions[0]).toLowerCase() },
              { b: <b /> },
            )}
          </li>
        )}
        {flank && <li>{rich(t, `weak.${flank.attack}`, { name: flank.player.name }, { b: <b /> })}</li>}
        {history && (
          <li>{rich(t, 'record', { won: history.won, drawn: history.drawn, lost: history.lost }, { b: <b /> })}</li>
        )}
      </ul>
      <Standouts team={opponent} />
      {/* On a phone the figures would push the team off the screen. */}
      <details open={roomy}>
        <summary>{t('compare')}</summary>
        <Comparison
          clubs={record.teams}
          rows={[
            ...rows,
            {
              name: t(record.knockout && record.firstLeg ? 'chance.tie' : 'chance'),
              values: [home, away],
              write: (value) => formatPercent(value / 100),
              full: 100,
            },
          ]}
        />
        {!record.neutral && <p className="soft">{t('homeHelps', { club: record.teams[0].name })}</p>}
      </details>
      {inspecting && (
        <DeferredSheet onClose={() => setInspecting(false)}>
          <ScoutSheet
            team={record.teams[theirs]}
            model={record.model}
            report={report}
            onClose={() => setInspecting(false)}
          />
        </DeferredSheet>
      )}
    </section>
  );
}
