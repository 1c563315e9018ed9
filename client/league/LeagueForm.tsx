import { type ReactElement, useState } from 'react';
import { draftMisfitOf } from '../../shared/cup/draft.ts';
import { t } from '../../shared/languages/en/league-form.ts';
import { t as refusals } from '../../shared/languages/en/refusals/cups.ts';
import { formatDuration } from '../../shared/languages/formats.ts';
import { messageOf } from '../../shared/languages/refusal.ts';
import { roundsInSeason } from '../../shared/league/calendar.ts';
import { MAX_DIVISION_SIZE, MIN_DIVISION_SIZE, movesOf, WAGE_CAPS } from '../../shared/league/rules.ts';
import type { LeagueSettings } from '../../shared/protocol/league-view.ts';
import type { NewLeague } from '../../shared/protocol/leagues.ts';
import { MAX_NAME_LENGTH } from '../../shared/protocol/limits.ts';
import { ClubCount } from '../competition/ClubCount.tsx';
import { Trophy } from '../competition/Trophy.tsx';
import { LEVEL_CHOICES, PACES, USUAL_PACE_MS } from '../fixtures/terms.ts';
import { NameField } from '../shell/NameField.tsx';
import { SquadPicker } from '../squads/SquadPicker.tsx';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Problem } from '../ui/States.tsx';
import { Switch } from '../ui/Switch.tsx';
import { isComplete, ScheduleFields, usualSchedule } from './ScheduleFields.tsx';
import { SeasonForecast } from './SeasonForecast.tsx';
import { useCreateLeague } from './use-create.ts';
import '../competition/setup-form.css';

const SQUAD_RULES = ['generated', 'draft', 'brought'] as const;
const PICK_TIMES_MS = [30_000, 600_000, 3_600_000, 28_800_000];

type Choices = Omit<LeagueSettings, 'model' | 'draft'>;

export function LeagueForm(): ReactElement {
  const { busy, problem, create } = useCreateLeague();
  const [squadId, setSquadId] = useState<string>();
  const [pickMs, setPickMs] = useState(PICK_TIMES_MS[0]);
  const [choices, setChoices] = useState<Choices>({
    name: '',
    size: 8,
    divisions: 1,
    legs: 2,
    cup: false,
    squads: 'generated',
    wageCap: 'usual',
    level: 'normal',
    paceMs: USUAL_PACE_MS,
    schedule: usualSchedule('nights'),
  });
  const amend = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const { size, divisions, squads, schedule } = choices;
  const name = choices.name.trim() || t('usualName');
  const misfit = squads === 'draft' ? draftMisfitOf(size * divisions) : null;
  const valid = !misfit && isComplete(schedule);
  const order: NewLeague = {
    ...choices,
    name,
    draft: squads === 'draft' ? { pickMs } : undefined,
    squadId: squads === 'brought' ? squadId : undefined,
  };
  return (
    <form
      className="setup-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (valid) create(event.currentTarget, order);
      }}
    >
      <div className="card stack">
        <div className="row">
          <label className="field">
            <span className="eyebrow">{t('name')}</span>
            <input
              placeholder={t('usualName')}
              maxLength={MAX_NAME_LENGTH}
              value={choices.name}
              onChange={(event) => amend({ name: event.target.value })}
            />
          </label>
          <NameField />
        </div>
        <ScheduleFields schedule={schedule} onChange={(next) => amend({ schedule: next })} />
        <div className="columns">
          <ClubCount
            label={divisions > 1 ? t('size') : undefined}
            min={MIN_DIVISION_SIZE}
            max={MAX_DIVISION_SIZE}
            size={size}
            onChange={(next) => amend({ size: next })}
          />
          <Segmented
            label={t('divisions')}
            options={[1, 2, 3].map((value) => ({
              value,
              label: value,
              hint: value > 1 ? t('divisions.hint', { moves: movesOf({ size, divisions: value }) }) : undefined,
            }))}
            value={divisions}
            onChange={(next) => amend({ divisions: next })}
          />
        </div>
        <Segmented
          label={t('squads')}
          options={SQUAD_RULES.map((value) => ({ value, label: t(`squads.${value}`), hint: t(`squadsHint.${value}`) }))}
          value={squads}
          onChange={(next) => amend({ squads: next })}
        />
        {squads === 'brought' && <SquadPicker value={squadId} onChange={setSquadId} />}
        {squads === 'draft' && (
          <Segmented
            label={t('pickTime')}
            options={PICK_TIMES_MS.map((value) => ({ value, label: formatDuration(value, 'short') }))}
            value={pickMs}
            onChange={setPickMs}
          />
        )}
        <div>
          <Switch checked={choices.cup} onChange={(cup) => amend({ cup })}>
            {t('cup')}
          </Switch>
          <details>
            <summary>{t('more')}</summary>
            <div className="stack">
              <Switch checked={choices.legs === 2} onChange={(twice) => amend({ legs: twice ? 2 : 1 })}>
                {t('legs')}
              </Switch>
              <Segmented
                label={t('pace')}
                options={PACES}
                value={choices.paceMs}
                onChange={(paceMs) => amend({ paceMs })}
              />
              <Segmented
                label={t('level')}
                options={LEVEL_CHOICES}
                value={choices.level}
                onChange={(level) => amend({ level })}
              />
              <Segmented
                label={t('wageCap')}
                options={WAGE_CAPS.map((value) => ({ value, label: t(`wageCap.${value}`), hint: t('wageCapHint') }))}
                value={choices.wageCap}
                onChange={(wageCap) => amend({ wageCap })}
              />
            </div>
          </details>
        </div>
      </div>
      <div className="setup-poster stage">
        <Trophy />
        <h2>{name}</h2>
        <div>
          <SeasonForecast schedule={schedule} paceMs={choices.paceMs} rounds={roundsInSeason(choices)} />
        </div>
        <p className="soft">{t('fills')}</p>
        <Problem>{misfit ? messageOf(refusals, misfit) : problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={busy || !valid}>
          {t('submit')}
        </Button>
      </div>
    </form>
  );
}
