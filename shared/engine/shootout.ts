import { type Dice, roll } from './dice.ts';
import { logShootoutKick } from './log.ts';
import { scoresFromSpot } from './play/set-pieces.ts';
import { giveBallTo, Spell } from './play/spell.ts';
import { endMatch } from './result.ts';
import { keeperOf, PLAYING } from './selection.ts';
import { type Match, opponentOf, type Team } from './state.ts';

const ROUNDS = 5;
const KICK_SECOND = 30;

/** The plan's takers, then the rest, best first. The larger side leaves out its last, though never its goalkeeper. */
function kickersOf({ selection }: Team, count: number): number[] {
  const { squad, takers, status } = selection;
  const named = takers.shootout.flatMap((id) => squad.indexOf.get(id) ?? []);
  const order = [...new Set([...named, ...squad.penalties])].filter((player) => status[player] === PLAYING);
  const keeper = keeperOf(selection);
  const kickers = order.slice(0, count);
  return kickers.includes(keeper) ? kickers : [...kickers.slice(0, -1), keeper];
}

/** One kick a tick. `restartSide` holds who won the toss. */
export function takeShootoutKick(match: Match, dice: Dice): void {
  const [home, away] = match.teams;
  if (match.kicks === 0) {
    const count = Math.min(home.sheet.onPitch, away.sheet.onPitch);
    match.kickers = [kickersOf(home, count), kickersOf(away, count)];
    match.restartSide = roll(dice) < 0.5 ? 0 : 1;
  }
  const spell = new Spell(match, dice);
  giveBallTo(spell, (match.restartSide + match.kicks) % 2);
  const team = spell.attack;
  const kickers = match.kickers[team.index];
  const kicker = kickers[(match.kicks >> 1) % kickers.length];
  const scored = scoresFromSpot(spell, match.tuning.shots.shootout, kicker);
  match.second = KICK_SECOND;
  logShootoutKick(match, team, kicker, scored);
  if (scored) team.converted++;
  match.kicks++;

  const first = match.teams[match.restartSide];
  const second = opponentOf(match, first);
  const rounds = Math.max(ROUNDS, (match.kicks + 1) >> 1);
  if (first.converted > second.converted + rounds - (match.kicks >> 1)) endMatch(match, first);
  else if (second.converted > first.converted + rounds - ((match.kicks + 1) >> 1)) endMatch(match, second);
}
