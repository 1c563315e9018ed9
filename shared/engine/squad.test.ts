import { expect, test } from 'vitest';
import { generateSquad } from '../squad/generate.ts';
import { scaleSquad } from '../squad/level.ts';
import { POSITIONS } from '../squad/positions.ts';
import { positionFit, positionPenalty } from '../tactics/fit.ts';
import { jobAbility } from '../tactics/job-ability.ts';
import { CHANNELS } from './channels.ts';
import { abilityIn, fitAt, penaltyAt, squadOf } from './squad.ts';

test.each(['one', 'two', 'three'])('the engine rates and ranks the players of squad %s as the board does', (seed) => {
  const players = scaleSquad(generateSquad(seed, 12), 13.3);
  const squad = squadOf(players);
  for (const [index, player] of players.entries()) {
    expect(CHANNELS.map((channel) => abilityIn(squad, index, channel.index))).toEqual(
      CHANNELS.map(({ job }) => Math.fround(jobAbility(player, job))),
    );
    expect(POSITIONS.map((_, column) => [fitAt(squad, index, column), penaltyAt(squad, index, column)])).toEqual(
      POSITIONS.map((position) => [Math.fround(positionFit(player, position)), positionPenalty(player, position)]),
    );
  }
  const bestFirst = (column) => [...players.keys()].sort((a, b) => fitAt(squad, b, column) - fitAt(squad, a, column));
  expect([...squad.depth]).toEqual([...POSITIONS.keys()].flatMap(bestFirst));
});
