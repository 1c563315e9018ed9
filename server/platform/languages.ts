import { addCatalog } from '../../shared/languages/catalogs.ts';
import { chooseLanguage, ENGLISH, type Language } from '../../shared/languages/language.ts';
import { TRANSLATIONS } from './translations.ts';

for (const [language, areas] of Object.entries(TRANSLATIONS)) {
  for (const [area, catalog] of Object.entries(areas)) addCatalog(language, area, catalog);
}

/** English first. Importing this file is what lets a process word messages in the others. */
export const LANGUAGES: readonly Language[] = [ENGLISH, ...Object.keys(TRANSLATIONS)];

/** The language that an Express request's `Accept-Language` asks for. */
export function languageOf(request: { acceptsLanguages: () => string[] }): Language {
  return chooseLanguage(request.acceptsLanguages(), LANGUAGES);
}

/** For what a program fetches on a person's behalf, such as a link's preview: the address's `lang` comes first. */
export function languageOfLink(request: { acceptsLanguages: () => string[]; query: { lang?: unknown } }): Language {
  return LANGUAGES.find((language) => language === request.query.lang) ?? languageOf(request);
}
