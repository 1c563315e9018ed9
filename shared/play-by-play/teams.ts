import type { Dice } from '../engine/dice.ts';
import { type Pair, SIDES } from '../engine/sides.ts';
import { ELEVEN } from '../tactics/formations.ts';
import { nearest } from './geometry.ts';
import type { Play, Player, Team } from './state.ts';
import type { Fielded, TeamSheet } from './team-sheet.ts';

function newTeams(): Pair<Team> {
  const [home, away] = SIDES.map((side): Omit<Team, 'other'> => {
    const takers = { corner: null, 'free-kick': null };
    return {
      side,
      dir: side === 'home' ? 1 : -1,
      players: [],
      outfield: [],
      keeper: null,
      marking: null,
      picksMenAt: 0,
      takers,
      heldS: 0,
      counted: 0,
    };
  }) as Pair<Team>;
  home.other = away;
  away.other = home;
  return [home, away];
}

function newPlayer(place: number, team: Team, fielded: Fielded): Player {
  // biome-ignore format: a row for each kind of fact
  return {
    place, team, fielded,
    x: 0, y: 0, vx: 0, vy: 0, wantX: 0, wantY: 0,
    targetX: 0, targetY: 0, withinS: 1, pace: 0,
    committedUntil: 0, driftX: 0, driftY: 0, runsUntil: 0, man: null,
  };
}

/** The marker is whoever defends nearest to where the marked man attacks. */
function markingOf(team: Team, mark: string | undefined): Team['marking'] {
  const marked = team.other.outfield.find(({ fielded }) => fielded.id === mark);
  if (!marked) return null;
  const { depth, across } = marked.fielded.withBall;
  const places = team.outfield.map((marker) => ({
    marker,
    x: marker.fielded.withoutBall.depth,
    y: marker.fielded.withoutBall.across,
  }));
  return { marked, marker: nearest(places, { x: 30 - depth, y: -across }).marker };
}

export function applySheets({ teams, players }: Play, sheets: Pair<TeamSheet>): void {
  for (const [side, team] of teams.entries()) {
    const eleven = players.slice(side * ELEVEN, (side + 1) * ELEVEN);
    for (const [place, player] of eleven.entries()) player.fielded = sheets[side].places[place];
    team.players = eleven.filter(({ fielded }) => fielded.present);
    team.keeper = team.players.find(({ fielded }) => fielded.withBall.unit === 'keeper') ?? null;
    team.outfield = team.players.filter((player) => player !== team.keeper);
  }
  for (const [side, team] of teams.entries()) team.marking = markingOf(team, sheets[side].mark);
}

/** Two sides who have yet to take their places. */
export function newPlay(now: number, dice: Dice, sheets: Pair<TeamSheet>): Play {
  const teams = newTeams();
  const play: Play = {
    now,
    dice,
    players: teams.flatMap((team, side) =>
      sheets[side].places.map((fielded, place) => newPlayer(side * ELEVEN + place, team, fielded)),
    ),
    teams,
    attack: teams[0],
    ball: { x: 0, y: 0, height: 0, holder: null, releaseAt: now, flight: null },
    stoppage: null,
    cues: [],
    move: null,
    touch: null,
    idleUntil: now,
    cornerSide: 0,
    runInUntil: now,
    kickedOffAt: now,
    rethinkAt: now,
    posed: null,
    actions: [],
  };
  applySheets(play, sheets);
  return play;
}
