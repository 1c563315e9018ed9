import { CENTRE } from '../../tactics/lanes.ts';
import { clamp, power } from '../contest.ts';
import { type Dice, roll } from '../dice.ts';
import { TICK_SECONDS } from '../events.ts';
import { freshness } from '../fatigue.ts';
import { MODEL_PLAY } from '../models/models.ts';
import { leadOf, type Match, type Team } from '../state.ts';
import { strain } from './injuries.ts';
import { playSequence } from './open-play.ts';
import { takeCorner, takeFreeKick, takePenalty } from './set-pieces.ts';
import type { Spell } from './spell.ts';

const LEVEL = 2;
/** The first second is for changes and the last for the whistle. */
const PLAYING_SECONDS = TICK_SECONDS - 2;

function readSituation(match: Match, team: Team): void {
  const { tuning, setup } = match;
  const lead = leadOf(match, team);
  const venue = team.index === 0 && !setup.neutral ? MODEL_PLAY[setup.model].homeEdge(tuning) : 1;
  team.edge =
    venue * team.form * freshness(team) * (lead > 2 ? power(tuning.strength.coasting, Math.min(lead - 2, 8)) : 1);
  team.standing = LEVEL + clamp(lead, -2, 2);
}

/** Sides start warily and take more risks as time runs out, unless a draw will do for both. */
function opennessOf({ tuning: { state }, period, minute, teams }: Match): number {
  if (period > 2) return state.extraTime;
  const settling = minute >= 60 && teams[0].standing === LEVEL;
  return (1 + (state.opening * (minute - 45)) / 45) * (minute >= 76 ? state.late : 1) * (settling ? state.settle : 1);
}

export function newSpell(match: Match, dice: Dice): Spell {
  const { tuning, teams } = match;
  return {
    match,
    tuning,
    model: MODEL_PLAY[match.setup.model],
    dice,
    attack: teams[0],
    defence: teams[1],
    lane: CENTRE,
    manner: 0,
    stride: 0,
    beat: 0,
    openness: 0.5,
  };
}

export function giveBallTo(spell: Spell, side: number): void {
  spell.attack = spell.match.teams[side];
  spell.defence = spell.match.teams[1 - side];
}

function playSpell(spell: Spell): void {
  const { match } = spell;
  const { restart } = match;
  match.restart = 'open';
  if (restart === 'open') {
    if (!spell.model.winsBall(spell)) giveBallTo(spell, spell.defence.index);
  } else giveBallTo(spell, match.restartSide);
  spell.lane = match.restartLane;
  spell.manner = 0;
  if (restart === 'corner') takeCorner(spell);
  else if (restart === 'free-kick') takeFreeKick(spell);
  else if (restart === 'penalty') takePenalty(spell);
  else playSequence(spell, restart === 'counter');
}

/** An injury or a sending-off stops play for the rest of the minute, so that the manager can answer it first. */
export function playSequences(match: Match, dice: Dice): void {
  const { tuning } = match;
  const home = match.teams[0];
  const away = match.teams[1];
  readSituation(match, home);
  readSituation(match, away);
  const spell = newSpell(match, dice);
  spell.openness = opennessOf(match);

  const usual = tuning.play.sequences + tuning.levers.tempo.sequences * (home.style.tempo + away.style.tempo);
  const count = clamp(Math.floor(usual + roll(dice)), 1, 4) | 0;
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
