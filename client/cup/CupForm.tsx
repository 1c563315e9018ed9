import { type ReactElement, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { CupSettings } from '../../shared/cup/cup.ts';
import { draftMisfitOf, MAX_STARS, USUAL_PICK_MS, USUAL_STARS } from '../../shared/cup/draft.ts';
import { usualReadyMs } from '../../shared/cup/duration.ts';
import { FORMATS, MAX_SIZE, MIN_SIZE, misfitOf } from '../../shared/cup/formats.ts';
import { t } from '../../shared/languages/en/cup-form.ts';
import { t as settingsWords } from '../../shared/languages/en/cup-settings.ts';
import { t as refusals } from '../../shared/languages/en/refusals/cups.ts';
import { formatDate } from '../../shared/languages/formats.ts';
import { messageOf } from '../../shared/languages/refusal.ts';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { ClubCount } from '../competition/ClubCount.tsx';
import { Trophy } from '../competition/Trophy.tsx';
import { LEVEL_CHOICES, MODEL_CHOICES, PACES, USUAL_PACE_MS } from '../fixtures/terms.ts';
import { useAction } from '../hooks/requests.ts';
import { becomeGuest } from '../shell/guest.ts';
import { NameField, nameIn } from '../shell/NameField.tsx';
import { SquadPicker } from '../squads/SquadPicker.tsx';
import { Button } from '../ui/Button.tsx';
import { type Choice, Segmented } from '../ui/Segmented.tsx';
import { Problem } from '../ui/States.tsx';
import { Switch } from '../ui/Switch.tsx';
import { Forecast } from './Forecast.tsx';
import { cups } from './scene.tsx';
import { roundChoices, spanOf, squadChoices } from './wording.ts';

const STAR_COUNTS = [2, USUAL_STARS, 7, 11, MAX_STARS];
const PICK_TIMES_MS = [10_000, USUAL_PICK_MS, 30_000, 60_000];
const READY_TIMES_MS = [30_000, 60_000, 120_000, 300_000];

function timeChoices(times: number[]): Choice<number>[] {
  return times.map((value) => ({
    value,
    label: value < 60_000 ? t('seconds', { count: value / 1000 }) : spanOf(value),
  }));
}

export function CupForm(): ReactElement {
  const [, navigate] = useLocation();
  const { busy, problem, run, sendOnce } = useAction();
  /** The cups that the manager had before, to tell the new one by if the answer is lost. */
  const earlier = useRef<string[]>(undefined);
  const [squadId, setSquadId] = useState<string>();
  const [poolId, setPoolId] = useState<string>();
  const [settings, setSettings] = useState<CupSettings>({
    name: '',
    format: 'knockout',
    size: 8,
    legs: 1,
    thirdPlace: false,
    model: 'possession',
    paceMs: USUAL_PACE_MS,
    readyMs: usualReadyMs(USUAL_PACE_MS),
    squads: 'levelled',
    draft: null,
    carryOver: false,
    rounds: 'auto',
    level: 'normal',
  });
  const amend = (change: Partial<CupSettings>): void => setSettings({ ...settings, ...change });
  const { draft, format } = settings;
  const misfit = misfitOf(settings) ?? (draft && draftMisfitOf(settings.size));
  const usualName = t('usualName', { weekday: formatDate(Date.now(), { weekday: 'long' }) });

  async function create(form: HTMLFormElement): Promise<void> {
    const at = String(new FormData(form).get('at'));
    await becomeGuest(nameIn(form));
    const order = {
      ...settings,
      name: settings.name.trim() || usualName,
      startAt: at ? new Date(at).getTime() : undefined,
      ...(draft ? { draft: { ...draft, poolId } } : { draft: undefined, squadId }),
    };
    earlier.current ??= (await cups.mine()).map(({ id }) => id);
    const findNew = async (): Promise<{ id: string } | undefined> =>
      (await cups.mine()).find(({ id, name }) => name === order.name && !earlier.current?.includes(id));
    const { id } = await sendOnce<{ id: string }>(() => cups.create(order), findNew);
    navigate(`/cup/${id}`);
  }

  return (
    <form
      className="setup-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!misfit) run(() => create(event.currentTarget));
      }}
    >
      <div className="card stack">
        <div className="row">
          <label className="field">
            <span className="eyebrow">{t('name')}</span>
            <input
              placeholder={usualName}
              maxLength={MAX_NAME_LENGTH}
              value={settings.name}
              onChange={(event) => amend({ name: event.target.value })}
            />
          </label>
          <NameField />
        </div>
        <ClubCount min={MIN_SIZE} max={MAX_SIZE} size={settings.size} onChange={(size) => amend({ size })} />
        <Segmented
          label={t('format')}
          options={FORMATS.map((value) => ({ value, label: settingsWords(`format.${value}`) }))}
          value={format}
          onChange={(next) => amend({ format: next, thirdPlace: settings.thirdPlace && next !== 'league' })}
        />
        <Segmented label={t('pace')} options={PACES} value={settings.paceMs} onChange={(paceMs) => amend({ paceMs })} />
        <Segmented
          label={t('squads')}
          options={squadChoices()}
          value={settings.squads}
          onChange={(squads) =>
            amend({ squads, draft: squads === 'draft' ? { stars: USUAL_STARS, pickMs: USUAL_PICK_MS } : null })
          }
        />
        {draft ? (
          <div className="columns">
            <Segmented
              label={t('picks')}
              options={STAR_COUNTS.map((value) => ({ value, label: value < MAX_STARS ? value : t('picks.all') }))}
              value={draft.stars}
              onChange={(stars) => amend({ draft: { ...draft, stars } })}
            />
            <Segmented
              label={t('pickTime')}
              options={timeChoices(PICK_TIMES_MS)}
              value={draft.pickMs}
              onChange={(pickMs) => amend({ draft: { ...draft, pickMs } })}
            />
            <SquadPicker purpose="pool" value={poolId} onChange={setPoolId} />
          </div>
        ) : (
          <SquadPicker value={squadId} onChange={setSquadId} />
        )}
        <Segmented
          label={t('level')}
          options={LEVEL_CHOICES}
          value={settings.level ?? 'normal'}
          onChange={(level) => amend({ level })}
        />
        <div>
          <Switch checked={settings.legs === 2} onChange={(twice) => amend({ legs: twice ? 2 : 1 })}>
            {settingsWords('homeAndAway')}
          </Switch>
          {format !== 'league' && (
            <Switch checked={settings.thirdPlace} onChange={(thirdPlace) => amend({ thirdPlace })}>
              {t('thirdPlace')}
            </Switch>
          )}
          <Switch checked={settings.carryOver} onChange={(carryOver) => amend({ carryOver })}>
            {t('carryOver')}
          </Switch>
        </div>
        <details>
          <summary>{t('timing')}</summary>
          <div className="stack">
            <label className="field">
              <span className="eyebrow">{t('startAt')}</span>
              <input type="datetime-local" name="at" />
            </label>
            <Segmented
              label={settingsWords('rounds')}
              options={roundChoices()}
              value={settings.rounds}
              onChange={(rounds) => amend({ rounds })}
            />
            <Segmented
              label={t('readyTime')}
              options={timeChoices(READY_TIMES_MS)}
              value={settings.readyMs}
              onChange={(readyMs) => amend({ readyMs })}
            />
            <Segmented
              label={settingsWords('game')}
              options={MODEL_CHOICES}
              value={settings.model}
              onChange={(model) => amend({ model })}
            />
          </div>
        </details>
      </div>
      <div className="setup-poster stage">
        <Trophy />
        <h2>{settings.name.trim() || usualName}</h2>
        {!misfit && <Forecast settings={settings} amend={amend} />}
        <Problem>{misfit ? messageOf(refusals, misfit) : problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={busy || Boolean(misfit)}>
          {t('submit')}
        </Button>
      </div>
    </form>
  );
}
