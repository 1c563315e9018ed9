import { readTuning } from '../../../tuning/read.ts';
import { codeOf } from '../../languages/refusal.ts';
import { teamsRated } from '../../manager/fixtures.ts';
import { depart } from '../eleven.ts';
import { deskOf, foreseeMatch, judge } from '../foresight.ts';
import { logCard } from '../log.ts';
import { startMatch } from '../match.ts';
import { injure } from '../play/injuries.ts';
import { SENT_OFF } from '../selection.ts';
import { indexOfSide } from '../sides.ts';
import { playMinute, playOut } from '../step.ts';

export const tuning = readTuning();
export const teamNumber = teamsRated('test', 12, tuning);

/** The tuning with some groups of coefficients changed. */
function tuned(changes) {
  return {
    ...tuning,
    ...Object.fromEntries(Object.entries(changes).map(([group, values]) => [group, { ...tuning[group], ...values }])),
  };
}

/** Nobody is hurt or sent off unless a test does it. */
export const gentle = tuned({ discipline: { yellow: 0, red: 0, denial: 0 }, injuries: { fromFoul: 0, strain: 0 } });
/** Sides run out of substitutes, goalkeepers and players. */
export const brutal = tuned({
  discipline: { yellow: 0.3, red: 0.06, penalty: 0.4, keeperFoul: 0.8 },
  injuries: { fromFoul: 0.1, strain: 0.02 },
});

export function setupOf({ control = 'manager', home = {}, away = {}, ...terms } = {}) {
  return {
    model: 'possession',
    neutral: false,
    knockout: false,
    teams: [
      { ...teamNumber(0), control, ...home },
      { ...teamNumber(1), control, ...away },
    ],
    ...terms,
  };
}

/** A gentle match between two people, played up to a tick. */
export function matchAt(tick, terms = {}, seed = 'seed') {
  return playOut(startMatch(setupOf(terms), seed, gentle), [], tick);
}

export function playUntil(match, reached) {
  while (!reached(match)) playMinute(match, []);
  return match;
}

/** The first seed's match for which `wanted` holds once it is over. */
export function findMatch(setup, wanted, withTuning = tuning) {
  for (let seed = 0; seed < 5000; seed++) {
    const match = playOut(startMatch(setup, `${seed}`, withTuning));
    if (wanted(match)) return { match, seed: `${seed}` };
  }
  throw new Error('No seed played such a match.');
}

/** Plays the next tick with these commands from one side, and returns what became of each. */
export function give(match, side, ...commands) {
  const before = match.notices.length;
  playMinute(
    match,
    commands.map((command, index) => ({ tick: match.tick, side, id: `${match.tick}:${index}`, command })),
  );
  return match.notices.slice(before).filter((notice) => notice.side === side);
}

export function desk(match, side = 'home') {
  return deskOf(foreseeMatch(match, side, match.tick * 60 - 1, []));
}

export function verdict(match, command, side = 'home') {
  const refused = judge(foreseeMatch(match, side, match.tick * 60 - 1, []), command);
  return refused ? codeOf(refused.reason) : 'legal';
}

/** Outfielders of the eleven for outfielders of the bench. */
export function swaps(match, count, side = 'home') {
  const { plan, bench, sentOff } = desk(match, side);
  const { players } = match.setup.teams[indexOfSide(side)];
  const fresh = bench.filter((id) => players.find((player) => player.id === id).positions[0] !== 'GK');
  const leaving = plan.withBall.players.slice(1).filter((id) => !sentOff.includes(id));
  return fresh.slice(0, count).map((on, index) => ({ off: leaving[index], on }));
}

export function change(substitutions) {
  return { type: 'change', substitutions };
}

/** Makes it happen at the end of the minute just played, to the player in a slot. Returns his id. */
export function befall(match, what, slot, side = 'home') {
  const team = match.teams[indexOfSide(side)];
  const player = team.selection.withBall.players[slot];
  match.tick--;
  if (what === 'injury') injure(match, team, player);
  else {
    logCard(match, team, player, 'red');
    depart(match, team, player, SENT_OFF);
  }
  match.tick++;
  return team.selection.squad.ids[player];
}

export function eventsOf(match, type) {
  return match.events.filter((event) => event.type === type);
}
