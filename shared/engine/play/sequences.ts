import { clamp, wins } from '../contest.ts';
import { type Dice, share } from '../dice.ts';
import { TICK_SECONDS } from '../events.ts';
import { LEVEL, type Matchup } from '../matchup.ts';
import type { Match } from '../state.ts';
import { strain } from './injuries.ts';
import { playSequence } from './open-play.ts';
import { takeCorner, takeFreeKick, takePenalty } from './set-pieces.ts';
import { giveBallTo, Spell } from './spell.ts';

/** The first second is for changes and the last for the whistle. */
const PLAYING_SECONDS = TICK_SECONDS - 2;
/** A restart waits for what the minute's remaining sequences can spare. That moves moments only, and no result. */
const LONGEST_WAIT_S = 14;
const SHORTEST_SPAN_S = 18;
const NO_EXTRA = { waitS: 0, spanS: 0 };

/** From the hour, a side that is level or one up guards what it has, and one that is a goal down throws everything in. */
function scoreFactorOf({ standing }: Matchup, settle: number): number {
  return standing === LEVEL - 1 ? 1 / settle : standing === LEVEL || standing === LEVEL + 1 ? settle : 1;
}

/** Sides start warily, and take more risks as time runs out. */
function setOpenness({ tuning: { state }, period, minute, teams }: Match): void {
  const home = teams[0].matchup;
  const away = teams[1].matchup;
  const openness =
    period > 2 ? state.extraTime : (1 + (state.opening * (minute - 45)) / 45) * (minute >= 76 ? state.late : 1);
  const settle = minute >= 60 ? state.settle : 1;
  home.openness = openness * home.appetite * scoreFactorOf(home, settle);
  away.openness = openness * away.appetite * scoreFactorOf(away, settle);
}

/** The index of the side that wins it. */
function contestBall({ match, dice }: Spell): number {
  return +!wins(share(dice.next()), match.teams[0].matchup.ball);
}

function playSpell(spell: Spell): void {
  const { match } = spell;
  const { restart } = match;
  match.restart = 'open';
  giveBallTo(spell, restart === 'open' ? contestBall(spell) : match.restartSide);
  spell.lane = match.restartLane;
  spell.manner = 0;
  if (restart === 'open' || restart === 'keep' || restart === 'counter' || restart === 'goal-kick')
    playSequence(spell, restart === 'counter');
  else if (restart === 'corner') takeCorner(spell);
  else if (restart === 'free-kick') takeFreeKick(spell);
  else takePenalty(spell);
}

/** Whether the next sequence starts with a restart, or after a change that was made at the start of the minute. */
function isBallDead({ restart, events, earlierEvents }: Match, second: number): boolean {
  return (restart !== 'open' && restart !== 'counter') || (second === 1 && events.length > earlierEvents);
}

/** A goal, an injury or a sending-off stops play for the rest of the minute, so a manager can answer it before play goes on. */
export function playSequences(match: Match, dice: Dice): void {
  const { tuning } = match;
  const home = match.teams[0];
  const away = match.teams[1];
  setOpenness(match);

  const spell = new Spell(match, dice);
  const count = clamp((tuning.play.sequences + home.matchup.hurry + away.matchup.hurry + share(dice.next())) | 0, 1, 4);
  let span = (PLAYING_SECONDS / count) | 0;

  for (let left = count, start = 1; left > 0; left--, start += span) {
    const extra = (match.restart === 'goal-kick' && tuning.play.goalKick) || NO_EXTRA;
    const spare = 1 + PLAYING_SECONDS - start - left * (SHORTEST_SPAN_S - extra.spanS);
    if (spare > 0 && isBallDead(match, start)) {
      start += Math.min(spare, LONGEST_WAIT_S + extra.waitS);
      span = ((1 + PLAYING_SECONDS - start) / left) | 0;
    }
    // Three strides and four beats, which is the longest sequence, always fit into a span.
    spell.stride = (1 + span / 6) | 0;
    spell.beat = (span / 12) | 0;
    match.second = start;
    playSpell(spell);
    if (match.stirredAt === match.tick) return;
  }
  strain(spell);
}
