import type { ReactElement } from 'react';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import { counted } from '../../shared/view/counted.ts';
import { figure, howOften } from './wording.ts';

/** The boards along the touchline. */
export function Sponsors({ club: { estate, economy } }: { club: ClubDetails }): ReactElement {
  const { firms, most, termDays, fewestEntrants } = economy.sponsors;
  const signed = estate.sponsorships.flatMap(({ firm, lastDay }) =>
    firms.filter(({ id }) => id === firm).map((found) => ({ ...found, daysLeft: lastDay - estate.day })),
  );
  const vacancies = Array.from({ length: most }, (_, board) => board).slice(signed.length);
  return (
    <section className="stack">
      <h2>Sponsors</h2>
      <ul className="hoardings">
        {signed.map(({ id, name, resource, amount, everyDays, daysLeft }) => (
          <li key={id} className="stage" data-resource={resource}>
            <b className="headline">{name}</b>
            <span className="soft">
              +{figure(amount)} {resource} {howOften(everyDays)} · {counted(daysLeft, 'day')} left
            </span>
          </li>
        ))}
        {vacancies.map((board) => (
          <li key={board} className="vacant eyebrow">
            No sponsor yet
          </li>
        ))}
      </ul>
      <p className="soft">
        Win a cup of {fewestEntrants} or more, and a sponsor pays you for {termDays} days.
        {vacancies.length === 0 && ' The next will replace the one with the least time left.'}
      </p>
    </section>
  );
}
