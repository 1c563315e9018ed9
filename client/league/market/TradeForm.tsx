import { X } from 'lucide-react';
import { type FormEvent, type KeyboardEvent, type ReactElement, useCallback, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { LeaguePlayer } from '../../../shared/protocol/league-players.ts';
import { sum } from '../../../shared/squad/averages.ts';
import { knownAs } from '../../competition/competition.ts';
import { useAction } from '../../hooks/requests.ts';
import { dugout } from '../../shell/guest.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ConfirmDialog } from '../../ui/Confirm.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Problem } from '../../ui/States.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useLeague, useLeagueData } from '../scene.tsx';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { PlayerOptions } from './Comparison.tsx';
import { CashField } from './Fields.tsx';
import { dealsLeftWith, isLopsided, votersOf } from './fairness.ts';
import { type FirstTerms, roomOf, useMarket } from './market.ts';
import { OverspendWarning } from './OverspendWarning.tsx';
import { PlayerRow } from './PlayerRow.tsx';

/** The computer takes a gift at once and for good, so giving this many times what one gets is asked about first. */
const GENEROUS = 1.25;

interface PickerProps {
  label: string;
  squad: readonly LeaguePlayer[];
  ids: string[];
  priceOf: (player: LeaguePlayer) => number;
  onChange: (ids: string[]) => void;
}

function wagesOf(players: readonly LeaguePlayer[]): number {
  return sum(players.map(({ contract }) => contract?.wage ?? 0));
}

function among(squad: readonly LeaguePlayer[], ids: readonly string[]): LeaguePlayer[] {
  return squad.filter(({ id }) => ids.includes(id));
}

