import { type ReactElement, useState } from 'react';
import { t } from '../../../shared/languages/en/league-organiser.ts';
import type { ListedClub } from '../../../shared/protocol/league-view.ts';
import type { ClubLink } from '../../../shared/protocol/leagues.ts';
import { knownAs, managerName } from '../../competition/competition.ts';
import { sendRepeatable } from '../../hooks/lost-answer.ts';
import { useAction } from '../../hooks/requests.ts';
import { dugout } from '../../shell/guest.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { localTimeOf } from '../../ui/local-time.ts';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { Problem } from '../../ui/States.tsx';
import { leagues } from '../api.ts';
import { useLeague } from '../scene.tsx';
import { useOrganising } from './command.ts';

function ClubControls({ club }: { club: ListedClub }): ReactElement {
  const { league, myId } = useLeague();
  const { request } = useOrganising();
  const { busy, problem, run, sendOnce } = useAction();
  const [link, setLink] = useState<ClubLink>();
  const { manager } = club;
  const name = knownAs(club);
  const makeLink = async (): Promise<void> =>
    setLink(
      await sendRepeatable(() =>
        dugout.call('POST /api/leagues/:id/clubs/:club/link', { id: league.id, club: club.id }),
      ),
    );
  // Once it has got through, the sender may give no more commands, so it is not sent again blindly.
  const handOver = (managerId: string): Promise<unknown> =>
    sendOnce<unknown>(
      () => leagues.command(league.id, { type: 'hand-over', managerId }),
      async () => (await leagues.view(league.id)).organiser?.id === managerId,
    );

  return (
    <>
      <p className="soft">{t('link.hint')}</p>
      {link ? (
        <>
          <ShareLink label={t('link.label', { club: club.name })} url={link.inviteUrl} message={league.name} />
          <p className="soft">{t('link.expires', { time: localTimeOf(link.expiresAt) })}</p>
        </>
      ) : (
        <Button disabled={busy} onClick={() => run(makeLink)}>
          {t('link')}
        </Button>
      )}
      <Problem>{problem}</Problem>
      {manager && manager.id !== myId && (
        <div className="row">
          {!manager.bot && (
            <Confirm
              size="small"
              label={t('handOver')}
              warning={t('handOver.warning', { name })}
              onConfirm={() => handOver(manager.id)}
            />
          )}
          <Confirm
            size="small"
            label={t('remove')}
            warning={t('remove.warning', { name, club: club.name })}
            onConfirm={() => request({ type: 'remove', managerId: manager.id })}
          />
        </div>
      )}
    </>
  );
}

export function Managers(): ReactElement {
  const { clubs } = useLeague().league;
  const [chosen, setChosen] = useState('');
  const club = clubs.find(({ id }) => id === chosen);
  return (
    <div className="stack">
      <label className="field">
        <span className="eyebrow">{t('club')}</span>
        <select value={club?.id ?? ''} onChange={(event) => setChosen(event.target.value)}>
          <option value="">{t('club.choose')}</option>
          {clubs
            .toSorted((a, b) => Number(!a.manager) - Number(!b.manager))
            .map((each) => (
              <option key={each.id} value={each.id}>
                {[managerName(each), each.name, each.idle && t('idle')].filter(Boolean).join(' · ')}
              </option>
            ))}
        </select>
      </label>
      {club && <ClubControls key={club.id} club={club} />}
    </div>
  );
}
