import type { Translation } from '../area.ts';
import type { t } from '../en/squads.ts';

export default {
  title: 'Elencos',
  intro:
    'Leve seus próprios jogadores a qualquer partida, copa ou carreira. Eles vestem suas cores e seu clube não muda.',
  saved: 'Seus elencos',
  'card.squad': '{count, plural, one {# jogador} other {# jogadores}} · nível {skill, number, ::.0}',
  'card.pool': '{count, plural, one {# jogador} other {# jogadores}} · lista de draft',
  sources: 'O que você pode importar',
  'source.mates.title': 'Sua turma',
  'source.mates.text':
    'Basta uma lista de nomes. Se quiser, inclua uma posição (GOL, DEF, MEI ou ATA) e um nível de 1 a 10. São só cinco? A gente completa o time.',
  'source.manager.title': 'Football Manager',
  'source.manager.text':
    'Abra uma visão do elenco com atributos, selecione todos os jogadores e imprima (Ctrl+P) como página da web ou arquivo de texto.',
  'source.tables.title': 'EA FC e outros',
  'source.tables.text':
    'Traga uma tabela de notas, como um download do sofifa, uma tabela do Fantasy Premier League ou um elenco do ESMS. Se houver vários clubes, você escolhe o seu.',
  'roster.skill': 'Nível',
  'roster.generated': 'Gerado',
  'roster.correct': 'Corrigir {name}',
  all: 'Todos os elencos',
  summary:
    '{count, plural, one {# jogador} other {# jogadores}}. Os 16 melhores têm nível médio de {skill, number, ::.0}.',
  isPool: 'Um time tem no máximo {most}, então esta é uma lista de draft: escolha-a ao organizar uma copa com draft.',
  playComputer: 'Jogar contra o computador',
  challenge: 'Desafiar um amigo',
  export: 'Exportar {format}',
  delete: 'Excluir',
  'delete.title': 'Excluir este elenco?',
  'delete.warning': '<b>{name}</b> será apagado para sempre. As partidas e copas em que já está continuam.',
  'delete.confirm': 'Excluir elenco',
  'delete.cancel': 'Manter',
  'missing.title': 'Esse elenco não existe',
  'missing.text': 'Ele pode ter sido excluído. Só quem importou um elenco pode abri-lo: para compartilhar, exporte.',
} satisfies Translation<typeof t>;
