import { useState } from 'react';
import { useFullScreen } from '../hooks/full-screen.ts';
import { useMedia } from '../hooks/sampled.ts';

export type Panel = 'match' | 'tactics' | 'stats' | 'players' | 'chat';

/** What the match screen shows where. */
export interface Arrangement {
  /** A phone has one column. The panels get a second, and the commentary a third where the pitch has no use for it. */
  columns: 1 | 2 | 3;
  panel: Panel;
  setPanel: (panel: Panel) => void;
  /** In full screen, the panel `match` is the pitch alone. */
  full: boolean;
  setFull: (full: boolean) => void;
}

/** `managing`: the viewer has a tactics board, which a laptop opens first. */
export function useArrangement(managing: boolean): Arrangement {
  const [full, setFullScreen] = useFullScreen();
  const [inPage, setInPage] = useState<Panel | null>(null);
  const [inFull, setInFull] = useState<Panel>('match');
  const [chosen, setPanel] = full ? [inFull, setInFull] : [inPage, setInPage];
  const roomy = useMedia('(width >= 56rem)');
  const laptop = useMedia('(width >= 78rem)');
  const spareWidth = useMedia('(width >= 100rem) and (aspect-ratio >= 1.95)');
  const columns = spareWidth && !full ? 3 : roomy ? 2 : 1;
  const first = columns < 3 ? 'match' : managing ? 'tactics' : 'stats';
  const wanted = chosen ?? (managing && laptop ? 'tactics' : first);
  const offered = wanted !== 'match' && (wanted !== 'tactics' || managing);

  function setFull(next: boolean): void {
    setFullScreen(next);
    setInFull('match');
  }
  return { columns, panel: offered ? wanted : first, setPanel, full, setFull };
}
