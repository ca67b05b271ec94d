import type { ReactNode } from 'react';
import type { Call } from '../harness.ts';
import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import { Dialog } from './Dialog.tsx';
import { Failure } from './Failure.tsx';
import { useAction } from './useAction.ts';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  danger?: boolean;
  disabled?: boolean;
  /** The dialog then closes, unless this gives `false` or fails. */
  onConfirm(call: Call): unknown;
  onClose(): void;
  children: ReactNode;
}

export function ConfirmDialog({ title, verb, danger, disabled, onConfirm, onClose, children }: Props) {
  const text = useCommonText();
  const action = useAction();
  const confirm = () => action.run(async (call) => (await onConfirm(call)) === false || onClose());
  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {text.cancel}
      </Button>
      <Button type="submit" variant="primary" data-danger={danger} disabled={disabled || action.busy}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onSubmit={confirm} onEdit={action.clear} onClose={onClose}>
      {children}
      <Failure problem={action.problem} />
    </Dialog>
  );
}
