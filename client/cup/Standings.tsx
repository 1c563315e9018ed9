import type { ReactElement } from 'react';
import { bracketOf } from '../../shared/cup/bracket.ts';
import { roundName } from '../../shared/cup/names.ts';
import { t } from '../../shared/languages/en/competition.ts';
import { Bracket } from '../competition/Bracket.tsx';
import { fixturesIn } from '../competition/competition.ts';
import { CupScoreList, Scores } from './Scores.tsx';
import { ShareCup } from './ShareCup.tsx';
import { useScene } from './scene.tsx';
import { Tables } from './Tables.tsx';

export function CupBracket(): ReactElement {
  const { cup, rounds } = useScene();
  return <Bracket {...bracketOf(cup.settings, cup.fixtures)} places={rounds[cup.round].places} />;
}

/** Groups and a bracket share a panel, with whichever is being played on top. */
export function Standings(): ReactElement {
  const { cup, rounds } = useScene();
  const { format } = cup.settings;
  const parts = [format !== 'knockout' && <Tables key="tables" />, format !== 'league' && <CupBracket key="bracket" />];
  return <div className="stack">{rounds[cup.round].places === null ? parts : parts.reverse()}</div>;
}

/** The round's matches with the table or bracket that they count for. A phone has room for one table. */
export function Overview({ wide }: { wide: boolean }): ReactElement {
  const scene = useScene();
  const { cup, rounds } = scene;
  if (rounds[cup.round].places !== null) {
    return (
      <div className="stack">
        <Scores />
        {wide && <CupBracket />}
      </div>
    );
  }
  return (
    <div className="table-and-scores">
      <div className="stack">
        <Tables mostTables={wide ? undefined : 1} />
        {cup.status !== 'finished' && <ShareCup round={cup.round - 1} />}
      </div>
      <Scores />
      {wide && cup.status === 'live' && cup.round > 0 && (
        <section className="stack">
          <h2 className="eyebrow">{t('results', { round: roundName(rounds, cup.round - 1) })}</h2>
          <CupScoreList fixtures={fixturesIn(scene, cup.round - 1)} />
        </section>
      )}
    </div>
  );
}
