import {
  Building2,
  GraduationCap,
  Landmark,
  type LucideIcon,
  PartyPopper,
  Shield,
  ShoppingBag,
  Target,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Building, Economy, Facility } from '../../shared/club/economy.ts';
import { atLevel, levelOf } from '../../shared/club/estate.ts';
import type { ClubDetails } from '../../shared/protocol/club.ts';
import { toast } from '../ui/Toasts.tsx';
import { deal } from './details.ts';
import { Purchase } from './Purchase.tsx';
import { RESOURCE_ICONS } from './Resources.tsx';
import { figure, howOften } from './wording.ts';
import './buildings.css';

const ICONS: Record<string, LucideIcon> = {
  stadium: Building2,
  'club-shop': ShoppingBag,
  'fan-zone': PartyPopper,
  museum: Landmark,
  'defence-school': Shield,
  'attack-school': Target,
};

interface BuildingCardProps {
  club: ClubDetails;
  building: Building;
  /** What it gives at a level, from 1. */
  gives: (level: number) => string;
  children?: ReactNode;
}

export function BuildingCard({ club, building, gives, children }: BuildingCardProps): ReactElement {
  const { id, name, levels } = building;
  const level = levelOf(club.estate, building);
  const resource = 'resource' in building ? building.resource : null;
  const Icon = ICONS[id] ?? (resource ? RESOURCE_ICONS[resource] : GraduationCap);

  async function build(): Promise<void> {
    await deal({ type: 'build', building: id, level: level + 1 });
    toast(level === 0 ? `${name} is open.` : `${name} is now level ${level + 1}.`, 'good');
  }

  return (
    <li className={level === 0 ? 'card building unbuilt' : 'card building'} data-resource={resource ?? 'prospects'}>
      <header>
        <Icon aria-hidden />
        <h3>{name}</h3>
        <span className="pips" role="img" aria-label={`Level ${level} of ${levels.length}`}>
          {levels.map((each, index) => (
            <i key={JSON.stringify(each)} className={index < level ? 'reached' : undefined} />
          ))}
        </span>
        <p>{level === 0 ? 'Not built' : gives(level)}</p>
      </header>
      {children}
      {level < levels.length ? (
        <footer>
          <p>
            <b>Level {level + 1}:</b> {gives(level + 1)}
          </p>
          <Purchase
            club={club}
            price={levels[level].cost}
            verb={level === 0 ? 'Build' : 'Upgrade'}
            object={name}
            buy={build}
          />
        </footer>
      ) : (
        <footer className="eyebrow">Top level</footer>
      )}
    </li>
  );
}

function outputOf(facility: Facility, level: number, { training, recruiting }: Economy): string {
  const groups = Object.entries(training.departments).filter(([, department]) => department.facility === facility.id);
  const parts = [`${figure(facility.levels[level - 1].amount)} ${facility.resource} ${howOften(facility.everyDays)}`];
  if (groups.length > 0) parts.push(`${groups[0][0]} up to ${atLevel(training.ceilings, level)}`);
  if (recruiting.facility === facility.id) parts.push(`shortlists of ${atLevel(recruiting.shortlist, level)}`);
  return parts.join(', ');
}

export function Facilities({ club }: { club: ClubDetails }): ReactElement {
  return (
    <section className="stack">
      <h2>Facilities</h2>
      <ul className="buildings">
        {club.economy.facilities.map((facility) => (
          <BuildingCard
            key={facility.id}
            club={club}
            building={facility}
            gives={(level) => outputOf(facility, level, club.economy)}
          />
        ))}
      </ul>
    </section>
  );
}
