import { indexOfSide, otherSide, type Pair, SIDES, type Side } from '../../shared/engine/sides.ts';
import type { SentCommand } from '../../shared/protocol/commands.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { Bench, MatchFacts } from '../../shared/protocol/room.ts';
import type { Club } from '../club/clubs.ts';
import { sameCode } from '../codes.ts';
import { inviteLink } from '../links.ts';
import { Refused } from '../refusal.ts';
import type { Audience, Outlet } from './audience.ts';
import { Custody, type Ground } from './custody.ts';
import { type Fixture, fieldTeam, sideOf } from './fixture.ts';
import type { Ledger } from './ledger.ts';
import { Playback } from './playback.ts';
import { factsOf, isComputer } from './referee.ts';
import { hurried, reseated } from './reseat.ts';
import { ruleOn } from './rulings.ts';
import type { Amendment, Situation } from './situation.ts';
import type { JournalLine, Stage } from './stage.ts';
import { kickOffWait } from './standing.ts';
import { stowed } from './stowed.ts';

const SPECTATOR_COUNT_MS = 500;

export interface MatchGround extends Ground {
  commandsPerSide: number;
  /** Stores the rematch, once however often it is called, and gives its id. */
  arrangeRematch(fixture: Fixture): Promise<string>;
  /** Called once the result is stored. */
  settled(fixture: Fixture): void;
}

export function checkInvite(kept: string | null, given: string): void {
  if (kept === null || !sameCode(given, kept)) {
    throw new Refused(403, 'bad-invite', 'That invite is not for this match. Ask for the link again.');
  }
}

export function notAManager(): Refused {
  return new Refused(403, 'not-a-manager', "Only the match's two managers can do that.");
}

/** A match held by this process: all that rooms and routes may do with it. */
export class RunningMatch {
  readonly custody: Custody;
  private linesStored = 0;
  private readonly commandIds = [new Set<string>(), new Set<string>()];

  constructor(
    private readonly ground: MatchGround,
    ledger: Ledger,
    private readonly situation: Situation,
    journal: readonly JournalLine[],
  ) {
    this.custody = new Custody(ground, ledger, situation, ({ lines = [], result }) => {
      this.remember(lines);
      if (result) ground.settled(situation.fixture);
    });
    this.remember(journal);
  }

  get fixture(): Fixture {
    return this.situation.fixture;
  }

  get stage(): Stage {
    return this.situation.stage;
  }

  get audience(): Audience {
    return this.custody.audience;
  }

  /** Changes whenever a command is stored or a notice is given: for one side, or else for either. */
  privateEdition(side?: Side): number {
    const notices = this.stage instanceof Playback ? this.stage.match.notices : [];
    if (!side) return this.linesStored + notices.length;
    return this.commandIds[indexOfSide(side)].size + notices.filter((notice) => notice.side === side).length;
  }

  facts(): MatchFacts {
    return factsOf(this.situation, this.custody.now);
  }

  bench(side: Side, origin: string): Bench {
    const { id, teams, invite } = this.fixture;
    return {
      side,
      squad: teams[indexOfSide(side)]?.players ?? [],
      inviteUrl: invite && !teams[1] ? inviteLink(origin, id, invite) : null,
      ...this.stage.orders(side),
    };
  }

  /** Call it before reading. A match with an audience is kept up to date anyway, and each release costs a patch. */
  refresh(): this {
    if (this.audience.size === 0) this.custody.advance();
    return this;
  }

  /** Returns a function that ends the broadcast. */
  broadcastTo(outlet: Outlet): () => void {
    if (this.custody.closed) outlet.close();
    else this.audience.add(outlet);
    this.custody.touch();
    return () => {
      this.audience.remove(outlet);
      this.custody.touch();
    };
  }

