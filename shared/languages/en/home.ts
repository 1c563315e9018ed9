import { area } from '../area.ts';

export const t = area('home', {
  title: 'Live football management',
  headline: 'Outthink your mates. <em>Live.</em>',
  pitch: 'Two managers, one match, six minutes. Pick your team, read the game and change it as it happens.',
  playComputer: 'Play the computer',
  challenge: 'Challenge a friend',
  quick: 'Quick match',
  cup: 'Run a cup',
  newHere:
    'New here? <easy>Start on easy</easy>. Want a test? <hard>Play on hard</hard> or <own>set your own terms</own>.',
  otherLevels: 'The computer also plays <easy>on easy</easy>, <hard>on hard</hard> or <own>on your terms</own>.',
  steps: 'How it works',
  'step.link': 'Send a link',
  'step.read': 'Read the game',
  'step.change': 'Change it',
  'stepText.link': 'Your friend opens it on any phone or laptop. Nobody signs up, and you each get a club.',
  'stepText.read': 'Watch every move live. Your assistant tells you where it is being won and lost.',
  'stepText.change': 'Switch shape, press higher or bring on fresh legs, while they try to do the same to you.',
  live: 'Live now',
  retrying: '{problem} Trying again…',
  looking: 'Looking for matches…',
  noneLive: 'No public match is on',
  noneLiveText: 'Quick matches and listed challenges appear here for anyone to watch.',
  league: 'Start a league',
  career: 'Solo career',
});
