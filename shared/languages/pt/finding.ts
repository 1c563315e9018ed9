import type { Translation } from '../area.ts';
import type { t } from '../en/finding.ts';

export default {
  send: 'Mande o desafio',
  link: 'Link para o adversário',
  taunt: 'Acha que me vence na tática?',
  firstToAccept: 'Quem aceitar primeiro joga com você. Escale o time enquanto espera.',
  sent: 'Desafio enviado',
  sentTo: '{name} vai vê-lo na página inicial. Escale o time enquanto espera, ou mande também o link.',
  spectators: 'Convidar espectadores',
  watchLink: 'Link para assistir',
  watchMessage: 'Assista a esta partida ao vivo',
  quick: 'Partida rápida',
  looking: 'Procurando adversário…',
  next: 'Você vai jogar com a próxima pessoa que pedir uma partida rápida.',
  nobody: 'Ninguém mais está procurando agora. Continue esperando ou encare o computador.',
  online:
    '{count, plural, =0 {Não há outros técnicos online.} one {Há mais # técnico online.} other {Há mais # técnicos online.}}',
  computerInstead: 'Jogar contra o computador',
} satisfies Translation<typeof t>;
