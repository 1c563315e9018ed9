import { area } from '../area.ts';

export const t = area('install', {
  title: 'The app',
  install: 'Install Dugout',
  'how.menu':
    'To give Dugout its own icon, look for “Install” or “Add to Home screen” in the browser’s menu. Not every browser has it.',
  'how.insecure': 'Installing needs HTTPS. The browser’s menu can still put a shortcut on your home screen.',
  'how.iphone': 'Tap the browser’s <b>Share</b> button, and then <b>Add to Home Screen</b>.',
  keepsClub: 'Your club comes with it. If an older iPhone opens it with no club, it shows you how to bring yours.',
  link: 'Paste a Dugout link',
  'link.open': 'Open',
  'link.foreign': 'That is not a link to this game. Its links start with {address}.',
  'bring.title': 'Already have a club in your browser?',
  'bring.text':
    'Open Settings there, choose <b>Continue on another device</b>, and copy the link. If you have a password, just <link>sign in</link>.',
});
