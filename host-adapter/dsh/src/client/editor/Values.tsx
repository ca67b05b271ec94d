import { useState } from 'react';
import type { Role } from '#contract';
import { Fold } from '../kit/Fold.tsx';
import { SelectField } from '../kit/SelectField.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useEditorText } from '../text/editor.ts';
import { type Member, sourceOf } from './sheet.ts';

interface Props {
  member: Member;
  members: Member[];
  onChange(change: Partial<Role>): void;
}

/** Text that is no JSON is a file's path, and the component says so if it is not that either. */
function schemaOf(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed.trim() || undefined;
  }
}

/** The value that a member ends with, and the values of others that steer it. */
export function Values({ member, members, onChange }: Props) {
  const text = useEditorText();
  const [typed, setTyped] = useState('');
  const { output = '' } = member;
  const stored = typeof output === 'string' ? output : JSON.stringify(output, null, 2);
  const others = members.filter((other) => other !== member);

  const reference = (key: 'forEach' | 'when') => {
    const source = sourceOf(member[key], others) ?? member[key];
    return (
      <div className="tc-columns">
        <SelectField
          label={text[key]}
          blank={text.nobody}
          options={others.map(({ key, name }) => [key, name])}
          value={source}
          onChange={(source) => onChange({ [key]: source })}
        />
        {source && (
          <TextField
            label={text.keys[key]}
            value={member[key]?.slice(source.length + 1)}
            onChange={(part) => onChange({ [key]: part ? `${source}.${part}` : source })}
          />
        )}
      </div>
    );
  };

  const set = (['output', 'forEach', 'when'] as const).filter((key) => member[key] !== undefined);
  return (
    <Fold title={text.values} status={set.join(', ')}>
      <TextField
        label={text.output}
        hint={text.outputHint}
        rows={3}
        value={JSON.stringify(schemaOf(typed)) === JSON.stringify(member.output) ? typed : stored}
        onChange={(next) => {
          setTyped(next);
          onChange({ output: schemaOf(next) as Role['output'] });
        }}
      />
      {reference('forEach')}
      {reference('when')}
    </Fold>
  );
}
