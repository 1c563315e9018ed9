import { type ReactNode, useMemo } from 'react';
import { currentLanguage } from '../../shared/languages/language.ts';

/** A part of a page that is drawn again only when one of its inputs or the language changes. */
export function useDrawn(draw: () => ReactNode, inputs: readonly unknown[]): ReactNode {
  return useMemo(draw, [...inputs, currentLanguage()]);
}
