import type { Client } from '@colyseus/core';
import { memberIdsOf } from '../../../shared/league/organising/league.ts';
import type { LeagueTuning } from '../../../shared/league/tuning.ts';
import type { LeagueServerMessages } from '../../../shared/protocol/league-room.ts';
import type { LeagueView } from '../../../shared/protocol/league-view.ts';
import type { Manager } from '../../../shared/protocol/managers.ts';
import type { ChatSubject, NewLine } from '../../chat/lines.ts';
import { type Boards, checkMayPost } from '../../competitions/leagues/board.ts';
import type { LeagueActions } from '../../competitions/leagues/league-actions.ts';
import { readLeague, type StoredLeague } from '../../competitions/leagues/read-league.ts';
import { viewOf } from '../../competitions/leagues/view.ts';
import { leagueInviteLink, leagueLink } from '../../competitions/links.ts';
import { inSnapshot } from '../../platform/store/snapshot.ts';
import type { Viewer } from './chat-room.ts';
import { CompetitionRoom, type CompetitionRoomDeps } from './competition-room.ts';
import { newsBetween } from './cup-news.ts';
import type { Ticket } from './guarded-room.ts';

export interface LeagueRoomDeps extends CompetitionRoomDeps {
  boards: Boards;
  leagueActions: LeagueActions;
  leagueTuning: LeagueTuning;
}

/** It only shows what is stored, so each process has its own room for a league, for as long as it has viewers. */
export class LeagueRoom extends CompetitionRoom {
  protected deps!: LeagueRoomDeps;
  private stored!: StoredLeague;
  private view: LeagueView | null = null;
  private isStale = true;
  private onClose!: () => void;

  open(stored: StoredLeague, deps: LeagueRoomDeps, onClose: () => void): void {
    this.stored = stored;
    this.deps = deps;
    this.onClose = onClose;
    this.listen();
    this.begin();
  }

  /** For a change that is not in the league's row, such as a manager's new name. */
  refresh(): void {
    this.isStale = true;
    this.showSoon();
  }

  names(managerId: string): boolean {
    return this.view?.managers.some(({ id }) => id === managerId) ?? false;
  }

  override onDispose(): void {
    super.onDispose();
    this.onClose();
  }

  protected get subject(): ChatSubject {
    return { kind: 'league', id: this.stored.id };
  }

  protected checkSpeaker({ id }: Manager): void {
    checkMayPost(this.stored.league, id);
  }

  protected override async say(line: NewLine): Promise<void> {
    await this.deps.boards.post(this.stored.id, line);
    await this.show();
  }

  protected addViewer(client: Client, ticket: Ticket): void {
    this.viewers.set(client, { ...ticket, side: null, hasStory: false, leave: () => {} });
  }

  protected async sendStory(client: Client, viewer: Viewer): Promise<void> {
    // Until the start, a club's name and colours can change without any change to the league.
    this.isStale ||= this.stored.league.status === 'lobby';
    await this.show();
    await this.deps.yieldTurn();
    const story = { league: this.view as LeagueView, url: leagueLink(viewer.origin, this.stored.id) };
    this.tellStory<Omit<LeagueServerMessages['story'], 'now' | 'chat'>>(client, viewer, story);
  }

  protected inviteFor({ manager, origin }: Viewer): string | null {
    const { id, league } = this.stored;
    return manager && memberIdsOf(league).includes(manager.id) ? leagueInviteLink(origin, id, league.invite) : null;
  }

  protected async catchUp(): Promise<void> {
    const { db, online, leagueActions } = this.deps;
    const { id, revision, board_revision } = this.stored;
    const latest = await db.selectFrom('leagues').select(['revision', 'board_revision']).where('id', '=', id).execute();
    if (latest.length === 0) return void this.disconnect();
    if (latest[0].board_revision !== board_revision) await this.reloadChat();
    if (latest[0].revision !== revision || this.isStale) await this.tellNews();
    this.stored.board_revision = latest[0].board_revision;
    for (const { manager } of this.viewers.values())
      if (await leagueActions.visit(this.stored, manager?.id)) await this.tellNews();
    const playing = this.view?.fixtures.flatMap(({ matchId, result }) => (matchId && !result ? matchId : [])) ?? [];
    const present = memberIdsOf(this.stored.league).filter((managerId) => online.has(managerId));
    await this.showState(playing, { present: present.join() });
  }

  private async tellNews(): Promise<void> {
    const { db, leagueTuning } = this.deps;
    const { id, board_revision } = this.stored;
    const [stored, view] = await inSnapshot(db, async (snapshot) => {
      const read = await readLeague(snapshot, id);
      return [read, await viewOf(snapshot, leagueTuning, read)] as const;
    });
    const known = this.view?.season === view.season ? this.view : this.view && { ...this.view, fixtures: [] };
    const news = known && newsBetween(known, view);
    this.stored = { ...stored, board_revision };
    this.view = view;
    this.isStale = false;
    if (news) this.broadcast('news', news);
    this.tellInvites();
  }
}
