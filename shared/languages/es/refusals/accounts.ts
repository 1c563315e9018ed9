import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/accounts.ts';

export default {
  playing: 'Tienes un partido en juego. Termínalo o ríndete primero.',
  'username-taken': 'Ese nombre de usuario ya lo tiene otra persona. Elige otro.',
  'already-claimed': 'Esta cuenta ya está registrada como {username}.',
  'bad-login': 'El usuario y la contraseña no coinciden.',
  'not-claimed': 'Elige primero un usuario y una contraseña: un invitado no tiene otra forma de volver a entrar.',
  'bad-password': 'Esa no es tu contraseña.',
  'bad-code': 'Este enlace ya se usó o ha caducado. Crea otro en tu otro navegador.',
  'bad-token': 'Se ha cerrado tu sesión. Vuelve a iniciarla para continuar.',
  'bad-origin.host':
    'Este servidor no responde al nombre {name}. Su anfitrión puede añadir ese nombre a DUGOUT_HOSTS, o poner la dirección del juego en DUGOUT_PUBLIC_URL.',
  'passcode.changed': 'El código de acceso ha cambiado. Recarga la página para poner el nuevo.',
  'invalid.push-service':
    'El servidor no envía al servicio de notificaciones de este navegador. Sí a los de Chrome, Firefox, Safari y Edge.',
  'invalid.push-key': 'La clave de la suscripción no es una clave pública P-256.',
} satisfies Translation<typeof t>;