  /** Counts a manager as present, or else a spectator, until the returned function is called. */
  attend(side: Side | null): () => void {
    const { attendance } = this.situation;
    const count = (change: 1 | -1): void => {
      if (side === null) {
        attendance.spectators += change;
        this.custody.tellWithin(SPECTATOR_COUNT_MS);
        return;
      }
      if (change > 0) attendance.arrive(indexOfSide(side));
      else attendance.leave(indexOfSide(side), this.custody.now);
      this.custody.tellWithin(0);
    };
    count(1);
    return () => count(-1);
  }

  /** Resolves once the command is stored. */
  command(side: Side, { id, ...command }: SentCommand): Promise<void> {
    const index = indexOfSide(side);
    return this.custody.inTurn(async () => {
      const { situation, custody } = this;
      situation.attendance.see(index, custody.now);
      if (!situation.attendance.isPresent(index)) custody.tellWithin(0);
      if (this.commandIds[index].has(id)) return;
      if (this.commandIds[index].size >= this.ground.commandsPerSide) {
        throw new Refused(
          429,
          'too-many-commands',
          `A side may send ${this.ground.commandsPerSide} commands in a match.`,
        );
      }
      if (command.type !== 'ready') await custody.endHold();
      let standing = ruleOn(situation, side, command, custody.now);
      const other = indexOfSide(otherSide(side));
      if (command.type === 'rematch' && (standing.wantsRematch[other] || isComputer(situation, other))) {
        standing = { ...standing, rematchId: await this.ground.arrangeRematch(this.fixture) };
      }
      await custody.commit({ standing, lines: [{ tick: this.stage.tick, side, id, command }] });
    });
  }

  /** Gives the away side to a manager. Doing it again for the same manager changes nothing. */
  seatAway(manager: Manager, club: Club): Promise<void> {
    return this.custody.inTurn(async () => {
      const { fixture, standing } = this.situation;
      const side = sideOf(fixture, manager);
      if (side === 'away') return;
      if (side === 'home') throw new Refused(409, 'own-match', 'This is your own match. Send the link to a friend.');
      if (fixture.teams[1]) throw new Refused(409, 'taken', 'Someone else has taken this side. You can still watch.');
      const [home] = fixture.teams;
      const away = fieldTeam(club, 'manager', fixture.terms.squads, home, this.ground.tunings.current);
      const joined: Fixture = { ...fixture, managers: [fixture.managers[0], manager], teams: [home, stowed(away)] };
      const wait = kickOffWait(joined, this.custody.now);
      await this.custody.commit({ fixture: joined, standing: { ...standing, wait } });
    });
  }

  rename(manager: Manager): void {
    const side = sideOf(this.fixture, manager);
    if (!side) return;
    this.fixture.managers[indexOfSide(side)] = manager;
    // Once play is under way, a name is not worth sending everyone the whole story again.
    if (this.situation.standing.status === 'lobby') this.custody.tell('fixture');
  }

  /** For a cup whose clubs change hands. A seat's side is fixed when it is taken, so everyone takes a new one. */
  async reseat(managers: Pair<Manager | null>): Promise<void> {
    if (!reseated(this.situation, managers)) return;
    if (await this.custody.inTurn(() => this.amend(reseated(this.situation, managers)))) this.audience.dismiss();
  }

  hurry(): Promise<void> {
    return this.custody.inTurn(async () => {
      await this.custody.endHold();
      await this.amend(hurried(this.situation, this.custody.now));
    });
  }

  callOff(): Promise<void> {
    return this.custody.inTurn(async () => {
      await this.custody.endHold();
      if (this.situation.standing.status !== 'lobby' || this.fixture.terms.occasion === 'competition') {
        throw new Refused(409, 'too-late', 'Only a friendly that has not kicked off can be called off.');
      }
      await this.custody.erase();
    });
  }

  /** Only within a turn. False if there was nothing to change. */
  private async amend(amendment: Amendment | null): Promise<boolean> {
    if (amendment) await this.custody.commit(amendment);
    return amendment !== null;
  }

  private remember(lines: readonly JournalLine[]): void {
    for (const { side, id } of lines) this.commandIds[SIDES.indexOf(side)].add(id);
    this.linesStored += lines.length;
  }
}
