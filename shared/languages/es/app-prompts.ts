import type { Translation } from '../area.ts';
import type { t } from '../en/app-prompts.ts';

export default {
  'why.fixture': 'Recibe un aviso antes de cada partido.',
  'why.calendar': 'No te pierdas ningún partido: tu dispositivo puede recordártelos.',
  'why.others': 'Entérate cuando te toque o alguien te haga una oferta.',
  'why.opponent': 'No hace falta esperar aquí: entérate cuando tu rival esté a punto.',
  'why.visit': 'Ten tu club a un toque, con Dugout como app.',
  'action.notify': 'Avísame',
  'action.install': 'Instalar',
  dismiss: 'No, gracias',
  done: 'Notificaciones activadas. Elige cuáles en Ajustes.',
} satisfies Translation<typeof t>;
