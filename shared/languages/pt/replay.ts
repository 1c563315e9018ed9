import type { Translation } from '../area.ts';
import type { t } from '../en/replay.ts';

export default {
  title: 'Replay',
  loading: 'Voltando a fita…',
  report: 'Resumo',
  play: 'Reproduzir',
  pause: 'Pausar',
  previousGoal: 'Gol anterior',
  nextGoal: 'Próximo gol',
  highlights: 'Melhores momentos',
  nextChance: 'Próxima chance',
  toEnd: 'Pular para o resultado',
  home: 'Início',
  speed: 'Velocidade',
  time: 'Tempo de jogo',
  goals: 'Gols',
  jump: 'Ir para um gol',
  'key.space': 'Espaço',
  'key.toggle': 'Reproduzir ou pausar',
  'key.step': 'Voltar ou avançar um minuto',
  'share.title': 'Compartilhar o replay',
  'share.link': 'Link do replay',
  'share.fromHere': 'Começar neste momento',
} satisfies Translation<typeof t>;
