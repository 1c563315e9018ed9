import type { Translation } from '../area.ts';
import type { t } from '../en/season-review.ts';

export default {
  promoted: 'Acesso',
  relegated: 'Rebaixados',
  retirements: 'Aposentadorias',
  retired:
    '{club}, aos {age, number}, após {played, plural, =1 {# jogo} other {# jogos}} e {goals, plural, =1 {# gol} other {# gols}} nesta liga',
  intake: 'A nova safra',
  'intake.free': 'Os jovens livres mais promissores.',
  bestPlayer: 'Craque da temporada',
  'squad.rose': 'Seus jogadores que mais evoluíram',
  'squad.fell': 'Seus jogadores em queda',
  'retirements.all': 'Ver todas ({count, number})',
} satisfies Translation<typeof t>;
