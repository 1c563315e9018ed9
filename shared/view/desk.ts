import type { Plan } from '../protocol/tactics.ts';

/** A manager's private picture of the team: as shown so far, with every accepted command taken as done. */
export interface Desk {
  plan: Plan;
  /** Who may still come on. */
  bench: string[];
  /** Still named in the plan's shapes, where their slots are empty. The injured may be replaced. */
  injured: string[];
  sentOff: string[];
  substitutionsLeft: number;
  stoppagesLeft: number;
  /** A substitution now uses no further stoppage: it is a break, or one is already called for the next minute. */
  stoppageOpen: boolean;
  /** Changes to the line-up are free. */
  beforeKickOff: boolean;
  /** An injury or a lost goalkeeper awaits the manager's answer: a substitution, or `play-on`. */
  decision: { cause: 'injury' | 'goalkeeper'; player: string } | null;
}

/** The parts of a desk, and of its plan, that have changed. The first has them all. */
export type DeskNews = Partial<Omit<Desk, 'plan'>> & { plan?: Partial<Plan> };

export function updatedDesk(desk: Desk, news: DeskNews): Desk {
  return { ...desk, ...news, plan: { ...desk.plan, ...news.plan } };
}
