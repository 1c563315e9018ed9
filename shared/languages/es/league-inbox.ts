import type { Translation } from '../area.ts';
import type { t } from '../en/league-inbox.ts';

export default {
  title: 'Avisos del mercado',
  dismiss: 'Entendido',
  count: '{count, plural, one {# asunto pendiente} other {# asuntos pendientes}}',
  offer: '{name} te propone un traspaso',
  vote: 'Un traspaso necesita tu aprobación',
  'notice.accepted': '{name} aceptó tu propuesta ({players}).',
  'notice.declined': '{name} rechazó tu propuesta ({players}).',
  'notice.withdrawn': '{name} retiró su propuesta ({players}).',
  'notice.lapsed': 'Venció el plazo de tu traspaso con {name} ({players}).',
  'notice.off': 'Tu traspaso con {name} ya no pudo hacerse ({players}). No costó nada.',
  'notice.made': 'Tu traspaso con {name} está hecho ({players}).',
  'notice.sold': 'Has vendido a {players} a {name}.',
  'notice.bid-dropped': '{name} ya no vende a {players} por lo que ofreciste. Tu oferta se anula, sin coste.',
  'notice.retired':
    '{players} {count, plural, one {se ha retirado y deja} other {se han retirado y dejan}} tu plantilla.',
  'notice.contract-ended': '{players} {count, plural, one {se ha ido} other {se han ido}} al acabar contrato.',
} satisfies Translation<typeof t>;