/** On Windows and Linux an arrow key changes a closed menu's choice, which here would add a player at each press. */
function openByArrow(event: KeyboardEvent<HTMLSelectElement>): void {
  if (!event.key.startsWith('Arrow') || event.altKey || !('showPicker' in event.currentTarget)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

function Picker({ label, squad, ids, priceOf, onChange }: PickerProps): ReactElement {
  const { mostInATrade } = useMarket().market.rules;
  const chosen = among(squad, ids);
  const free = squad.filter(({ id, contract }) => !ids.includes(id) && contract?.forSaleIn === 0);
  return (
    <div className="stack">
      <label className="field">
        <span className="eyebrow">{label}</span>
        <select value="" onKeyDown={openByArrow} onChange={({ target }) => onChange([...ids, target.value])}>
          <option value="">{t('trade.add', { most: mostInATrade })}</option>
          <PlayerOptions players={chosen.length < mostInATrade ? free : []} priceOf={priceOf} />
        </select>
      </label>
      {chosen.map((player) => (
        <PlayerRow key={player.id} player={player}>
          <IconButton
            icon={X}
            label={t('trade.remove', { name: player.name })}
            onClick={() => onChange(ids.filter((id) => id !== player.id))}
          />
        </PlayerRow>
      ))}
    </div>
  );
}

interface TradeFormProps {
  club: OwnClub;
  first: FirstTerms;
  onDone: () => void;
}

export function TradeForm({ club, first, onDone }: TradeFormProps): ReactElement {
  const { league, clubOf } = useLeague();
  const { market, deal } = useMarket();
  const { busy, problem, run } = useAction();
  const others = league.clubs.filter(({ id }) => id !== club.id);
  const [to, setTo] = useState(first.club ?? (others.find(({ manager }) => manager) ?? others[0]).id);
  const [give, setGive] = useState(first.give ?? []);
  const [take, setTake] = useState(first.take ?? []);
  const [typed, setTyped] = useState<{ amount: number; pays: boolean } | null>(null);
  const [asking, setAsking] = useState(false);
  const theirs = useLeagueData(
    useCallback(() => dugout.call('GET /api/leagues/:id/clubs/:club', { id: league.id, club: to }), [league.id, to]),
  );
  const [given, taken] = [among(club.players, give), among(theirs.data?.players ?? [], take)];
  const isPerson = clubOf(to).manager !== null;
  const priceOf = (each: LeaguePlayer): number => (isPerson || each.club === to ? each.tradePrice : each.value);
  const worthOf = (players: LeaguePlayer[]): number => sum(players.map(priceOf));
  // Between people the margin is narrow, so the cash evens the trade out until the manager sets it.
  const owed = isPerson ? worthOf(taken) - worthOf(given) : 0;
  const { amount, pays } = typed ?? { amount: Math.abs(owed), pays: owed >= 0 };
  const cash = pays ? amount : -amount;
  const terms = { from: club.id, to, given: worthOf(given), taken: worthOf(taken), cash };
  const lopsided = isPerson && isLopsided(market, terms);
  const dealsLeft = dealsLeftWith(market, to);
  const hasPlayers = given.length + taken.length > 0;
  const verdict = lopsided ? (votersOf(market) > 0 ? 'trade.lopsided' : 'trade.unfair') : 'trade.isFair';
  const lacking = pays ? amount - roomOf(club).cash : amount - (theirs.data?.resources.cash ?? amount);
  const name = knownAs(clubOf(to));
  const worth = { given: worthOf(given) + (pays ? amount : 0), taken: worthOf(taken) + (pays ? 0 : amount) };
  const directions = [
    { value: true, label: t('trade.youPay') },
    { value: false, label: t('trade.theyPay') },
  ];

  async function send(): Promise<void> {
    const [gives, takes] = [given, taken].map((players) => players.map(({ id }) => id));
    await deal({ type: 'offer', to, give: gives, take: takes, cash });
    onDone();
    toast(t(isPerson ? 'trade.sent' : 'trade.taken', { name }), 'good');
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isPerson && worth.given > GENEROUS * worth.taken) setAsking(true);
    else run(send);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <label className="field">
        <span className="eyebrow">{t('trade.with')}</span>
        <select value={to} onChange={({ target }) => setTo(target.value)}>
          {others.map((other) => (
            <option key={other.id} value={other.id}>
              {[...new Set([knownAs(other), other.name])].join(' · ')}
            </option>
          ))}
        </select>
      </label>
      {dealsLeft !== null && (
        <p className={dealsLeft === 0 ? 'note warn' : 'soft'}>{t('trade.dealsLeft', { count: dealsLeft, name })}</p>
      )}
      <WhenLoaded loaded={theirs}>
        {({ players }) => (
          <Picker label={t('trade.get')} squad={players} ids={take} priceOf={priceOf} onChange={setTake} />
        )}
      </WhenLoaded>
      <Picker label={t('trade.give')} squad={club.players} ids={give} priceOf={priceOf} onChange={setGive} />
      <div className="with-button">
        <CashField label={t('cash')} value={amount} onChange={(next) => setTyped({ amount: next, pays })} />
        <Segmented
          label={t('trade.payer')}
          hideLabel
          options={directions}
          value={pays}
          onChange={(next) => setTyped({ amount, pays: next })}
        />
      </div>
      <p className={lopsided ? 'note warn' : 'note'} role="status">
        {t(isPerson ? 'trade.fair' : 'trade.worth', worth)} {isPerson && hasPlayers && t(verdict)}
      </p>
      {isPerson && worth.given !== worth.taken && (
        <Button size="small" onClick={() => setTyped(null)}>
          {t('trade.even')}
        </Button>
      )}
      {lacking > 0 && (
        <p className="note warn">{pays ? t('trade.youLack', { lacking }) : t('trade.theyLack', { lacking, name })}</p>
      )}
      <OverspendWarning club={club} more={wagesOf(taken) - wagesOf(given)} />
      <Problem>{problem}</Problem>
      <Button
        type="submit"
        tone="primary"
        aria-busy={busy}
        disabled={!theirs.data || !hasPlayers || dealsLeft === 0 || verdict === 'trade.unfair'}
      >
        {t('trade.send')}
      </Button>
      <p className="soft">{t(isPerson ? 'trade.rules.person' : 'trade.rules.computer')}</p>
      {asking && (
        <ConfirmDialog
          label={t('trade.send')}
          confirmLabel={t('trade.confirm')}
          warning={t('trade.generous', { loss: worth.given - worth.taken })}
          onConfirm={send}
          onClose={() => setAsking(false)}
        />
      )}
    </form>
  );
}
