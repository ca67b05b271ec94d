import type { Metadata } from '#contract';
import { Fold } from '../kit/Fold.tsx';
import { LinesField } from '../kit/LinesField.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useEditorText } from '../text/editor.ts';

export function MetadataFields({
  value = {},
  onChange,
}: {
  value: Metadata | undefined;
  onChange(value: Metadata): void;
}) {
  const text = useEditorText();
  const bind = <Key extends keyof Metadata>(key: Key) => ({
    label: text[key],
    value: value[key],
    onChange: (next: Metadata[Key]) => onChange({ ...value, [key]: next }),
  });
  return (
    <Fold title={text.display} status={value.summary}>
      <small>{text.displayHint}</small>
      <TextField rows={1} {...bind('summary')} />
      <div className="tc-columns">
        <LinesField {...bind('tags')} />
        <LinesField {...bind('useCases')} />
      </div>
      <LinesField {...bind('quickPrompts')} />
      <TextField rows={2} {...bind('notes')} />
    </Fold>
  );
}
