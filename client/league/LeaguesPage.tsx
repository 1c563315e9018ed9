import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/league-form.ts';
import { useTitle } from '../hooks/title.ts';
import { Button } from '../ui/Button.tsx';
import { CareerSheet } from './CareerSheet.tsx';
import { LeagueForm } from './LeagueForm.tsx';
import { MyLeagues } from './MyLeagues.tsx';

export function LeaguesPage(): ReactElement {
  const [alone, setAlone] = useState(false);
  useTitle(t('title'));
  return (
    <div className="page">
      <h1 className="visually-hidden">{t('title')}</h1>
      <MyLeagues />
      <div className="row spread">
        <div>
          <h1>{t('heading')}</h1>
          <p className="soft">{t('lead')}</p>
        </div>
        <Button icon={Play} aria-haspopup="dialog" onClick={() => setAlone(true)}>
          {t('career')}
        </Button>
      </div>
      <LeagueForm />
      {alone && <CareerSheet onClose={() => setAlone(false)} />}
    </div>
  );
}
