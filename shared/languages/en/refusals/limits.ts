import { area } from '../../area.ts';

export const t = area('refusals/limits', {
  'rate-limited.requests': 'Too many requests from this address. Try again in {seconds, number} s.',
  'rate-limited.signIns': 'Too many new guests and sign-ins from this address. Try again in {seconds, number} s.',
  'rate-limited.newMatchesByAddress': 'Too many new matches from this address. Try again in {seconds, number} s.',
  'rate-limited.newMatches': 'Too many new matches. Try again in {seconds, number} s.',
  'rate-limited.challenges': 'You have challenged this manager too often. Try again in an hour.',
  'rate-limited.newCupsByAddress': 'Too many new cups from this address. Try again in {seconds, number} s.',
  'rate-limited.newCups': 'Too many new cups. Try again in {seconds, number} s.',
  'rate-limited.commands': 'Too many commands. Try again in {seconds, number} s.',
  'rate-limited.edits': 'Too many changes to your profile. Try again in {seconds, number} s.',
  'rate-limited.deals': 'Too many dealings at your club. Try again in {seconds, number} s.',
  'rate-limited.passwords': 'Too many tries at a password. Try again in {seconds, number} s.',
  'rate-limited.passcodes': 'Too many wrong passcodes from this address. Try again in {seconds, number} s.',
  'rate-limited.exports': 'Too many exports. Try again in {seconds, number} s.',
  'rate-limited.squadFiles': 'Too many squad files. Try again in {seconds, number} s.',
  'rate-limited.squadFilesByAddress': 'Too many squad files from this address. Try again in {seconds, number} s.',
  'rate-limited.pictures': 'Too many new pictures from this address. Try again in {seconds, number} s.',
  'rate-limited.picturesWaiting': 'Too many pictures are waiting to be drawn. Try again in {seconds, number} s.',
  'rate-limited.chat': 'Too many chat messages. Try again in {seconds, number} s.',
  'rate-limited.chatByAddress': 'Too many chat messages from this address. Try again in {seconds, number} s.',
  'rate-limited.reactions': 'Too many reactions. Try again in {seconds, number} s.',
  'rate-limited.reactionsInRoom': 'Too many reactions in this match. Try again in {seconds, number} s.',
  'rate-limited.stories': 'Too many requests for the story. Try again in {seconds, number} s.',
  'rate-limited.connections': 'Too many open connections from this address. Try again in {seconds, number} s.',
  'rate-limited.uploads': 'Too many large files at once. Try again in {seconds, number} s.',
  'rate-limited.storage':
    'That is more than one manager may store in a day. Try again in {hours, plural, one {# hour} other {# hours}}.',
  'rate-limited.storageByAddress':
    'That is more than this address may store in a day. Try again in {hours, plural, one {# hour} other {# hours}}.',
  'rate-limited.commandBytes':
    'You have sent a day’s worth of commands. Try again in {hours, plural, one {# hour} other {# hours}}.',
  'rate-limited.commandBytesByAddress':
    'This address has sent a day’s worth of commands. Try again in {hours, plural, one {# hour} other {# hours}}.',
  'too-many-running.manager':
    'You can have {most, number} matches going at once, and a cup counts one for every two clubs. Finish a match or cancel a cup first.',
  'too-many-running.address':
    'This address can have {most, number} matches going at once, and a cup counts one for every two clubs. Wait for some to end.',
});
