import { area } from '../area.ts';

export const t = area('settings', {
  title: 'Settings',
  save: 'Save',
  managedBy: 'Managed by {name}',
  language: 'Language',
  'language.failed': 'That language could not be loaded. Check your connection and reload the page.',
  theme: 'Look',
  'theme.auto': 'Like my device',
  'theme.light': 'Light',
  'theme.dark': 'Dark',
  sound: 'Sound: the whistle and the crowd',
  shortcuts: 'Keyboard shortcuts',
  account: 'Account and password',
  signIn: 'Sign in',
  'carry.start': 'Continue on another device',
  'carry.link': 'Your private link',
  'carry.share': 'My Dugout club',
  'carry.warning':
    'Keep it to yourself: whoever opens it takes your place. It works once, within {minutes, plural, one {# minute} other {# minutes}}.',
  app: 'App and notifications',
});
