import { area } from '../area.ts';

export const t = area('squads', {
  title: 'Squads',
  intro: 'Bring your own players to any match, cup or career. They wear your colours, and your club stays as it is.',
  saved: 'Your squads',
  'card.squad': '{count, plural, one {# player} other {# players}} · skill {skill, number, ::.0}',
  'card.pool': '{count, plural, one {# player} other {# players}} · draft pool',
  sources: 'What you can import',
  'source.mates.title': 'Your mates',
  'source.mates.text':
    'A list of names is enough. Add a position (GK, DF, MF or FW) and a skill from 1 to 10 if you like. Only five of you? We make up the numbers.',
  'source.manager.title': 'Football Manager',
  'source.manager.text':
    'Open a squad view that shows attributes, select every player and print it (Ctrl+P) as a web page or a text file.',
  'source.tables.title': 'EA FC and others',
  'source.tables.text':
    'Bring a table of ratings, such as a sofifa download, a Fantasy Premier League table or an ESMS roster. If it has many clubs, you pick yours.',
  'roster.skill': 'Skill',
  'roster.generated': 'Generated',
  'roster.correct': 'Correct {name}',
  all: 'All squads',
  summary:
    '{count, plural, one {# player} other {# players}}. The best 16 have an average skill of {skill, number, ::.0}.',
  isPool: 'A side has {most} at most, so this is a pool: choose it when you run a cup with a draft.',
  playComputer: 'Play the computer',
  challenge: 'Challenge a friend',
  export: 'Export {format}',
  delete: 'Delete',
  'delete.title': 'Delete this squad?',
  'delete.warning': '<b>{name}</b> will be gone for good. Matches and cups that it is already in go on.',
  'delete.confirm': 'Delete squad',
  'delete.cancel': 'Keep it',
  'missing.title': 'No such squad',
  'missing.text': 'It may have been deleted. Only whoever imported a squad can open it: to share one, export it.',
});
