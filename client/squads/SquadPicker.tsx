import { type ReactElement, useCallback, useId } from 'react';
import { t } from '../../shared/languages/en/squad-picker.ts';
import { useLoaded } from '../hooks/requests.ts';
import { useStore } from '../hooks/store.ts';
import { dugout, token } from '../shell/guest.ts';
import { isPool, useSavedSquads } from './saved.ts';

interface SquadPickerProps {
  /** A `squadId`. Undefined for the club's own players, or for a generated squad or pool. */
  value: string | undefined;
  onChange: (id: string | undefined) => void;
  purpose?: 'match' | 'career' | 'pool';
}

/** Shows nothing to someone who has no imported squad or league club that would do. */
export function SquadPicker({ value, onChange, purpose = 'match' }: SquadPickerProps): ReactElement | null {
  const field = useId();
  const guest = useStore(token);
  const offered = useSavedSquads().data?.filter((card) => purpose === 'pool' || !isPool(card)) ?? [];
  const loadLeagues = useCallback(
    async () => (guest && purpose === 'match' ? (await dugout.call('GET /api/me/leagues')).leagues : []),
    [guest, purpose],
  );
  const leagues = useLoaded(loadLeagues).data?.filter(({ division }) => division !== null) ?? [];
  if (offered.length + leagues.length === 0) return null;
  return (
    <div className="field">
      <label className="eyebrow" htmlFor={field}>
        {t(`${purpose}.label`)}
      </label>
      <select id={field} value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">{t(`${purpose}.none`)}</option>
        {offered.map(({ id, name, size }) => (
          <option key={id} value={id}>
            {t('option', { name, count: size })}
          </option>
        ))}
        {leagues.map(({ id, name }) => (
          <option key={id} value={`league-${id}`}>
            {t('league', { name })}
          </option>
        ))}
      </select>
    </div>
  );
}
