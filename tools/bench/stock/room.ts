import { type Client, Room } from '@colyseus/core';
import { isTeamCommand } from '../../../server/matches/rules/phase.ts';
import { type MatchEvent, TICK_SECONDS } from '../../../shared/engine/events.ts';
import { deskOf, type Foresight, foreseeMatch, judge } from '../../../shared/engine/foresight.ts';
import { type Match, startMatch } from '../../../shared/engine/match.ts';
import type { Entry } from '../../../shared/engine/setup.ts';
import { SIDES, type Side } from '../../../shared/engine/sides.ts';
import { playMinute, playOut } from '../../../shared/engine/step.ts';
import { commandSchema, type SentCommand } from '../../../shared/protocol/commands.ts';
import type { TeamCommand } from '../../../shared/protocol/tactics.ts';
import { programmeOf } from '../../../shared/view/programme.ts';
import { readTuning } from '../../../tuning/read.ts';
import type { SeededMatch } from '../../harness/seed-store.ts';
import { Event, Lineup, Player, StockState, Team } from './state.ts';

const TUNING = readTuning();
const BREAK_TICKS = 15;
const NEW_SIDE = {
  score: 0,
  present: false,
  ready: false,
  leftTeam: false,
  inCharge: 'manager',
  pausesLeft: 2,
  wantsRematch: false,
};

function eventState(event: MatchEvent): InstanceType<typeof Event> {
  const state = new Event();
  if (event.type === 'full-time') return state.assign({ ...event, winner: event.winner ?? undefined });
  if (event.type !== 'shape') return state.assign(event);
  return state.assign({ ...event, withBall: new Lineup(event.withBall), withoutBall: new Lineup(event.withoutBall) });
}

/**
 * The baseline: a match as the Colyseus guide would have it. It has a simulation interval of its own, the default
 * patch rate and every event in its state, and it stores nothing.
 */
export class StockRoom extends Room<{ state: StockState }> {
  override autoDispose = false;
  override state = new StockState();
  protected match!: Match;
  private tokens: string[] = [];
  private entries: Entry[] = [];
  private readonly ready = new Set<Side>();
  private breakTicks = 0;
  private noticesSent = 0;

  override onCreate({ id, setup, seed, paceMs, moment, managers, tokens }: SeededMatch): void {
    this.roomId = id;
    this.tokens = tokens;
    this.match = playOut(startMatch(setup, seed, TUNING), [], Math.floor(moment / TICK_SECONDS));
    const { teams, forecast } = programmeOf(setup, TUNING);
    for (const [name, value] of Object.entries(forecast)) this.state.forecast.set(name, value);
    this.state.assign({ model: setup.model, knockout: setup.knockout, neutral: setup.neutral, paceMs, spectators: 0 });
    for (const [index, { players, ...identity }] of teams.entries()) {
      const team = new Team({ ...identity, ...NEW_SIDE, manager: managers[index].name, managerId: managers[index].id });
      team.players.push(...players.map((player) => new Player(player)));
      this.state.teams.push(team);
    }
    this.publish();
    this.onMessage('command', commandSchema, (client, command) => this.command(client, command as SentCommand));
    const intoMinuteMs = ((moment % TICK_SECONDS) * paceMs) / TICK_SECONDS;
    setTimeout(() => {
      this.setSimulationInterval(() => this.tick(), paceMs);
      this.tick();
    }, paceMs - intoMinuteMs);
  }

  override onJoin(client: Client, { token }: { token?: string }): void {
    const index = this.tokens.indexOf(token ?? '');
    if (index < 0) return void this.state.spectators++;
    client.userData = SIDES[index];
    this.state.teams[index].present = true;
    client.send('squad', this.match.setup.teams[index].players);
    this.sendOrders(client);
  }

  override onLeave(client: Client): void {
    if (client.userData) this.state.teams[SIDES.indexOf(client.userData)].present = false;
    else this.state.spectators--;
  }

  private tick(): void {
    if (this.match.phase === 'over') return;
    if (this.match.phase === 'break' && this.ready.size < SIDES.length && this.breakTicks++ < BREAK_TICKS) return;
    playMinute(this.match, this.entries);
    this.entries = [];
    this.publish();
    const fresh = this.match.notices.slice(this.noticesSent);
    for (const client of this.clients) if (fresh.some(({ side }) => side === client.userData)) this.sendOrders(client);
    this.noticesSent += fresh.length;
  }

  private publish(): void {
    const { state, match } = this;
    state.assign({ status: match.phase, period: match.period, minute: match.minute, added: match.added });
    for (const [index, team] of match.teams.entries()) state.teams[index].score = team.goals;
    for (const event of match.events.slice(state.events.length)) state.events.push(eventState(event));
    for (const touch of match.sequences.slice(state.sequences.length)) state.sequences.push(touch);
    for (const mark of match.fitness.slice(state.fitness.length)) state.fitness.push(mark);
    if (match.phase !== 'over') return;
    this.setSimulationInterval();
    this.autoDispose = true;
  }

  private command(client: Client, sent: SentCommand): void {
    const { id, ...command } = sent;
    const side: Side = client.userData;
    if (command.type === 'ready') this.ready.add(side);
    if (isTeamCommand(command)) {
      const error = judge(this.foresee(side), command);
      if (error) return void client.send('answer', { id, error });
      this.entries.push({ tick: this.match.tick, side, id, command });
    }
    this.acknowledge(client, sent);
  }

  protected acknowledge(client: Client, command: SentCommand): void {
    client.send('answer', { id: command.id, error: null });
    if (isTeamCommand(command)) this.sendOrders(client);
  }

  private pending(side: Side): TeamCommand[] {
    return this.entries.filter((entry) => entry.side === side).map(({ command }) => command as TeamCommand);
  }

  private foresee(side: Side): Foresight {
    return foreseeMatch(this.match, side, Number.POSITIVE_INFINITY, this.pending(side));
  }

  private sendOrders(client: Client): void {
    const side: Side = client.userData;
    const notices = this.match.notices.slice(this.noticesSent).filter((notice) => notice.side === side);
    client.send('orders', { desk: deskOf(this.foresee(side)), pending: this.pending(side), notices });
  }
}
