import type { StyleId } from '../engine/computer/styles.ts';
import { t } from '../languages/en/styles.ts';
import { currentLanguage, type Language } from '../languages/language.ts';

export function wordStyle(id: StyleId, language: Language = currentLanguage()): { name: string; description: string } {
  const say = t.in(language);
  return { name: say(`${id}.name`), description: say(`${id}.description`) };
}
