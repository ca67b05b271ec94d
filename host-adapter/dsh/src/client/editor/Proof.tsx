import type { Role } from '#contract';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Fold } from '../kit/Fold.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useEditorText } from '../text/editor.ts';

/** What a member's work must pass, and where it is done. */
export function Proof({ member, onChange }: { member: Role; onChange(change: Partial<Role>): void }) {
  const text = useEditorText();
  return (
    <Fold title={text.proof} status={member.check}>
      <TextField
        label={text.check}
        hint={text.checkHint}
        value={member.check}
        onChange={(check) => onChange({ check: check || undefined })}
      />
      <Checkbox checked={member.verdict} onChange={(on) => onChange({ verdict: on || undefined })}>
        {text.verdict}
      </Checkbox>
      <Checkbox checked={member.isolate} onChange={(on) => onChange({ isolate: on || undefined })}>
        {text.isolate}
      </Checkbox>
      <small>{text.isolateHint}</small>
    </Fold>
  );
}
