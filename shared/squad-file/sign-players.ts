import { mean } from '../squad/averages.ts';
import { type Player, skillOf } from '../squad/player.ts';
import { POSITION_FACTS, type Position } from '../squad/positions.ts';
import type { Entry } from './entries.ts';
import { completeAttributes, likeliestPosition, likeliestRating } from './estimate.ts';
import { AGES } from './limits.ts';
import { openPlaces } from './line-up.ts';
import { WHOLE_LINE } from './position-words.ts';
import { type Findings, type Known, placeOf, readEntry } from './read-entry.ts';
import { listed, SquadFileError } from './table.ts';

const USUAL_RATING = 12;
const MAX_FAULTS_TOLD = 10;

function readAll(entries: readonly Entry[], warnings: string[]): Known[] {
  const findings: Findings = { faults: [], warnings };
  const all: Known[] = [];
  for (const entry of entries) {
    all.push(readEntry(entry, findings));
    if (findings.faults.length > MAX_FAULTS_TOLD) break;
  }
  const { faults } = findings;
  if (faults.length === 0) return all;
  const more = faults.length > MAX_FAULTS_TOLD ? ['There are more faults after these.'] : [];
  throw new SquadFileError([...faults.slice(0, MAX_FAULTS_TOLD), ...more].join('\n'));
}

function placeAll(entries: readonly Entry[], all: readonly Known[], warnings: Set<string>): Position[][] {
  const open = openPlaces(all.filter(({ positions }) => positions.length > 0));
  return all.map((known, index) => {
    if (known.positions.length > 0) return known.positions;
    const inferred = likeliestPosition(known);
    const positions = inferred ? [inferred] : WHOLE_LINE[POSITION_FACTS[open.shift() ?? 'CM'].line];
    const { fields } = entries[index].layout;
    const field = (['position', 'bestPosition', 'lastResortPosition'] as const).find((name) => name in fields);
    const how = inferred ? 'inferred from the attributes' : 'chosen to make up a team';
    warnings.add(
      field
        ? `${placeOf(entries[index], field)}: ${known.name} has no position, so ${positions[0]} was ${how}.`
        : `The file gives no positions, so they were ${how}.`,
    );
    return positions;
  });
}

/** The players in these rows, as yet without ids, and with 0 for a shirt number that is not given. */
export function signPlayers(entries: readonly Entry[], warnings: string[]): Player[] {
  const all = readAll(entries, warnings);
  const assumed = new Set<string>();
  const positions = placeAll(entries, all, assumed);
  const ratings = all.map((known, index) => likeliestRating(known, positions[index][0]));
  const rated = ratings.filter((rating) => rating !== null);
  const usual = rated.length > 0 ? mean(rated) : USUAL_RATING;
  const players = all.map((known, index) => {
    const player: Player = {
      id: '',
      name: known.name,
      number: known.number ?? 0,
      age: known.age ?? AGES.usual,
      positions: [...positions[index]],
      attributes: completeAttributes(known, positions[index], ratings[index] ?? usual),
    };
    if (ratings[index] !== null) return player;
    assumed.add(
      rated.length > 0
        ? `${placeOf(entries[index], 'skill')}: ${known.name} has no skill, and was given the average, ${skillOf(player)}.`
        : `The file gives no skills or attributes, so everyone has a skill of ${skillOf(player)}.`,
    );
    return player;
  });
  const unscouted = all.filter((known) => known.unscouted).map(({ name }) => name);
  if (unscouted.length > 0) assumed.add(`Unknown attributes were estimated for ${listed(unscouted)}.`);
  for (const warning of assumed) warnings.push(warning);
  return players;
}
