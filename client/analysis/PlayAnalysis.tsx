import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { indexOfSide, SIDES, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/analysis.ts';
import { currentLanguage } from '../../shared/languages/language.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { SidePicker } from '../broadcast/SidePicker.tsx';
import { useMedia } from '../hooks/sampled.ts';
import { createStore, useStore } from '../hooks/store.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Loading, Problem } from '../ui/States.tsx';
import { SpellComparison } from './SpellComparison.tsx';
import { SpellPicker } from './SpellPicker.tsx';
import { chosenSpell, type SpellChoice, spellOptionsOf, WHOLE_MATCH } from './spell-options.ts';
import { MAPS, type MapKind, TeamAnalysis } from './TeamAnalysis.tsx';
import { useFigures } from './use-figures.ts';
import './analysis.css';

// These outlive the panel, so that a look at the tactics board loses neither.
const chosenMap = createStore<MapKind>('passes');
const lastChoice = createStore<{ page: string; choice: SpellChoice } | null>(null);

interface PlayAnalysisProps {
  /** As far as it has been shown. Nothing else of the match is known here. */
  report: Report;
  viewer: Side;
  /** It has the page's width, and not a panel's. */
  wide?: boolean;
}

/** Passing, duels and positions, for a spell that the viewer picks. */
export function PlayAnalysis({ report, viewer, wide = false }: PlayAnalysisProps): ReactElement {
  const [page] = useLocation();
  const last = useStore(lastChoice);
  const map = useStore(chosenMap);
  const [side, setSide] = useState(viewer);
  const both = useMedia('(width >= 40rem)') && wide;
  // A side panel is too low for an upright map, and a phone too narrow for any other.
  const upright = !useMedia(wide ? '(width >= 62rem)' : '(width >= 56rem)');
  const options = spellOptionsOf(report);
  const spell = chosenSpell(last?.page === page ? last.choice : WHOLE_MATCH, options);
  const { figures, stale, retry } = useFigures(report, spell);
  const language = currentLanguage();

  // Drawn again when an answer comes, and not at each touch of the ball or move of a handle.
  const results = useMemo(
    () =>
      figures && (
        <>
          {both && <SpellComparison clubs={report.teams} figures={figures} />}
          <Segmented
            label={t('map')}
            hideLabel
            options={MAPS.map((value) => ({ value, label: t(`map.${value}`) }))}
            value={map}
            onChange={chosenMap.set}
          />
          {!both && <SidePicker clubs={report.teams} value={side} onChange={setSide} />}
          <div className="team-analyses">
            {(both ? SIDES : [side]).map((each) => (
              <TeamAnalysis
                key={each}
                side={each}
                team={report.teams[indexOfSide(each)]}
                figures={figures[indexOfSide(each)]}
                map={map}
                upright={upright}
                alone={!both}
              >
                {!both && <SpellComparison clubs={report.teams} figures={figures} />}
              </TeamAnalysis>
            ))}
          </div>
        </>
      ),
    [figures, map, side, both, upright, language],
  );

  if (!report.teams[0].shapes) return <p className="soft">{t('noPlay')}</p>;
  return (
    <div className="stack play-analysis" aria-busy={stale && !retry}>
      <SpellPicker
        record={report}
        options={options}
        spell={spell}
        onChoose={(choice) => lastChoice.set({ page, choice })}
      />
      {retry ? (
        <>
          <Problem>{t('failed')}</Problem>
          <Button onClick={retry}>{t('retry')}</Button>
        </>
      ) : (
        (results ?? <Loading>{t('working')}</Loading>)
      )}
    </div>
  );
}
