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
import { useMarket } from './market.ts';
import { OverspendWarning } from './OverspendWarning.tsx';
import { PlayerRow } from './PlayerRow.tsx';

/** The computer takes a gift at once and for good, so giving this many times what one gets is asked about first. */
const GENEROUS = 1.25;

interface PickerProps {
  label: string;
  squad: readonly LeaguePlayer[];
  ids: string[];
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

function Picker({ label, squad, ids, onChange }: PickerProps): ReactElement {
  const { mostInATrade } = useMarket().market.rules;
  const chosen = among(squad, ids);
  const free = squad.filter(({ id, contract }) => !ids.includes(id) && contract?.forSaleIn === 0);
  return (
    <div className="stack">
      <label className="field">
        <span className="eyebrow">{label}</span>
        <select value="" onKeyDown={openByArrow} onChange={({ target }) => onChange([...ids, target.value])}>
          <option value="">{t('trade.add', { most: mostInATrade })}</option>
          <PlayerOptions players={chosen.length < mostInATrade ? free : []} />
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
  to?: string;
  /** One of that club's players. */
  wanted?: string;
  onDone: () => void;
}

export function TradeForm({ club, to: first, wanted, onDone }: TradeFormProps): ReactElement {
  const { league, clubOf } = useLeague();
  const { deal } = useMarket();
  const { busy, problem, run } = useAction();
  const others = league.clubs.filter(({ id }) => id !== club.id);
  const [to, setTo] = useState(first ?? (others.find(({ manager }) => manager) ?? others[0]).id);
  const [give, setGive] = useState<string[]>([]);
  const [take, setTake] = useState(wanted ? [wanted] : []);
  const [amount, setAmount] = useState(0);
  const [pays, setPays] = useState(true);
  const [asking, setAsking] = useState(false);
  const theirs = useLeagueData(
    useCallback(() => dugout.call('GET /api/leagues/:id/clubs/:club', { id: league.id, club: to }), [league.id, to]),
  );
  const [given, taken] = [among(club.players, give), among(theirs.data?.players ?? [], take)];
  const isPerson = clubOf(to).manager !== null;
  const worthOf = (players: LeaguePlayer[]): number =>
    sum(players.map((each) => (isPerson || each.club === to ? each.tradePrice : each.value)));
  const worth = { given: worthOf(given) + (pays ? amount : 0), taken: worthOf(taken) + (pays ? 0 : amount) };
  const directions = [
    { value: true, label: t('trade.youPay') },
    { value: false, label: t('trade.theyPay') },
  ];

  function evenOut(): void {
    const owed = worthOf(taken) - worthOf(given);
    setAmount(Math.abs(owed));
    setPays(owed >= 0);
  }

  async function send(): Promise<void> {
    const [gives, takes] = [given, taken].map((players) => players.map(({ id }) => id));
    await deal({ type: 'offer', to, give: gives, take: takes, cash: pays ? amount : -amount });
    onDone();
    toast(t(isPerson ? 'trade.sent' : 'trade.taken', { name: knownAs(clubOf(to)) }), 'good');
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
      <WhenLoaded loaded={theirs}>
        {({ players }) => <Picker label={t('trade.get')} squad={players} ids={take} onChange={setTake} />}
      </WhenLoaded>
      <Picker label={t('trade.give')} squad={club.players} ids={give} onChange={setGive} />
      <div className="with-button">
        <CashField label={t('cash')} value={amount} onChange={setAmount} />
        <Segmented label={t('trade.payer')} hideLabel options={directions} value={pays} onChange={setPays} />
      </div>
      <p className="note" role="status">
        {t(isPerson ? 'trade.fair' : 'trade.worth', worth)}
      </p>
      {isPerson && worth.given !== worth.taken && (
        <Button size="small" onClick={evenOut}>
          {t('trade.even')}
        </Button>
      )}
      <OverspendWarning club={club} more={wagesOf(taken) - wagesOf(given)} />
      <Problem>{problem}</Problem>
      <Button
        type="submit"
        tone="primary"
        aria-busy={busy}
        disabled={!theirs.data || given.length + taken.length === 0}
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
