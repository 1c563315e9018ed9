import { area } from '../../area.ts';

export const t = area('refusals/accounts', {
  playing: 'You have a match under way. Finish or concede it first.',
  'username-taken': 'Someone else has that username. Choose another.',
  'already-claimed': 'This account is already claimed, as {username}.',
  'bad-login': 'That username and password do not match.',
  'not-claimed': 'Choose a username and password first: a guest has no other way back in.',
  'bad-password': 'That is not your password.',
  'bad-code': 'This link has been used or has expired. Make a new one in your other browser.',
  'bad-token': 'You have been signed out. Sign in again to go on.',
  'bad-origin.host':
    'This server does not answer to the name {name}. Its host can add that name to DUGOUT_HOSTS, or set DUGOUT_PUBLIC_URL to the game’s address.',
  'passcode.changed': 'The passcode has changed. Reload the page to enter the new one.',
  'invalid.push-service':
    'This browser’s push service is not one that the server sends to. Those of Chrome, Firefox, Safari and Edge are.',
  'invalid.push-key': 'The subscription’s key is not a P-256 public key.',
});
