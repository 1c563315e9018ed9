import { area } from '../area.ts';

export const t = area('finding', {
  send: 'Send the challenge',
  link: 'Link for your opponent',
  taunt: 'Think you can outmanage me?',
  firstToAccept: 'The first person to accept it plays you. Pick your team while you wait.',
  sent: 'Challenge sent',
  sentTo: 'It is on {name}’s home page. Pick your team while you wait, or send them the link too.',
  spectators: 'Invite spectators',
  watchLink: 'Link for watching',
  watchMessage: 'Watch this match live',
  quick: 'Quick match',
  looking: 'Looking for an opponent…',
  next: 'You will play the next person who asks for a quick match.',
  nobody: 'Nobody else is looking just now. Keep waiting, or take on the computer.',
  online:
    '{count, plural, =0 {No other manager is online.} one {# other manager is online.} other {# other managers are online.}}',
  computerInstead: 'Play the computer instead',
});
