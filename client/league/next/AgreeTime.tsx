import { type ReactElement, useId, useState } from 'react';
import { t } from '../../../shared/languages/en/league-fixture.ts';
import type { LeagueFixture, ListedClub } from '../../../shared/protocol/league-view.ts';
import { knownAs } from '../../competition/competition.ts';
import { sendRepeatable } from '../../hooks/lost-answer.ts';
import { useAction } from '../../hooks/requests.ts';
import { dugout } from '../../shell/guest.ts';
import { Button } from '../../ui/Button.tsx';
import { localTimeOf } from '../../ui/local-time.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { Problem } from '../../ui/States.tsx';
import { useLeague } from '../scene.tsx';
import { TimeForm } from '../TimeForm.tsx';

interface AgreeTimeProps {
  fixture: LeagueFixture;
  opponent: ListedClub;
}

/** Under a deadline, one manager proposes a time for their fixture, and the other accepts it or answers with another. */
export function AgreeTime({ fixture, opponent }: AgreeTimeProps): ReactElement {
  const { id, season, round, rounds } = useLeague().league;
  const { busy, problem, run } = useAction();
  const [choosing, setChoosing] = useState(false);
  // It changes behind the sheet, so it is read when the focus comes back to the button.
  const stateId = useId();
  const { proposal } = fixture;
  const name = knownAs(opponent);
  const deadline = rounds[round].at;
  const state = proposal && (proposal.agreed ? 'agreed' : fixture[proposal.by] === opponent.id ? 'theirs' : 'yours');
  const propose = (at: number | null): void =>
    run(async () => {
      await sendRepeatable(() => dugout.call('POST /api/leagues/:id/time', { id, body: { season, round, at } }));
      setChoosing(false);
    });
  return (
    <div className="row agree-time" data-state={state}>
      <p id={stateId} role="status">
        {proposal && state ? t(`time.${state}`, { name, time: localTimeOf(proposal.at) }) : t('time.none', { name })}
      </p>
      {proposal && state === 'theirs' && (
        <Button size="small" tone="primary" disabled={busy} onClick={() => propose(proposal.at)}>
          {t('time.accept')}
        </Button>
      )}
      <Button size="small" aria-haspopup="dialog" aria-describedby={stateId} onClick={() => setChoosing(true)}>
        {t(proposal ? 'time.another' : 'time.propose')}
      </Button>
      {proposal && (
        <Button size="small" disabled={busy} onClick={() => propose(null)}>
          {t(state === 'theirs' ? 'time.decline' : 'time.withdraw')}
        </Button>
      )}
      {!choosing && <Problem>{problem}</Problem>}
      {choosing && (
        <Sheet title={t('time.propose')} onClose={() => setChoosing(false)}>
          {deadline && <p>{t('time.lead', { name, time: localTimeOf(deadline) })}</p>}
          <TimeForm label={t('time.label')} action={t('time.send')} max={deadline} busy={busy} onSubmit={propose} />
          <Problem>{problem}</Problem>
        </Sheet>
      )}
    </div>
  );
}
