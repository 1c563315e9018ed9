import { area } from '../area.ts';

export const t = area('share', {
  share: 'Share',
  'share.table': 'Share the table',
  'share.round': 'Share this round',
  'share.champion': 'Share the title',
  'share.signing': 'Share this signing',
  text: 'Text and link',
  'send.picture': 'Share picture',
  'send.text': 'Share link',
  'send.failed': 'This device could not share it. Copy or save it instead.',
  'copy.text': 'Copy text',
  'copy.picture': 'Copy picture',
  'copy.failed': 'The browser would not copy it. Save the picture instead.',
  copied: 'Copied',
  save: 'Save picture',
});
