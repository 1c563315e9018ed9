import { createContext, type ReactElement, type ReactNode, useContext, useEffect, useMemo, useRef } from 'react';
import type { LeagueFixture, ListedClub } from '../../shared/protocol/league-view.ts';
import { type Competition, CompetitionContext } from '../competition/competition.ts';
import type { DugoutError } from '../connection/errors.ts';
import type { LiveLeague, LiveLeagueView } from '../connection/live-league.ts';
import { useLiveRoom } from '../hooks/live-room.ts';
import { isUnanswered } from '../hooks/lost-answer.ts';
import { type Loaded, useLoaded } from '../hooks/requests.ts';
import { useStore } from '../hooks/store.ts';
import { profile } from '../shell/guest.ts';
import { leagues } from './api.ts';

const ASK_AGAIN_MS = 3000;

/** A league as one viewer sees it. */
export interface LeagueScene extends LiveLeagueView, Competition {
  live: LiveLeague;
  fixtures: LeagueFixture[];
  clubOf: (id: string) => ListedClub;
  mine: ListedClub | undefined;
  /** Of the league's own page. */
  path: string;
  pathOf: (page: 'club' | 'player' | 'manager' | 'season', id: string) => string;
  organising: boolean;
  reconnecting: boolean;
}

const LeagueContext = createContext<LeagueScene | null>(null);

export function LeagueProvider({ scene, children }: { scene: LeagueScene | null; children: ReactNode }): ReactElement {
  return (
    <LeagueContext value={scene}>
      <CompetitionContext value={scene}>{children}</CompetitionContext>
    </LeagueContext>
  );
}

export function useLeague(): LeagueScene {
  const scene = useContext(LeagueContext);
  if (!scene) throw new Error('useLeague needs a league above it.');
  return scene;
}

/** Holds a seat in the league's room. */
export function useLeagueSeat(id: string): { scene: LeagueScene | null; error?: DugoutError | null } {
  const myId = useStore(profile)?.id;
  const seen = useLiveRoom(leagues, id);
  const scene = useMemo((): LeagueScene | null => {
    if (!seen?.view) return null;
    const { id: leagueId, clubs, managers, organiser, fixtures, round, status } = seen.view.league;
    const byId = new Map(clubs.map((club) => [club.id, club]));
    const path = `/league/${leagueId}`;
    return {
      ...seen.view,
      fixtures,
      round,
      myId,
      path,
      live: seen.live,
      roundOpen: status === 'running',
      clubOf: (club) => byId.get(club) as ListedClub,
      managerOf: (managerId) => managers.find((manager) => manager.id === managerId) ?? null,
      mine: clubs.find(({ manager }) => manager && manager.id === myId),
      pathOf: (page, pageId) => `${path}/${page}/${encodeURIComponent(pageId)}`,
      organising: organiser !== null && organiser.id === myId,
      reconnecting: seen.connection === 'reconnecting',
    };
  }, [seen, myId]);
  return { scene, error: seen?.error };
}

/**
 * Like `useLoaded`, and asks again whenever the league changes, and until it is answered. It also asks when the viewer
 * comes back to the page, since what they bid or shortlist on another device does not change the league.
 */
export function useLeagueData<T>(load: () => Promise<T>): Loaded<T> {
  const loaded = useLoaded(load);
  const { revision } = useLeague().league;
  const loadedAt = useRef(revision);
  useEffect(() => {
    if (loadedAt.current !== revision) loaded.reload();
    loadedAt.current = revision;
  }, [revision, loaded.reload]);
  useEffect(() => {
    if (!isUnanswered(loaded.error)) return;
    const timer = setTimeout(loaded.reload, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [loaded.error, loaded.reload]);
  useEffect(() => {
    const askIfShown = (): void => void (document.hidden || loaded.reload());
    document.addEventListener('visibilitychange', askIfShown);
    return () => document.removeEventListener('visibilitychange', askIfShown);
  }, [loaded.reload]);
  return loaded;
}
