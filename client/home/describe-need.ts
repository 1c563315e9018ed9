import { indexOfSide, otherSide, type Pair } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/dashboard.ts';
import { t as cards } from '../../shared/languages/en/league-cards.ts';
import type { Competition, Need, NeedOf } from '../../shared/protocol/home.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { managerOf } from '../fixtures/terms.ts';
import { profile } from '../shell/guest.ts';
import { localTimeOf } from '../ui/local-time.ts';
import { pathOf } from './use-home.ts';

export interface NeedLink {
  label: string;
  href: string;
  /** For the browser's history. */
  state?: object;
}

/** A need in words, for the large card and the list alike. */
export interface NeedWords {
  /** Stays the same for as long as the need does. */
  key: string;
  headline: string;
  notes: string[];
  /** The likeliest first. A challenge has buttons instead. */
  links: NeedLink[];
  /** Whose crest stands for it. */
  club?: Identity | null;
  /** If it is about a match. */
  sides?: { clubs: [Identity, Identity | null]; managers: Pair<string> };
}

function sidesOf({ match }: NeedOf<'live' | 'lobby' | 'challenge'>): NeedWords['sides'] {
  return { clubs: match.teams, managers: [managerOf(match, 0), managerOf(match, 1)] };
}

function lobbyHeadline({ match, side, ready, challenged }: NeedOf<'lobby'>): string {
  const theirs = indexOfSide(otherSide(side));
  const opponent = match.managers[theirs];
  if (!match.teams[1]) return challenged ? t('lobby.waiting', { name: nameOf(challenged) }) : t('lobby.open');
  if (opponent && ready[indexOfSide(side)]) return t('lobby.waiting', { name: nameOf(opponent) });
  return opponent && ready[theirs] ? t('ready', { name: nameOf(opponent) }) : t('lobby.yours');
}

function describeMatch(need: NeedOf<'live' | 'lobby'>): NeedWords {
  const { match, side } = need;
  const href = `/match/${match.id}`;
  const known = { key: match.id, club: match.teams[indexOfSide(otherSide(side))], sides: sidesOf(need), notes: [] };
  if (need.type === 'live') return { ...known, headline: t('live'), links: [{ label: t('live.go'), href }] };
  const state = need.challenged ? { challenged: nameOf(need.challenged) } : undefined;
  return { ...known, headline: lobbyHeadline(need), links: [{ label: t('team.pick'), href, state }] };
}

function describeFixture(need: NeedOf<'fixture'>): NeedWords {
  const { competition, round, club, opponent, manager, side, at, awaited, teamPicked } = need;
  const path = pathOf(competition);
  const team = { label: t(teamPicked ? 'team.change' : 'team.pick'), href: `${path}/team?round=${round}` };
  const league = { label: t(awaited ? 'fixture.ready' : 'open.league'), href: path };
  const notes = [
    at !== null && t(need.isDeadline ? 'fixture.deadline' : 'fixture.set', { time: localTimeOf(at) }),
    need.opponentReady ? t('fixture.theyAreReady') : awaited && t('fixture.awaited'),
    t(teamPicked ? 'team.picked' : 'team.notPicked'),
  ];
  const [own, theirs] = manager ? [profile.get()?.name ?? '', nameOf(manager)] : ['', ''];
  return {
    key: `${competition.id} fixture`,
    headline: cards('against', { home: side === 'home', club: opponent.name }),
    notes: notes.filter((note) => note !== false),
    links: awaited || teamPicked ? [league, team] : [team, league],
    club: opponent,
    sides:
      side === 'home'
        ? { clubs: [club, opponent], managers: [own, theirs] }
        : { clubs: [opponent, club], managers: [theirs, own] },
  };
}

/** Friends know each other by name, as in the league's own pages. */
function senderOf({ manager, from }: NeedOf<'offer' | 'vote' | 'time'>): string {
  return manager ? nameOf(manager) : from.name;
}

function openLink(competition: Competition): NeedLink {
  return { label: t(`open.${competition.kind}`), href: pathOf(competition) };
}

export function describeNeed(need: Need): NeedWords {
  if (need.type === 'live' || need.type === 'lobby') return describeMatch(need);
  if (need.type === 'fixture') return describeFixture(need);
  if (need.type === 'challenge') {
    const { id, teams } = need.match;
    const headline = t('challenge', { name: managerOf(need.match, 0) });
    return { key: id, headline, notes: [], links: [], club: teams[0], sides: sidesOf(need) };
  }
  const { competition } = need;
  const plain = { key: `${competition.id} ${need.type}`, notes: [], links: [openLink(competition)] };
  switch (need.type) {
    case 'offer':
    case 'vote':
      return {
        key: `${competition.id} trade ${need.trade}`,
        headline: t(`trade.${need.type}`, { name: senderOf(need) }),
        notes: [],
        links: [{ label: t('trade.go'), href: `${pathOf(competition)}/market/offers` }],
        club: need.from,
      };
    case 'time': {
      const notes = [localTimeOf(need.proposed)];
      return { ...plain, headline: t('time', { name: senderOf(need) }), notes, club: need.from };
    }
    case 'cup-round':
      return { ...plain, headline: t('need.cup-round'), notes: [localTimeOf(need.at)] };
    default:
      return { ...plain, headline: t(`need.${need.type}`) };
  }
}

/** What it is part of. */
export function occasionOf(need: { competition?: Competition | null } | NeedOf<'challenge'>): string {
  return ('competition' in need ? need.competition?.name : undefined) ?? t('friendly');
}
