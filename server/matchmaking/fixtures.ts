import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import type { AiLevel } from '../../shared/protocol/choices.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { type Club, generateClub } from '../clubs/clubs.ts';
import { clubToField } from '../clubs/squads.ts';
import { type Fixture, fieldTeam, type Terms } from '../matches/rules/fixture.ts';
import { insertFixture } from '../matches/storage/rows.ts';
import type { Tunings } from '../matches/storage/tunings.ts';
import type { Clock } from '../platform/clock.ts';
import { derive, randomCode } from '../platform/crypto.ts';
import type { Limits } from '../platform/limits.ts';
import { type Quotas, STORED_BYTES } from '../platform/quotas/quotas.ts';
import type { Store } from '../platform/store/tables.ts';

export type Pairing = Pick<Fixture, 'terms' | 'managers' | 'teams'> & Partial<Pick<Fixture, 'id' | 'invite'>>;

/** Who asked for a friendly, and from where. */
export interface Asker {
  manager: Manager;
  address: string;
}

function rivalOf(home: Club): Club {
  const rival = generateClub(randomCode());
  return rival.identity.name === home.identity.name ? rivalOf(home) : rival;
}

/** Makes new matches. One with a deadline for kick-off is picked up by a process within a second; others on demand. */
export class Fixtures {
  constructor(
    private readonly db: Store,
    private readonly clock: Clock,
    private readonly tunings: Tunings,
    private readonly limits: Limits,
    private readonly quotas: Quotas,
    private readonly secret: string,
  ) {}

  /** Stores nothing: pass it to `store`, or for a cup to `insertFixture` in a transaction of your own. */
  draft({ id = randomCode(), invite = null, ...pairing }: Pairing): Fixture {
    return {
      ...pairing,
      terms: { ...pairing.terms, plansShared: true },
      id,
      invite,
      createdAt: this.clock.date(),
      seed: derive(this.secret, 'seed', id),
      engineVersion: ENGINE_VERSION,
      tuningHash: this.tunings.currentHash,
    };
  }

  /** Against the AI at `level`, or else against whoever takes the away side. */
  async draftFriendly(manager: Manager, terms: Terms, level: AiLevel | null, squadId?: string): Promise<Fixture> {
    const club = await clubToField(this.db, manager.id, squadId);
    const home = fieldTeam(club, 'manager', terms.squads, null, this.tunings.current);
    const away = level && fieldTeam(rivalOf(club), level, terms.squads, home, this.tunings.current);
    const invite = !level && terms.occasion === 'challenge' ? randomCode() : null;
    return this.draft({ terms, invite, managers: [manager, null], teams: [home, away] });
  }

  /**
   * Every friendly is stored here, and counts against the limits of whoever asked for it. False if `isWanted`, which
   * runs in the same transaction, says no. `alongside` runs in it too, once the match is there to be referred to.
   */
  async store(
    fixture: Fixture,
    asker: Asker,
    isWanted?: (trx: Store) => Promise<boolean>,
    alongside?: (trx: Store) => Promise<void>,
  ): Promise<boolean> {
    await this.limits.spend('newMatches', asker.manager.id);
    await this.limits.spend('newMatchesByAddress', asker.address);
    return this.db.transaction().execute(async (trx) => {
      if (isWanted && !(await isWanted(trx))) return false;
      // A quick match kicks off by itself. A challenge is counted when its managers are ready.
      if (fixture.terms.occasion === 'quick') await this.quotas.reserve(trx, asker, fixture.id, 1);
      await this.quotas.spendStorage(asker, STORED_BYTES.match);
      await insertFixture(trx, fixture);
      await alongside?.(trx);
      return true;
    });
  }
}
