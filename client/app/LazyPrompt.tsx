import type { ComponentProps, ReactElement } from 'react';
import { lazy } from '../languages/lazy.ts';
import { Deferred } from '../ui/Deferred.tsx';
import type { Prompt } from './Prompt.tsx';

type PromptProps = ComponentProps<typeof Prompt>;

const Loaded = lazy(async () => ({ default: (await import('./Prompt.tsx')).Prompt }));

export function LazyPrompt(props: PromptProps): ReactElement {
  return (
    <Deferred optional>
      <Loaded {...props} />
    </Deferred>
  );
}
