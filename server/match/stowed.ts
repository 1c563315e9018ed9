import type { TeamSetup } from '../../shared/engine/setup.ts';
import { ATTRIBUTES, type Attributes, type Player } from '../../shared/squad/player.ts';

const VALUES = Symbol('values');
const BLANK = Object.fromEntries(ATTRIBUTES.map((name) => [name, 0.5])) as Attributes;

let lastValues: number[] | null = null;
let lastAttributes = BLANK;

/** Whoever reads a player's attributes usually does so many times running. */
function attributesOf(this: { [VALUES]: number[] }): Attributes {
  const values = this[VALUES];
  if (values === lastValues) return lastAttributes;
  lastValues = values;
  lastAttributes = { ...BLANK };
  for (let at = 0; at < values.length; at++) lastAttributes[ATTRIBUTES[at]] = values[at];
  return lastAttributes;
}

function stow({ id, name, number, age, positions, attributes }: Player): Player {
  return Object.defineProperties({ id, name, number, age, positions } as Player, {
    attributes: { get: attributesOf, enumerable: true },
    [VALUES]: { value: ATTRIBUTES.map((attribute) => attributes[attribute]) },
  });
}

/**
 * The same team to any reader, in a third of the memory. As fields, fractional attributes are a third of all that a
 * live match holds, and the engine reads them only once.
 */
export function stowed(team: TeamSetup): TeamSetup {
  return { ...team, players: team.players.map(stow) };
}
