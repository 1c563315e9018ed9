import { CENTRE, facing, LEFT, RIGHT } from '../../tactics/lanes.ts';
import {
  BUILD,
  CARRY,
  CLEAR,
  CONTROL,
  CREATE,
  CROSS,
  FINISH,
  GUARD,
  HEAD,
  MARK,
  OUTLET,
  PRESS,
  RECOVER,
  SCREEN,
  TACKLE,
} from '../channels.ts';
import { oddsOf, power } from '../contest.ts';
import { chanceIndex } from '../matchup.ts';
import type { Spell } from '../play/spell.ts';
import { NOBODY } from '../selection.ts';
import { abilityIn } from '../squad.ts';
import { isAtHome, type Match, type Team } from '../state.ts';
import type { Attempt } from '../tables.ts';
import type { PlayModel } from './play-model.ts';
import { rateRoles } from './strengths.ts';

function edgeOf(match: Match, team: Team): number {
  return team.matchup.edge * (isAtHome(match, team) ? match.tuning.strength.home : 1);
}

/** The five steps: which of one side's strengths meets which of the other's. */
function compare(match: Match, attack: Team, defence: Team): void {
  const { play, state, shots } = match.tuning;
  const { matchup } = attack;
  const ours = attack.sheet.strength;
  const theirs = defence.sheet.strength;
  const edge = edgeOf(match, attack) / edgeOf(match, defence);

  const urgency = state.urgency[matchup.standing] / state.urgency[defence.matchup.standing];
  matchup.ball = urgency * oddsOf(play.ball, edge * ours[CONTROL], theirs[CONTROL]);

  matchup.press[0] = oddsOf(play.press, edge * ours[BUILD], theirs[PRESS]);
  matchup.press[1] = oddsOf(play.press, edge * (ours[BUILD] + ours[HEAD]), theirs[PRESS] + theirs[CLEAR]);

  for (let lane = LEFT; lane <= RIGHT; lane++)
    matchup.lane[lane] = oddsOf(play.lane, edge * ours[CARRY + lane], theirs[TACKLE + facing(lane)]);

  const appetite = state.appetite[matchup.standing];
  const inside = edge * ours[CREATE];
  const outside = (edge * (2 * ours[CROSS] + ours[CREATE])) / 3;
  const turned = (theirs[RECOVER] + theirs[SCREEN]) / 2;
  matchup.chance[chanceIndex(false, false)] = appetite * oddsOf(play.chance, inside, theirs[SCREEN]);
  matchup.chance[chanceIndex(false, true)] = appetite * oddsOf(play.chance, inside, turned);
  matchup.chance[chanceIndex(true, false)] = appetite * oddsOf(play.chance, outside, theirs[SCREEN]);
  matchup.chance[chanceIndex(true, true)] = appetite * oddsOf(play.chance, outside, turned);

  matchup.quality = state.space[matchup.standing];
  matchup.foot = power((edge * ours[FINISH]) / theirs[MARK], shots.markingN);
  matchup.header = power((edge * ours[HEAD]) / theirs[CLEAR], shots.markingN);
  // Against the standard of the match, so that two poor sides score as freely as two good ones.
  matchup.keeper = power((attack.sheet.general + defence.sheet.general) / (2 * defence.sheet.keeper), shots.keeperN);

  matchup.countered = oddsOf(play.counter, theirs[OUTLET], edge * ours[GUARD]);
}

function strike(
  { tuning, attack, defence, lane }: Spell,
  attempt: Attempt,
  shooter: number,
  passer: number,
  header: boolean,
): number {
  const { squad } = attack.selection;
  const member = squad.members[shooter];
  const technique = attempt.deadBall
    ? member.setPieces
    : attempt.fromRange
      ? member.longShots
      : abilityIn(squad, shooter, header ? HEAD : FINISH);
  const pass = passer === NOBODY ? technique : abilityIn(squad, passer, lane === CENTRE ? CREATE : CROSS);
  const skill = power(
    (tuning.strength.offset + (3 * technique + pass) / 4) / defence.sheet.general,
    tuning.shots.shooterN,
  );
  return attempt.deadBall ? skill : skill * (header ? attack.matchup.header : attack.matchup.foot);
}

export const possession: PlayModel = {
  hasLevers: true,
  rate: rateRoles,
  compare,
  strike,
  delivery: ({ tuning, attack, defence }, taker) =>
    (attack.sheet.strength[HEAD] + tuning.strength.offset + attack.selection.squad.members[taker].setPieces) /
    (2 * defence.sheet.strength[CLEAR]),
  penaltyEdge: ({ tuning, attack, defence }, taker) =>
    (tuning.strength.offset + attack.selection.squad.members[taker].penalties) / defence.sheet.keeper,
};
