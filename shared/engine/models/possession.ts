import { CENTRE, facing } from '../../tactics/lanes.ts';
import {
  ALL_JOBS,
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
import { power, stepped, wins } from '../contest.ts';
import type { PlayModel, Spell } from '../play/spell.ts';
import { NOBODY } from '../selection.ts';
import { rateRoles } from '../sheet.ts';
import { penaltyAbility } from '../squad.ts';
import type { Team } from '../state.ts';
import { COUNTER, HIGH_LINE, LONG, PRESSED } from '../touches.ts';

const FINISHING = ALL_JOBS.indexOf('finish');
const HEADING = ALL_JOBS.indexOf('head');
const CREATING = ALL_JOBS.indexOf('create');
const CROSSING = ALL_JOBS.indexOf('cross');

function strength(team: Team, channel: number): number {
  return team.sheet.strength[channel] * team.edge;
}

function winsBall({ dice, tuning, attack, defence }: Spell): boolean {
  const { urgency } = tuning.state;
  const situation =
    (attack.style.control * urgency[attack.standing]) / (defence.style.control * urgency[defence.standing]);
  return wins(dice, tuning.play.ball, situation, strength(attack, CONTROL), strength(defence, CONTROL));
}

/** A press catches short passing, and a long ball goes over it, to be fought for in the air. */
function beatsPress({ dice, tuning, attack, defence, manner }: Spell): boolean {
  const { press } = tuning.play;
  let situation = manner & LONG ? press.long : 1;
  if (manner & PRESSED)
    situation *= press.pressed * (manner & LONG ? press.overPress : 1) * (manner & HIGH_LINE ? 1 : press.stranded);
  const ours = manner & LONG ? (strength(attack, HEAD) + strength(attack, BUILD)) / 2 : strength(attack, BUILD);
  const theirs = manner & LONG ? (strength(defence, CLEAR) + strength(defence, PRESS)) / 2 : strength(defence, PRESS);
  return wins(dice, press, situation, ours, theirs);
}

/** A high line squeezes the play, most of all against the touchline. Quick passing is gone before a hard tackle lands. */
function getsUpLane({ dice, tuning, attack, defence, lane, manner }: Spell): boolean {
  const contest = tuning.play.lane;
  let situation =
    attack.style.carry[lane] *
    defence.style.resist[lane] *
    stepped(tuning.levers.tempo.evasion, attack.style.tempo * defence.style.tackling);
  if (manner & PRESSED) situation *= contest.pressBeaten;
  if (manner & HIGH_LINE) situation *= contest.squeezed * (lane === CENTRE ? 1 : contest.touchline);
  if (manner & COUNTER) situation *= contest.counter;
  return wins(dice, contest, situation, strength(attack, CARRY + lane), strength(defence, TACKLE + facing(lane)));
}

/** Behind a high line there is space for a long ball or a through-ball. A deep one leaves only the flanks. */
function makesChance({ dice, tuning, attack, defence, lane, manner, openness }: Spell): boolean {
  const { chance } = tuning.play;
  let situation = openness * tuning.state.appetite[attack.standing] * attack.style.attack * defence.style.exposure;
  if (lane !== CENTRE) situation *= chance.flank;
  else if (manner & HIGH_LINE) situation *= chance.splitLine;
  if (manner & LONG) situation *= manner & HIGH_LINE ? chance.inBehind : chance.headedAway;
  if (manner & COUNTER) situation *= chance.counter;
  const ours =
    lane === CENTRE ? strength(attack, CREATE) : (2 * strength(attack, CROSS) + strength(attack, CREATE)) / 3;
  const theirs =
    manner & (HIGH_LINE | COUNTER)
      ? (strength(defence, RECOVER) + strength(defence, SCREEN)) / 2
      : strength(defence, SCREEN);
  return wins(dice, chance, situation, ours, theirs);
}

function meetsSetPiece({ dice, tuning, attack, defence }: Spell, kind: 'corner' | 'freeKick', taker: number): boolean {
  const delivery = tuning.strength.offset + attack.selection.squad.members[taker].player.attributes.setPieces;
  return wins(dice, tuning.setPieces[kind], 1, (strength(attack, HEAD) + delivery) / 2, strength(defence, CLEAR));
}

function breaksAway({ dice, tuning, attack, defence }: Spell, robbed: boolean): boolean {
  const { counter } = tuning.play;
  const situation = defence.style.counter * attack.style.countered * (robbed ? counter.robbed : 1);
  return wins(dice, counter, situation, strength(defence, OUTLET), strength(attack, GUARD));
}

const chanceQuality: PlayModel['chanceQuality'] = ({ tuning, attack, defence, lane }, shooter, passer, strike) => {
  const { members } = attack.selection.squad;
  const { ability, player } = members[shooter];
  const technique =
    strike === 'foot'
      ? ability[FINISHING]
      : strike === 'header'
        ? ability[HEADING]
        : strike === 'long'
          ? player.attributes.longShots
          : player.attributes.setPieces;
  const pass = passer === NOBODY ? technique : members[passer].ability[lane === CENTRE ? CREATING : CROSSING];
  const skill = power(
    (tuning.strength.offset + (3 * technique + pass) / 4) / defence.sheet.general,
    tuning.shots.shooterN,
  );
  if (strike === 'dead-ball') return skill;
  const room =
    strike === 'header'
      ? strength(attack, HEAD) / strength(defence, CLEAR)
      : strength(attack, FINISH) / strength(defence, MARK);
  return skill * power(room, tuning.shots.markingN);
};

/** Against the standard of the match, so that two poor sides score as freely as two good ones. */
function keeperFactor({ tuning, attack, defence }: Spell): number {
  return power((attack.sheet.general + defence.sheet.general) / (2 * defence.sheet.keeper), tuning.shots.keeperN);
}

function penaltyEdge({ tuning, attack, defence }: Spell, taker: number): number {
  return (tuning.strength.offset + penaltyAbility(attack.selection.squad.members[taker].player)) / defence.sheet.keeper;
}

export const possession: PlayModel = {
  rate: rateRoles,
  homeEdge: (tuning) => tuning.strength.home,
  winsBall,
  beatsPress,
  getsUpLane,
  makesChance,
  meetsSetPiece,
  breaksAway,
  chanceQuality,
  keeperFactor,
  penaltyEdge,
};
