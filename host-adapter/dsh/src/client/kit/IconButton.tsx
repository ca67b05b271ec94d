import type { Icon } from '../harness.ts';

interface Props {
  icon: Icon;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Glyph, label, disabled, onClick }: Props) {
  return (
    <button type="button" className="tc-icon" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Glyph size={15} />
    </button>
  );
}
