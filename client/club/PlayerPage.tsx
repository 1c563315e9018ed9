import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { averageRatingOf, type Career, NO_CAREER } from '../../shared/club/careers.ts';
import { releaseRefusal } from '../../shared/club/deals.ts';
import { t } from '../../shared/languages/en/club.ts';
import { t as refusals } from '../../shared/languages/en/refusals/clubs.ts';
import { formatDecimal, formatNumber } from '../../shared/languages/formats.ts';
import { messageOf } from '../../shared/languages/refusal.ts';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import { lineOf, type Player } from '../../shared/squad/player.ts';
import { useTitle } from '../hooks/title.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/Confirm.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toasts.tsx';
import { Face } from './face/Face.tsx';
import { AbilityMark, AttributeSheet, describePlayer } from './PlayerFacts.tsx';
import { Rename } from './Rename.tsx';
import { StockStrip } from './Resources.tsx';
import { useSendDeal } from './send-deal.ts';
import type { ManagedClub } from './source.ts';
import { Training } from './Training.tsx';

interface PlayerProps {
  club: ClubDetails;
  player: Player;
}

function CareerFigures({ player, career }: { player: Player; career: Career }): ReactElement {
  const own = lineOf(player) === 'GK' ? (['saves', 'cleanSheets'] as const) : (['goals', 'shots'] as const);
  const counts = ['appearances', 'starts', 'minutes', ...own, 'assists', 'yellows', 'reds'] as const;
  const average = averageRatingOf(career);
  const figures: [string, string][] = [
    ...counts.map((count): [string, string] => [t(`career.${count}`), formatNumber(career[count])]),
    [t('career.average'), average === null ? '–' : formatDecimal(average, 2)],
  ];
  return <Figures className="career-figures" figures={figures} />;
}

/** `warning` says what follows, where that is not as at a manager's own club. */
export function Release({
  club,
  player,
  warning,
}: {
  club: ManagedClub;
  player: Player;
  warning?: string;
}): ReactElement {
  const [asking, setAsking] = useState(false);
  const sendDeal = useSendDeal();
  const refused = releaseRefusal(club.players, player, club.economy);
  const { id, name } = player;
  const close = (): void => setAsking(false);

  async function release(): Promise<void> {
    await sendDeal({ type: 'release', player: id });
    toast(t('release.done', { name }));
  }

  return (
    <>
      <Button size="small" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('release')}
      </Button>
      {asking && refused && (
        <Sheet title={t('release.refused')} onClose={close}>
          <p>{messageOf(refusals, refused)}</p>
        </Sheet>
      )}
      {asking && !refused && (
        <ConfirmDialog
          label={t('release.question', { name })}
          warning={warning ?? t('release.warning')}
          confirmLabel={t('release.confirm')}
          onConfirm={release}
          onClose={close}
        />
      )}
    </>
  );
}

function Profile({ club, player }: PlayerProps): ReactElement {
  useTitle(player.name);
  return (
    <div className="stack">
      <div className="row spread">
        <Link href="/club/squad" className="button plain small">
          <ArrowLeft size="1.1em" aria-hidden />
          {t('player.back')}
        </Link>
        <div className="row">
          <Rename player={player} />
          <Release club={club} player={player} />
        </div>
      </div>
      <section className="card player-summary">
        <Face player={player} colours={club.identity.colours} />
        <div>
          <h2>{player.name}</h2>
          <p className="soft">{describePlayer(player)}</p>
        </div>
        <AbilityMark player={player} />
        <CareerFigures player={player} career={club.careers[player.id] ?? NO_CAREER} />
      </section>
      <StockStrip club={club} />
      <div className="columns">
        <Training club={club} player={player} />
        <section className="card stack">
          <h2>{t('player.attributes')}</h2>
          <AttributeSheet player={player} />
        </section>
      </div>
    </div>
  );
}

export function PlayerPage({ club, id }: { club: ClubDetails; id: string }): ReactElement {
  const player = club.players.find((each) => each.id === id);
  return player ? <Profile club={club} player={player} /> : <Redirect to="/club/squad" replace />;
}
