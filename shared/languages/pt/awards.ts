import type { Translation } from '../area.ts';
import type { t } from '../en/awards.ts';

export default {
  'best-player.title': 'Craque da copa',
  'best-player.reason': 'Nota {rating, number, ::.0} em {played, plural, one {# partida} other {# partidas}}',
  'golden-boot.title': 'Chuteira de ouro',
  'golden-boot.reason': '{goals, plural, one {# gol} other {# gols}}',
  'playmaker.title': 'Garçom',
  'playmaker.reason': '{assists, plural, one {# assistência} other {# assistências}}',
  'golden-glove.title': 'Luva de ouro',
  'golden-glove.reason':
    '{cleanSheets, plural, =1 {# jogo} other {# jogos}} sem sofrer gol, {saves, plural, =1 {# defesa} other {# defesas}}',
  'fair-play.title': 'Fair play',
  'fair-play.reason':
    '{cardPoints, plural, =1 {# ponto} other {# pontos}} por cartões em {played, plural, one {# partida} other {# partidas}}',
} satisfies Translation<typeof t>;
