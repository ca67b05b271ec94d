import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button, CloseIcon } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import { IconButton } from './IconButton.tsx';

interface Props {
  title: string;
  /** By default, one button that closes the dialog. */
  footer?: ReactNode;
  onSubmit?(): void;
  onEdit?(): void;
  onClose(): void;
  children: ReactNode;
}

/** Looks like Harness's `Modal`, which neither holds the focus nor keeps Escape from closing Settings beneath it. */
export function Dialog({ title, footer, onClose, onSubmit = onClose, onEdit, children }: Props) {
  const text = useCommonText();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('.tc-input')?.focus();
    // Closing it before it is removed hands the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="tc-dialog"
      aria-label={title}
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <form
        onChange={onEdit}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <header>
          <h2>{title}</h2>
          <IconButton icon={CloseIcon} label={text.close} onClick={onClose} />
        </header>
        <div className="tc-stack">{children}</div>
        <footer>
          {footer ?? (
            <Button type="submit" variant="primary">
              {text.done}
            </Button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
