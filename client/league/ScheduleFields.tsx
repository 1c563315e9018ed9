import { type ReactElement, useMemo } from 'react';
import { DAY_MS } from '../../shared/durations.ts';
import { t } from '../../shared/languages/en/league-schedule.ts';
import { formatDuration } from '../../shared/languages/formats.ts';
import { MAX_ROUNDS_A_NIGHT } from '../../shared/league/organising/limits.ts';
import type { Nights } from '../../shared/league/schedule/slots.ts';
import type { Schedule } from '../../shared/protocol/league-schedule.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { DAYS, dayName, zoneName } from './schedule-words.ts';
import './schedule.css';

const DEADLINE_DAYS = [1, 2, 3, 7];
const TYPES = ['nights', 'deadline', 'ready'] as const;

export function usualSchedule(type: Schedule['type']): Schedule {
  if (type === 'ready') return { type };
  if (type === 'deadline') return { type, everyMs: 2 * DAY_MS };
  return { type, days: ['thu'], time: '20:00', zone: Intl.DateTimeFormat().resolvedOptions().timeZone, rounds: 2 };
}

export function isComplete(schedule: Schedule): boolean {
  return schedule.type !== 'nights' || (schedule.days.length > 0 && schedule.time !== '');
}

interface FieldsProps<Kind> {
  schedule: Kind;
  onChange: (schedule: Schedule) => void;
}

function NightFields({ schedule, onChange }: FieldsProps<Nights>): ReactElement {
  const { days, time, zone, rounds } = schedule;
  const amend = (change: Partial<Nights>): void => onChange({ ...schedule, ...change });
  const zones = useMemo(() => [...new Set([...Intl.supportedValuesOf('timeZone'), zone])].sort(), [zone]);
  return (
    <>
      <fieldset className="segmented">
        <legend>{t('days')}</legend>
        <div className="segments" data-repeatable>
          {DAYS.map((day) => (
            <label key={day}>
              <input
                type="checkbox"
                aria-label={dayName(day, 'long')}
                checked={days.includes(day)}
                onChange={() => amend({ days: DAYS.filter((each) => days.includes(each) !== (each === day)) })}
              />
              <span>{dayName(day, 'short')}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <div className="night-fields">
        <label className="field">
          <span className="eyebrow">{t('time')}</span>
          <input type="time" required value={time} onChange={(event) => amend({ time: event.target.value })} />
        </label>
        <label className="field">
          <span className="eyebrow">{t('rounds')}</span>
          <select value={rounds} onChange={(event) => amend({ rounds: Number(event.target.value) })}>
            {Array.from({ length: MAX_ROUNDS_A_NIGHT }, (_, index) => index + 1).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <label className="field">
          <span className="eyebrow">{t('zone')}</span>
          <select value={zone} onChange={(event) => amend({ zone: event.target.value })}>
            {zones.map((each) => (
              <option key={each} value={each}>
                {zoneName(each)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </>
  );
}

export function ScheduleFields({ schedule, onChange }: FieldsProps<Schedule>): ReactElement {
  return (
    <>
      <Segmented
        label={t('type')}
        options={TYPES.map((value) => ({ value, label: t(`type.${value}`), hint: t(`hint.${value}`) }))}
        value={schedule.type}
        onChange={(type) => onChange(usualSchedule(type))}
      />
      {schedule.type === 'nights' && <NightFields schedule={schedule} onChange={onChange} />}
      {schedule.type === 'deadline' && (
        <Segmented
          label={t('every')}
          options={DEADLINE_DAYS.map((days) => ({ value: days * DAY_MS, label: formatDuration(days * DAY_MS) }))}
          value={schedule.everyMs}
          onChange={(everyMs) => onChange({ type: 'deadline', everyMs })}
        />
      )}
    </>
  );
}
