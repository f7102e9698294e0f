import { useLayoutEffect, useState } from 'preact/hooks';
import { ENGLISH, type Language } from '../src/games/words.js';
import { fetchLanguage, isEnglish } from './language.js';

/** The page's language, which is also set as the document's. There is none until the first has come. */
export function useLanguage(locale: string | undefined): Language | undefined {
  const [fetched, setFetched] = useState<{ readonly t: Language }>();
  const t = locale && isEnglish(locale) ? ENGLISH : fetched?.t;
  useLayoutEffect(() => {
    let isCurrent = true;
    if (locale && !isEnglish(locale)) void fetchLanguage(locale).then((t) => isCurrent && setFetched({ t }));
    return () => {
      isCurrent = false;
    };
  }, [locale]);
  // Before the children are drawn, as their dates follow it.
  if (t) document.documentElement.lang = t.tag;
  return t;
}
