import type { Translation } from '../area.ts';
import type { t } from '../en/called-off.ts';

export default {
  title: 'Partido cancelado',
  declined: 'Reto rechazado',
  searchOver: 'Búsqueda terminada',
  moving: 'Te llevamos con tu rival…',
  again: 'Buscar otro rival',
} satisfies Translation<typeof t>;
