import { Button } from '../harness.ts';
import type { Action } from '../kit/useAction.ts';
import type { Work } from './acts.ts';

interface Props {
  label: string;
  action: Action;
  primary?: boolean;
  work: Work;
}

export function ActButton({ label, action, primary, work }: Props) {
  return (
    <Button
      variant={primary ? 'primary' : 'outline'}
      size="sm"
      aria-busy={action.busy}
      onClick={() => action.run(work)}
    >
      {label}
    </Button>
  );
}
