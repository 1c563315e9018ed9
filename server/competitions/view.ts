import { awardsOf, topScorersOf } from '../../shared/cup/awards.ts';
import { absenteesOf } from '../../shared/cup/carry-over.ts';
import { type Cup, type Entrant, isOver } from '../../shared/cup/cup.ts';
import { appointmentOf, vacanciesOf } from '../../shared/cup/entries.ts';
import type { CupFixture } from '../../shared/cup/fixture.ts';
import { tablesOf } from '../../shared/cup/table.ts';
import { dueAt, waitsForHost } from '../../shared/cup/timetable.ts';
import type { CupView } from '../../shared/protocol/cups.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { Store } from '../platform/store/tables.ts';
import { currentClubOf } from './entered-clubs.ts';
import { readFixtures, readForms, readManagers } from './read-cup.ts';

/** Only the rounds from the one last seen to the present can have changed, and a long league has thousands of others. */
async function fixturesSince(db: Store, id: string, { round }: Cup, known?: CupView | null): Promise<CupFixture[]> {
  if (!known?.fixtures.length) return readFixtures(db, id);
  return [
    ...known.fixtures.filter((fixture) => fixture.round < known.round),
    ...(await readFixtures(db, id, [known.round, round])),
    ...known.fixtures.filter((fixture) => fixture.round > round),
  ];
}

/** Until the start, a club's name and colours are whatever its manager has made them since entering. */
export async function entrantsAsTheyAre(db: Store, { status, entrants }: Cup): Promise<Entrant[]> {
  if (status !== 'lobby') return entrants;
  const current: Entrant[] = [];
  for (const entrant of entrants) {
    current.push({ ...entrant, club: (await currentClubOf(db, entrant))?.identity ?? entrant.club });
  }
  return current;
}

/** It holds no invite, plan or match seed, so anyone may have it. `known` is an earlier view, to save reading. */
export async function viewOf(db: Store, id: string, cup: Cup, known?: CupView | null): Promise<CupView> {
  const { settings, status, round, roundOpen, paused, startAt, playOut, podium, sponsor, nextId, draw, draft } = cup;
  const fixtures = await fixturesSince(db, id, cup, known);
  const members = await readManagers(db, cup);
  const squads = await readForms(db, id);
  const forms = new Map([...squads].map(([entrant, { form }]) => [entrant, form]));
  return {
    id,
    name: settings.name,
    status,
    settings,
    round,
    roundOpen,
    paused,
    startAt,
    playOut,
    podium,
    sponsor,
    nextId,
    host: members.get(cup.hostId) as Manager,
    seed: draw && cup.seed,
    entrants: (await entrantsAsTheyAre(db, cup)).map((entrant) => {
      const squad = settings.carryOver ? squads.get(entrant.id) : undefined;
      const absentees = squad ? absenteesOf(squad.form, squad.size) : [];
      return { id: entrant.id, ...entrant.club, manager: members.get(entrant.managerId) ?? null, absentees };
    }),
    managers: [...members.values()].map((manager) => ({
      ...manager,
      entrant: appointmentOf(cup, manager.id)?.entrant ?? null,
      removed: cup.barred.includes(manager.id),
    })),
    log: cup.log,
    fixtures,
    tables: draw ? tablesOf(settings, draw, fixtures) : [],
    scorers: topScorersOf(forms),
    awards: status === 'finished' ? awardsOf(forms, fixtures) : [],
    champion: podium[0] ?? null,
    vacancies: isOver(cup) ? [] : vacanciesOf(cup, fixtures),
    draft: draft && {
      order: draft.order,
      stars: draft.stars,
      picks: draft.picks,
      endsAt: status === 'draft' ? dueAt(cup) : null,
    },
    waitsForHost: waitsForHost(cup),
  };
}
