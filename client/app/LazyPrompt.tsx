import { type ComponentProps, type ComponentType, type ReactElement, Suspense } from 'react';
import { lazy } from '../languages/lazy.ts';
import type { Prompt } from './Prompt.tsx';

type PromptProps = ComponentProps<typeof Prompt>;

/** A screen does without it when its script cannot be fetched. */
const Loaded = lazy<ComponentType<PromptProps>>(() =>
  import('./Prompt.tsx').then(
    (loaded) => ({ default: loaded.Prompt }),
    () => ({ default: () => null }),
  ),
);

export function LazyPrompt(props: PromptProps): ReactElement {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
