import { useMemo, useRef, useState } from 'react';
import { deskOf, foreseeLobby } from '../../../shared/engine/foresight.ts';
import type { ComingTeam } from '../../../shared/protocol/leagues.ts';
import type { Plan, TeamCommand } from '../../../shared/protocol/tactics.ts';
import type { Desk } from '../../../shared/view/desk.ts';
import { describeFailure, sendRepeatable } from '../../hooks/lost-answer.ts';
import { useToastIfGone } from '../../hooks/requests.ts';
import { leagues } from '../api.ts';
import { useLeague } from '../scene.tsx';

export interface PlanEditing {
  desk: Desk;
  /** Whose plan the desk shows. */
  source: ComingTeam['plan'];
  saving: boolean;
  /** Resolves once the plan is stored, and rejects with the reason if it is not. */
  send: (command: TeamCommand) => Promise<string>;
}

/** Applies the tactics board's commands as a match's lobby would, and stores the whole plan after each. */
export function useLeftPlan({ team, plan: given }: ComingTeam, round: number | null): PlanEditing {
  const { id, season } = useLeague().league;
  const [stored, setStored] = useState<Plan | null>(null);
  const [waiting, setWaiting] = useState(0);
  const toastIfGone = useToastIfGone();
  const latest = useRef(team.plan);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const desk = useMemo(() => deskOf(foreseeLobby({ ...team, plan: stored ?? team.plan }, [])), [team, stored]);

  async function store(command: TeamCommand): Promise<string> {
    const { plan } = deskOf(foreseeLobby({ ...team, plan: latest.current }, [command]));
    try {
      await sendRepeatable(() => leagues.leavePlan(id, { season, round, plan }));
    } catch (error) {
      throw new Error(describeFailure(error as Error));
    }
    latest.current = plan;
    setStored(plan);
    return '';
  }

  // One at a time, so that a slow request never overwrites a later plan.
  function send(command: TeamCommand): Promise<string> {
    setWaiting((count) => count + 1);
    const sent = queue.current.then(() => store(command));
    queue.current = sent.catch(toastIfGone).finally(() => setWaiting((count) => count - 1));
    return sent;
  }

  return { desk, source: stored ? (round === null ? 'usual' : 'fixture') : given, saving: waiting > 0, send };
}
