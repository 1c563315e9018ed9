import { clamp, power, wins } from '../contest.ts';
import { type Dice, roll } from '../dice.ts';
import { TICK_SECONDS } from '../events.ts';
import { freshness } from '../fatigue.ts';
import { LEVEL } from '../matchup.ts';
import type { Match } from '../state.ts';
import { strain } from './injuries.ts';
import { playSequence } from './open-play.ts';
import { takeCorner, takeFreeKick, takePenalty } from './set-pieces.ts';
import { giveBallTo, newSpell, type Spell } from './spell.ts';

/** The first second is for changes and the last for the whistle. */
const PLAYING_SECONDS = TICK_SECONDS - 2;

/** Sides start warily and take more risks as time runs out, unless a draw will do for both. */
function opennessOf({ tuning: { state }, period, minute, teams }: Match): number {
  if (period > 2) return state.extraTime;
  const settling = minute >= 60 && teams[0].matchup.standing === LEVEL;
  return (1 + (state.opening * (minute - 45)) / 45) * (minute >= 76 ? state.late : 1) * (settling ? state.settle : 1);
}

function playSpell(spell: Spell): void {
  const { match } = spell;
  const { restart } = match;
  if (restart === 'open') {
    const home = match.teams[0];
    giveBallTo(spell, Number(!wins(roll(spell.dice), home.matchup.ball * home.matchup.legs)));
    playSequence(spell, false);
    return;
  }
  match.restart = 'open';
  giveBallTo(spell, match.restartSide);
  spell.lane = match.restartLane;
  spell.manner = 0;
  if (restart === 'keep' || restart === 'counter') playSequence(spell, restart === 'counter');
  else if (restart === 'corner') takeCorner(spell);
  else if (restart === 'free-kick') takeFreeKick(spell);
  else takePenalty(spell);
}

/** An injury or a sending-off stops play for the rest of the minute, so that the manager can answer it first. */
export function playSequences(match: Match, dice: Dice): void {
  const { tuning } = match;
  const home = match.teams[0];
  const away = match.teams[1];
  home.matchup.legs = power(freshness(home) / freshness(away), tuning.fatigue.n);
  away.matchup.legs = 1 / home.matchup.legs;
  home.matchup.openness = away.matchup.openness = opennessOf(match);

  const spell = newSpell(match, dice);
  const count = clamp((tuning.play.sequences + home.matchup.hurry + away.matchup.hurry + roll(dice)) | 0, 1, 4);
  const span = (PLAYING_SECONDS / count) | 0;
  spell.stride = span >> 2;
  spell.beat = Math.max(1, span >> 4);

  const start = match.tick * TICK_SECONDS;
  for (let index = 0; index < count; index++) {
    match.second = 1 + index * span;
    playSpell(spell);
    if (home.departedAt >= start || away.departedAt >= start) return;
  }
  strain(spell);
}
