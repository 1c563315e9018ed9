import { area } from '../area.ts';

export const t = area('notifications', {
  title: 'Notifications',
  off: 'Hear of a kick-off, a challenge or an offer while Dugout is closed.',
  on: 'This device tells you of:',
  turnOn: 'Turn notifications on',
  turnOff: 'Turn them all off',
  notAllowed: 'The browser’s question was closed, so they are still off.',
  noService:
    'This browser could not reach its push service. It may be switched off in the browser’s settings, or in a private window.',
  'kind.kick-off': 'A kick-off that is near',
  'kind.ready': 'An opponent who is ready',
  'kind.challenge': 'A challenge',
  'kind.offer': 'An offer of a trade, or of a time to play',
  'kind.bids': 'Bids opened, if you had a part in them',
  'kind.result': 'A match that you missed, without its score',
  'obstacle.insecure':
    'Browsers allow notifications only over HTTPS, and this address is plain HTTP. The server’s host can change that.',
  'obstacle.not-installed':
    'An iPhone or iPad gives notifications only to an app on the Home Screen. Add Dugout there, open it, and turn them on in its Settings.',
  'obstacle.unsupported':
    'This browser has no push notifications. A chat app’s own browser and a private window often have none.',
  'obstacle.denied':
    'Notifications are blocked for Dugout. Allow them in the browser’s settings for this site, or in the device’s for this app, and come back here.',
  'calendar.title': 'Or use your calendar',
  'calendar.text': 'It can remind you of each league fixture that has a time, on any device.',
  'calendar.none': 'Once you are in a league, its fixtures can go in your calendar.',
});
