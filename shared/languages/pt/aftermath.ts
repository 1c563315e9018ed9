import type { Translation } from '../area.ts';
import type { t } from '../en/aftermath.ts';

export default {
  rematch: 'Revanche',
  accept: 'Aceitar a revanche',
  withdraw: 'Retirar o convite',
  goToRematch: 'Ir para a revanche',
  theyOffer: 'O adversário quer revanche.',
  waiting: 'Revanche proposta. Esperando a resposta…',
  theyLeft: 'O adversário saiu. Seu convite vale enquanto você ficar nesta página.',
  backToCup: 'Voltar à copa',
  play: 'Jogar uma partida',
  replay: 'Ver o replay',
  club: 'Seu clube',
  backToLeague: 'Voltar à liga',
} satisfies Translation<typeof t>;
