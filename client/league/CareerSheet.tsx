import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/league-career.ts';
import type { AiLevel } from '../../shared/protocol/choices.ts';
import { LEVEL_CHOICES, USUAL_PACE_MS } from '../fixtures/terms.ts';
import { NameField } from '../shell/NameField.tsx';
import { SquadPicker } from '../squads/SquadPicker.tsx';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Problem } from '../ui/States.tsx';
import { useCreateLeague } from './use-create.ts';

const SHAPES = {
  short: { size: 6, divisions: 1 },
  usual: { size: 10, divisions: 2 },
  long: { size: 20, divisions: 3 },
};

/** A league for one person, started at once. */
export function CareerSheet({ onClose }: { onClose: () => void }): ReactElement {
  const { busy, problem, create } = useCreateLeague();
  const [shape, setShape] = useState<keyof typeof SHAPES>('usual');
  const [level, setLevel] = useState<AiLevel>('normal');
  const [squadId, setSquadId] = useState<string>();
  return (
    <Sheet title={t('title')} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          create(event.currentTarget, {
            ...SHAPES[shape],
            name: t('name'),
            schedule: { type: 'ready' },
            paceMs: USUAL_PACE_MS,
            level,
            squads: squadId ? 'brought' : 'generated',
            squadId,
            cup: true,
            start: true,
          });
        }}
      >
        <p>{t('lead')}</p>
        <NameField />
        <SquadPicker purpose="career" value={squadId} onChange={setSquadId} />
        <Segmented
          label={t('shape')}
          options={(['short', 'usual', 'long'] as const).map((value) => ({
            value,
            label: t(`shape.${value}`),
            hint: t('shapeHint', SHAPES[value]),
          }))}
          value={shape}
          onChange={setShape}
        />
        <Segmented label={t('level')} options={LEVEL_CHOICES} value={level} onChange={setLevel} />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" size="large" disabled={busy}>
          {t('submit')}
        </Button>
      </form>
    </Sheet>
  );
}
