import { CENTRE, LEFT } from '../../tactics/lanes.ts';
import { clamp } from '../contest.ts';
import { share } from '../dice.ts';
import type { ChanceKind, Outcome } from '../events.ts';
import { SHOOTER } from '../layout.ts';
import { NOBODY } from '../selection.ts';
import { idOf } from '../state.ts';
import type { Attempt } from '../tables.ts';
import { CHANCE } from '../touches.ts';
import { awardCorner, goalFor } from './goalmouth.ts';
import { attacker, restartWith, type Spell, touch } from './spell.ts';

/** What a shot's place on the pitch is drawn from: it is nearer and more central the better the chance. */
function metresOut(xg: number, header: boolean, fromRange: boolean): number {
  if (fromRange) return clamp(14 + 1.9 / Math.sqrt(xg), 20, 33);
  return clamp((header ? 2.2 : 3.9) / Math.sqrt(xg), 3, 16);
}

const PITCH_LENGTH = 105;
const PITCH_WIDTH = 68;

export function logShot(
  spell: Spell,
  kind: ChanceKind,
  shooter: number,
  passer: number,
  xg: number,
  outcome: Outcome,
  header: boolean,
  x: number,
  y: number,
): void {
  const { attack } = spell;
  const { events, tick, second, period, minute, added } = spell.match;
  const seq = events.length + 1;
  const { side } = attack;
  const player = idOf(attack, shooter);
  events.push(
    passer === NOBODY
      ? { seq, tick, second, period, minute, added, type: 'shot', side, player, kind, xg, outcome, header, x, y }
      : {
          seq,
          tick,
          second,
          period,
          minute,
          added,
          type: 'shot',
          side,
          player,
          kind,
          xg,
          outcome,
          header,
          x,
          y,
          assist: idOf(attack, passer),
        },
  );
}

function mannerOfMiss({ dice, tuning: { shots } }: Spell, attempt: Attempt): Outcome {
  if (share(dice.next()) < attempt.blocked * shots.blocked) return 'blocked';
  const aim = share(dice.next());
  return aim < shots.saved ? 'saved' : aim < shots.saved + shots.woodwork ? 'woodwork' : 'missed';
}

/** After a shot that stayed out: a rebound, a corner, or the other side's ball. */
export function followUp(spell: Spell, kind: ChanceKind, shooter: number, outcome: Outcome): void {
  const { dice, tuning, match } = spell;
  if (outcome === 'missed') {
    restartWith(spell, 'goal-kick', spell.defence);
  } else if (kind !== 'rebound' && share(dice.next()) < tuning.shots.rebound) {
    const { rebound } = spell.tables;
    match.second += spell.beat;
    shoot(spell, rebound, attacker(spell, SHOOTER, NOBODY), NOBODY, share(dice.next()) < rebound.header);
  } else if (outcome !== 'woodwork' && share(dice.next()) < tuning.setPieces.cornerFromShot) {
    match.second += spell.beat;
    awardCorner(spell, shooter);
  }
}

/** One draw against xG settles goal or no goal. Only after a "no" is the manner of the miss picked. */
export function shoot(spell: Spell, attempt: Attempt, shooter: number, passer: number, header: boolean): void {
  const { dice, match } = spell;
  const { matchup } = spell.attack;
  const { kind, fromRange } = attempt;
  if (!attempt.deadBall) touch(spell, CHANCE, shooter);
  match.second += spell.beat;

  // Most chances are poor and a few are very good: nine times the eighth power of a roll has that tail, and a mean of 1.
  const luck = share(dice.next());
  const squared = luck * luck;
  const tail = 9 * squared * squared * squared * squared;
  const noise = (1 - attempt.spread) * (0.5 + luck) + attempt.spread * tail;
  const odds = attempt.odds * noise * matchup.quality * match.model.strike(spell, attempt, shooter, passer, header);
  const xg = Math.max(1, ((1000 * odds) / (1 + odds) + 0.5) | 0) / 1000;
  const outcome = share(dice.next()) < xg * matchup.keeper ? 'goal' : mannerOfMiss(spell, attempt);

  const metres = metresOut(xg, header, fromRange);
  const lean = spell.lane === CENTRE || header ? 0 : spell.lane === LEFT ? -0.2 : 0.2;
  const across = (share(dice.next()) - 0.5 + lean) * (fromRange ? 0.75 : 1.1);
  const x = (100.5 - (100 * metres * Math.sqrt(1 - across * across)) / PITCH_LENGTH) | 0;
  logShot(spell, kind, shooter, passer, xg, outcome, header, x, (50.5 + (100 * metres * across) / PITCH_WIDTH) | 0);

  if (outcome === 'goal') goalFor(spell);
  else followUp(spell, kind, shooter, outcome);
}
