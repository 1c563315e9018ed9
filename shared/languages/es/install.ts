import type { Translation } from '../area.ts';
import type { t } from '../en/install.ts';

export default {
  title: 'La app',
  install: 'Instalar Dugout',
  'how.menu':
    'Para que Dugout tenga su propio icono, busca «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador. No todos lo tienen.',
  'how.insecure':
    'Para instalarla hace falta HTTPS. Aun así, el menú del navegador puede poner un acceso directo en tu pantalla de inicio.',
  'how.iphone': 'Toca el botón <b>Compartir</b> del navegador y luego <b>Añadir a pantalla de inicio</b>.',
  keepsClub: 'Tu club va contigo. Si en un iPhone antiguo se abre sin club, te explica cómo llevar el tuyo.',
  link: 'Pega un enlace de Dugout',
  'link.open': 'Abrir',
  'link.foreign': 'Ese enlace no es de este juego. Sus enlaces empiezan por {address}.',
  'bring.title': '¿Ya tienes un club en tu navegador?',
  'bring.text':
    'Abre allí Ajustes, elige <b>Seguir en otro dispositivo</b> y copia el enlace. Si tienes contraseña, basta con <link>iniciar sesión</link>.',
} satisfies Translation<typeof t>;
