import type { CupFixture } from '../../shared/cup/fixture.ts';
import { involves } from '../../shared/cup/fixture.ts';
import { t } from '../../shared/languages/en/league.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import type { PicturedClub } from './picture.ts';

/** A cup, or one season of a league. */
export interface Competition {
  name: string;
  /** Null for a cup. */
  season: number | null;
  clubs: { id: string; identity: Identity; managerId: string | null }[];
  fixtures: readonly CupFixture[];
  managers: ReadonlyMap<string | null, Manager>;
}

/** The club with the manager of its last match up to that round, so that a later change of manager alters no old picture. */
export function clubAfter({ clubs, fixtures, managers }: Competition, id: string, round: number): PicturedClub {
  const { identity, managerId: present } = clubs.find((club) => club.id === id) as Competition['clubs'][number];
  const last = fixtures.findLast((each) => each.round <= round && each.managerIds && involves(each, id));
  const manager = managers.get(last?.managerIds ? last.managerIds[Number(last.away === id)] : present);
  return { ...identity, manager: manager ? nameOf(manager) : null };
}

export function withManager({ name, manager }: PicturedClub): string {
  return manager === null ? name : `${name} (${manager})`;
}

export function joined(...parts: (string | null | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Splits a list into as few pieces of at most `most` as it can, of about equal length. */
export function inPieces<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, piece) => items.slice(piece * size, (piece + 1) * size));
}

/** Of the pictures that a round needs: the one with that club in it, or else the first of those with most people. */
export function choosePart<Part>(
  parts: readonly Part[],
  clubsIn: (part: Part) => string[],
  isManaged: (club: string) => boolean,
  club: string | undefined,
): Part {
  const people = parts.map((part) => clubsIn(part).filter(isManaged).length);
  return parts.find((part) => club && clubsIn(part).includes(club)) ?? parts[people.indexOf(Math.max(...people))];
}

export function seasonName({ season }: Competition): string | null {
  return season === null ? null : t('season', { season });
}
