import { type Player, ratingOf, skillOf } from '../squad/player.ts';
import { POSITIONS } from '../squad/positions.ts';
import { positionPenalty } from '../tactics/fit.ts';
import { jobAbility } from '../tactics/job-ability.ts';
import { ALL_JOBS } from './channels.ts';

/** What the engine needs of a player, worked out once. */
export interface Member {
  id: string;
  player: Player;
  keeper: boolean;
  skill: number;
  /** By place in `POSITIONS`: the rating there, with the penalty taken off, and that penalty. */
  fit: number[];
  penalty: number[];
  /** By place in `ALL_JOBS`. */
  ability: number[];
}

/** The engine names a player by his place in `members`, which is his place in the setup. */
export interface Squad {
  members: Member[];
  indexOf: Map<string, number>;
  /** Places in `members`, the best first. */
  deadBall: number[];
  penalties: number[];
}

export function penaltyAbility({ attributes }: Player): number {
  return (attributes.finishing + attributes.composure + attributes.setPieces) / 3;
}

function memberOf(player: Player): Member {
  const penalty = POSITIONS.map((position) => positionPenalty(player, position));
  return {
    id: player.id,
    player,
    keeper: player.positions[0] === 'GK',
    skill: skillOf(player),
    fit: POSITIONS.map((position, index) => ratingOf(player, position) - penalty[index]),
    penalty,
    ability: ALL_JOBS.map((job) => jobAbility(player, job)),
  };
}

const prepared = new WeakMap<readonly Player[], Squad>();

/** A list of players must not change once it has been given to the engine. */
export function squadOf(players: readonly Player[]): Squad {
  let squad = prepared.get(players);
  if (!squad) {
    const members = players.map(memberOf);
    const ranked = (ability: (player: Player) => number): number[] =>
      [...players.keys()].sort(
        (a, b) => Number(members[a].keeper) - Number(members[b].keeper) || ability(players[b]) - ability(players[a]),
      );
    squad = {
      members,
      indexOf: new Map(players.map((player, index) => [player.id, index])),
      deadBall: ranked((player) => player.attributes.setPieces),
      penalties: ranked(penaltyAbility),
    };
    prepared.set(players, squad);
  }
  return squad;
}
