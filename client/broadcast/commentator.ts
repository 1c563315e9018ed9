import { currentLanguage } from '../../shared/languages/language.ts';
import { usePreload } from '../hooks/preload.ts';
import { createStore, useStore } from '../hooks/store.ts';
import { loadMessages } from '../languages/loading.ts';

export type Commentator = typeof import('../../shared/view/commentary/commentate.ts');

const commentator = createStore<Commentator | null>(null);

/** Whether the latest try to fetch it failed. */
export const commentaryFailed = createStore(false);

async function load(): Promise<void> {
  try {
    const loaded = await import('../../shared/view/commentary/commentate.ts');
    await loadMessages(currentLanguage());
    commentator.set(loaded);
  } finally {
    commentaryFailed.set(commentator.get() === null);
  }
}

/** The commentary's code and words are fetched just after the first screen. Null until they have arrived. */
export function useCommentator(): Commentator | null {
  usePreload(load);
  return useStore(commentator);
}
