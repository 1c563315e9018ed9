import type { ReactElement } from 'react';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import { groupName, roundName } from '../../shared/cup/names.ts';
import { fixturesIn } from '../competition/competition.ts';
import { RoundPager } from '../competition/RoundPager.tsx';
import { ScoreList } from '../competition/ScoreList.tsx';
import { ShareCup } from './ShareCup.tsx';
import { useScene } from './scene.tsx';

export function CupScoreList({ fixtures }: { fixtures: CupFixture[] }): ReactElement {
  const grouped = useScene().cup.settings.format === 'groups';
  const labelOf = ({ table }: CupFixture): string | null => (grouped && table !== undefined ? groupName(table) : null);
  return <ScoreList fixtures={fixtures} labelOf={labelOf} />;
}

/** One round's matches. It follows the cup from round to round, unless the viewer has turned to another. */
export function Scores(): ReactElement {
  const scene = useScene();
  const { cup, rounds } = scene;
  const drawn = rounds.slice(0, (cup.fixtures.at(-1)?.round ?? 0) + 1);
  return (
    <RoundPager names={drawn.map((_, index) => roundName(rounds, index))} current={cup.round}>
      {(round) => (
        <>
          <CupScoreList fixtures={fixturesIn(scene, round)} />
          <ShareCup round={round} />
        </>
      )}
    </RoundPager>
  );
}
