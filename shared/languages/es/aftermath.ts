import type { Translation } from '../area.ts';
import type { t } from '../en/aftermath.ts';

export default {
  rematch: 'Revancha',
  accept: 'Aceptar la revancha',
  withdraw: 'Retirar la oferta',
  goToRematch: 'Ir a la revancha',
  theyOffer: 'Tu rival quiere la revancha.',
  waiting: 'Revancha ofrecida. Esperando su respuesta…',
  theyLeft: 'Tu rival se ha ido. Tu oferta vale mientras sigas en esta página.',
  backToCup: 'Volver a la copa',
  play: 'Jugar un partido',
  replay: 'Ver la repetición',
  club: 'Tu club',
  backToLeague: 'Volver a la liga',
} satisfies Translation<typeof t>;
