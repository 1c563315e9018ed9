import { ArrowLeftRight, ChevronRight, Hammer, Mail, MailOpen } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { buildingName } from '../../../shared/club/names.ts';
import { t } from '../../../shared/languages/en/decisions.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';
import { Face } from '../../club/face/Face.tsx';
import { BuildingSheet } from '../../club/ground/BuildingSheet.tsx';
import { ProspectSheet } from '../../club/ProspectSheet.tsx';
import { knownAs } from '../../competition/competition.ts';
import { describeWaiting } from '../inbox/inbox.tsx';
import { Notices } from '../inbox/Notices.tsx';
import { roomOf, useMarket } from '../market/market.ts';
import { potentialOf } from '../market/PlayerRow.tsx';
import { WithMarket } from '../market/WithMarket.tsx';
import { useMembership } from '../membership.ts';
import { useLeague } from '../scene.tsx';
import { fixturesOf, isToCome } from '../season.ts';
import { type Decision, decisionsOf } from './decisions.ts';
import './decisions.css';

interface Row {
  picture: ReactNode;
  title: string;
  reason: string;
  act: () => void;
}

/** `show` opens the sheet of a decision that is the club's and not the market's. */
function useRowOf(show: (decision: Decision) => void): (decision: Decision) => Row {
  const scene = useLeague();
  const { league, path, clubOf, mine } = scene;
  const { open } = useMarket();
  const [, navigate] = useLocation();
  const toMarket = (part: string) => (): void => navigate(`${path}/market/${part}`);
  const next = mine && fixturesOf(league, mine.id).find(isToCome);

  return (decision) => {
    const { type } = decision;
    if (type === 'trade') {
      const { from, to, status } = decision.trade;
      const names = { name: knownAs(clubOf(from)), other: knownAs(clubOf(to)) };
      const title = describeWaiting(scene, decision.trade);
      const reason = status === 'offered' ? t('reason.offer') : t('reason.vote', names);
      return { picture: <ArrowLeftRight aria-hidden />, title, reason, act: toMarket('offers') };
    }
    if (type === 'opened') {
      const reason = t('reason.opened', { won: decision.won, bids: decision.bids });
      return { picture: <MailOpen aria-hidden />, title: t('title.opened'), reason, act: toMarket('opened') };
    }
    if (type === 'sealed') {
      const title = t('title.sealed', { bids: decision.bids });
      return { picture: <Mail aria-hidden />, title, reason: t('reason.sealed'), act: toMarket('offers') };
    }
    if (type === 'build') {
      const title = t('title.build', { name: buildingName(decision.building), level: decision.level });
      return { picture: <Hammer aria-hidden />, title, reason: t('reason.build'), act: () => show(decision) };
    }
    const { id: player, name, rating, fitness, age, club } = decision.player;
    const about = {
      picture: <Face player={decision.player} colours={club ? clubOf(club).colours : undefined} />,
      title: t(`title.${type}`, { name }),
    };
    const promise = t('reason.promise', { age, rating, potential: potentialOf(decision.player) });
    switch (type) {
      case 'rest':
        return {
          ...about,
          reason: t('reason.rest', { fitness: fitness / 100, others: decision.others }),
          act: () => navigate(next ? `${path}/team?round=${next.round}` : `${path}/team`),
        };
      case 'renew':
        return {
          ...about,
          reason: t('reason.renew', { others: decision.others }),
          act: () => open({ type: 'contract', player }),
        };
      case 'bid':
        return {
          ...about,
          reason: t('reason.bid', { rating, rival: decision.rival.rating, price: decision.player.price }),
          act: () => open({ type: 'bid', player }),
        };
      case 'train':
        return { ...about, reason: promise, act: () => open({ type: 'train', player }) };
      case 'recruit':
        return { ...about, reason: promise, act: () => show(decision) };
    }
  };
}

function List({ club }: { club: OwnClub }): ReactElement {
  const { league } = useLeague();
  const { market } = useMarket();
  const [shown, show] = useState<Decision | null>(null);
  const rowOf = useRowOf(show);
  const plans = useMembership().data?.plans;
  const next = fixturesOf(league, club.id).find(isToCome);
  const hasTeamToPick = next !== undefined && !plans?.includes(next.round);
  const decisions = decisionsOf(club, market, league.rounds.length - league.round).filter(
    ({ type }) => type !== 'rest' || hasTeamToPick,
  );
  const close = (): void => show(null);
  return (
    <section id="decisions" className="card side-card decisions" aria-label={t('title')}>
      <div className="row spread">
        <h2 className="eyebrow">{t('title')}</h2>
        <p className="soft">{t('cash', { cash: roomOf(club).cash })}</p>
      </div>
      <Notices />
      {decisions.length === 0 && <p className="soft">{t('none')}</p>}
      <ul>
        {decisions.map((decision) => {
          const { picture, title, reason, act } = rowOf(decision);
          return (
            <li key={decision.type === 'trade' ? decision.trade.id : decision.type} data-type={decision.type}>
              <button type="button" onClick={act}>
                {picture}
                <span>
                  <b>{title}</b> <span className="soft">{reason}</span>
                </span>
                <ChevronRight size={18} aria-hidden />
              </button>
            </li>
          );
        })}
      </ul>
      {shown?.type === 'build' && <BuildingSheet club={club} building={shown.building} onClose={close} />}
      {shown?.type === 'recruit' && <ProspectSheet club={club} prospect={shown.prospect} onClose={close} />}
    </section>
  );
}

function OwnList(): ReactElement | null {
  const { club } = useMarket();
  return club && <List club={club} />;
}

/** This round's decisions in one list. Each is made in a sheet, or on the page that it leads to. */
export function Decisions(): ReactElement {
  return (
    <WithMarket>
      <OwnList />
    </WithMarket>
  );
}
