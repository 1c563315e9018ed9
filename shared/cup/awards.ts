import type { z } from 'zod';
import type { cupAwardSchema, scorerSchema } from '../protocol/cup-view.ts';
import { awardWords } from './award-words.ts';
import type { CupFixture } from './fixture.ts';
import type { Form, PlayerForm } from './form.ts';
import { tally } from './table.ts';

const SCORERS_LISTED = 10;

export type Scorer = z.infer<typeof scorerSchema>;

export type CupAward = z.infer<typeof cupAwardSchema>;

type Contender = PlayerForm & Pick<Scorer, 'entrant'>;

function contendersIn(forms: ReadonlyMap<string, Form>): Contender[] {
  return [...forms].flatMap(([entrant, form]) => form.map((figures) => ({ entrant, ...figures })));
}

function byGoals(a: Contender, b: Contender): number {
  return b.goals - a.goals || b.assists - a.assists || a.played - b.played || b.ratingSum - a.ratingSum;
}

/** `forms` is by entrant. Level on goals, more assists come first, then fewer matches. */
export function topScorersOf(forms: ReadonlyMap<string, Form>): Scorer[] {
  return contendersIn(forms)
    .filter(({ goals }) => goals > 0)
    .sort(byGoals)
    .slice(0, SCORERS_LISTED)
    .map(({ entrant, id: player, name, goals, assists, played, scoredIn }) => ({
      entrant,
      player,
      name,
      goals,
      assists,
      played,
      ...(scoredIn && { scoredIn }),
    }));
}

function worded(award: Omit<CupAward, 'title' | 'reason'>): CupAward {
  return { ...award, ...awardWords(award) };
}

/** An award that nobody has earned is left out. One good afternoon does not win an average. */
export function awardsOf(forms: ReadonlyMap<string, Form>, fixtures: readonly CupFixture[]): CupAward[] {
  const players = contendersIn(forms);
  const clubs = [...tally([...forms.keys()], fixtures).values()];
  const enough = Math.max(...clubs.map(({ played }) => played)) / 2;
  const mean = ({ ratingSum, played }: Contender): number => ratingSum / played;
  const award = (
    id: CupAward['id'],
    eligible: (player: Contender) => boolean,
    order: (a: Contender, b: Contender) => number,
    figuresOf: (player: Contender) => CupAward['figures'],
  ): CupAward[] => {
    const [best] = players.filter(eligible).sort(order);
    return best ? [worded({ id, entrant: best.entrant, player: best.name, figures: figuresOf(best) })] : [];
  };
  const [fairest] = clubs
    .filter(({ played }) => played > enough)
    .sort((a, b) => a.cardPoints / a.played - b.cardPoints / b.played || b.played - a.played);
  return [
    ...award(
      'best-player',
      ({ played }) => played > enough,
      (a, b) => mean(b) - mean(a),
      (best) => ({ rating: Number(mean(best).toFixed(1)), played: best.played }),
    ),
    ...award(
      'golden-boot',
      ({ goals }) => goals > 0,
      byGoals,
      ({ goals }) => ({ goals }),
    ),
    ...award(
      'playmaker',
      ({ assists }) => assists > 0,
      (a, b) => b.assists - a.assists || byGoals(a, b),
      ({ assists }) => ({ assists }),
    ),
    ...award(
      'golden-glove',
      ({ line, cleanSheets, saves }) => line === 'GK' && cleanSheets + saves > 0,
      (a, b) => b.cleanSheets - a.cleanSheets || b.saves - a.saves,
      ({ cleanSheets, saves }) => ({ cleanSheets, saves }),
    ),
    worded({
      id: 'fair-play',
      entrant: fairest.entrant,
      player: null,
      figures: { cardPoints: fairest.cardPoints, played: fairest.played },
    }),
  ];
}
