import { useRef } from 'react';
import { Button } from '../harness.ts';

interface Props {
  label: string;
  /** File extensions, or `folder`. */
  accept: string;
  disabled?: boolean;
  onPick(files: [File, ...File[]]): void;
}

export function FileButton({ label, accept, disabled, onPick }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outline" size="sm" disabled={disabled} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...(accept === 'folder' ? { webkitdirectory: '' } : { accept })}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          // Otherwise picking the same file again, after mending it, would fire no event.
          target.value = '';
          if (first) onPick([first, ...rest]);
        }}
      />
    </>
  );
}
