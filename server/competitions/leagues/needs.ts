import { onTheClock } from '../../../shared/cup/draft.ts';
import type { CupFixture } from '../../../shared/cup/fixture.ts';
import type { Trade } from '../../../shared/league/market/market.ts';
import { type Entry, entryById, entryOf, type League } from '../../../shared/league/organising/league.ts';
import { isAwaited, pairingOf } from '../../../shared/league/schedule/awaited.ts';
import type { Competition, Need } from '../../../shared/protocol/home.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import { listedFixturesOf } from './view.ts';

/** The part of a league's world that concerns one club's manager. */
export interface ClubAgenda {
  /** The club's next fixtures that have no result. The first may be under way. */
  fixtures: CupFixture[];
  /** The trades that wait for the club's answer or vote. */
  trades: Pick<Trade, 'id' | 'from' | 'status'>[];
}

/** A name may change or be deleted without a change to the league, so the reader fills it in. */
function managerWithoutName({ managerId }: Entry): Manager | null {
  return managerId === null ? null : { id: managerId, name: '' };
}

/** On match nights, or once a time is agreed, the fixture kicks off without anyone saying "ready". */
function mustSayReady(league: League, club: string): boolean {
  const { type } = league.settings.schedule;
  const hasSetTime = type === 'nights' || (type === 'deadline' && pairingOf(league, club)?.proposal?.agreed);
  return !hasSetTime && isAwaited(league, club);
}

function fixtureNeeds(league: League, competition: Competition, club: string, fixtures: CupFixture[]): Need[] {
  const awaited = mustSayReady(league, club);
  const next = listedFixturesOf(league, fixtures).find(({ matchId }) => !matchId);
  if (!next) return awaited ? [{ type: 'ready', competition }] : [];
  const { round, proposal } = next;
  const side = next.home === club ? 'home' : 'away';
  const opponent = entryById(league, side === 'home' ? (next.away as string) : next.home);
  const manager = managerWithoutName(opponent);
  const isPresent = round === league.round;
  const fixture: Need = {
    type: 'fixture',
    competition,
    round,
    side,
    awaited,
    club: entryById(league, club).identity,
    opponent: opponent.identity,
    manager,
    at: next.at ?? (isPresent ? league.waitsUntil : null),
    isDeadline: league.settings.schedule.type !== 'nights' && !proposal?.agreed,
    opponentReady: isPresent && league.ready.includes(opponent.id),
    // Plans are stored apart from the league, so the reader sets this.
    teamPicked: false,
  };
  const isAsked = proposal && !proposal.agreed && proposal.by !== side;
  return isAsked
    ? [fixture, { type: 'time', competition, from: opponent.identity, manager, proposed: proposal.at }]
    : [fixture];
}

/** A match under way is not among them: it is found as any other match is. */
export function leagueNeedsOf(league: League, id: string, managerId: string, agenda: ClubAgenda | null): Need[] {
  const { status, draft } = league;
  const competition: Competition = { kind: 'league', id, name: league.settings.name };
  if (status === 'lobby') return league.organiserId === managerId ? [{ type: 'start', competition }] : [];
  const club = entryOf(league, managerId)?.id;
  if (status === 'draft' && draft && onTheClock(draft) === club)
    return [{ type: 'pick', competition, at: draft.endsAt }];
  if (status !== 'running' || !club || !agenda) return [];
  const trades = agenda.trades.map(
    ({ id: trade, from, status }): Need => ({
      type: status === 'offered' ? 'offer' : 'vote',
      competition,
      trade,
      from: entryById(league, from).identity,
      manager: managerWithoutName(entryById(league, from)),
    }),
  );
  return [...fixtureNeeds(league, competition, club, agenda.fixtures), ...trades];
}
