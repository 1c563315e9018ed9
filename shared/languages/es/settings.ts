import type { Translation } from '../area.ts';
import type { t } from '../en/settings.ts';

export default {
  title: 'Ajustes',
  save: 'Guardar',
  managedBy: 'Entrenador: {name}',
  language: 'Idioma',
  'language.failed': 'No se ha podido cargar ese idioma. Revisa tu conexión y recarga la página.',
  theme: 'Aspecto',
  'theme.auto': 'Automático',
  'theme.light': 'Claro',
  'theme.dark': 'Oscuro',
  sound: 'Sonido: el silbato y la grada',
  shortcuts: 'Atajos de teclado',
  account: 'Cuenta y contraseña',
  signIn: 'Iniciar sesión',
  'carry.start': 'Seguir en otro dispositivo',
  'carry.link': 'Tu enlace privado',
  'carry.share': 'Mi club de Dugout',
  'carry.warning':
    'No lo compartas: quien lo abra ocupará tu lugar. Sirve una sola vez y caduca en {minutes, plural, one {# minuto} other {# minutos}}.',
  app: 'App y notificaciones',
} satisfies Translation<typeof t>;
