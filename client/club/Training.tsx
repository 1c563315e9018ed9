import type { ReactElement } from 'react';
import { type Session, sessionsFor, sideGainsOf } from '../../shared/club/training.ts';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import type { Player } from '../../shared/squad/player.ts';
import { attributeName } from '../ui/attribute-name.ts';
import { toast } from '../ui/Toasts.tsx';
import { deal } from './details.ts';
import { Meter } from './PlayerFacts.tsx';
import { Purchase } from './Purchase.tsx';

interface TrainingProps {
  club: ClubDetails;
  player: Player;
}

function Drill({ club, player, session }: TrainingProps & { session: Session }): ReactElement {
  const { attribute, price, ceiling, facility } = session;
  const value = player.attributes[attribute];
  const name = attributeName(attribute);
  const where = club.economy.facilities.find(({ id }) => id === facility)?.name.toLowerCase();
  const improvable = club.economy.training.ceilings.some((higher) => higher > value);

  async function train(): Promise<void> {
    await deal({ type: 'train', player: player.id, attribute, to: value + 1 });
    toast(`${player.name}: ${name} up to ${value + 1}.`, 'good');
  }

  const standing = (
    <p className="drill">
      <b>{name}</b>
      <Meter value={value} />
      <span className="figure">{value}</span>
    </p>
  );
  return (
    <li>
      {value < ceiling ? (
        <Purchase club={club} price={price} verb="Train" object={name} buy={train}>
          {standing}
        </Purchase>
      ) : (
        <>
          {standing}
          <p className="soft">
            {improvable ? `To go further he needs a better ${where}.` : 'He has nothing left to learn.'}
          </p>
        </>
      )}
    </li>
  );
}

export function Training({ club, player }: TrainingProps): ReactElement {
  const others = sideGainsOf(player).map(attributeName);
  const { upToAge, share } = club.economy.training.youth;
  return (
    <section className="card stack">
      <h2>Training</h2>
      <p className="soft">
        His rating is the mean of these. A session adds 1
        {others.length > 0 && `, and lifts his weakest points too, now ${new Intl.ListFormat('en-GB').format(others)}`}.
        {player.age <= upToAge && share < 1 && ' At his age it costs less.'}
      </p>
      <ul className="drills">
        {sessionsFor(player, club.estate, club.economy).map((session) => (
          <Drill key={session.attribute} club={club} player={player} session={session} />
        ))}
      </ul>
    </section>
  );
}
