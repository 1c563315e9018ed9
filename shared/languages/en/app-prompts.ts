import { area } from '../area.ts';

export const t = area('app-prompts', {
  'why.fixture': 'Get a reminder before each kick-off.',
  'why.calendar': 'Don’t miss a kick-off: your own device can remind you.',
  'why.others': 'Hear when it is your turn, or someone makes you an offer.',
  'why.opponent': 'No need to wait here: hear when your opponent is ready.',
  'why.visit': 'Keep your club one tap away, with Dugout as an app.',
  'action.notify': 'Remind me',
  'action.install': 'Install',
  dismiss: 'No, thanks',
  done: 'Notifications are on. Choose which in Settings.',
});
