import type { Translation } from '../area.ts';
import type { t } from '../en/called-off.ts';

export default {
  title: 'Partida cancelada',
  declined: 'Desafio recusado',
  searchOver: 'Busca encerrada',
  moving: 'Levando você até o adversário…',
  again: 'Procurar outro adversário',
} satisfies Translation<typeof t>;
