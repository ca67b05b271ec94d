import type { Role } from '#contract';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Group } from '../kit/Group.tsx';
import { toggled } from '../kit/lists.ts';
import { NumberField } from '../kit/NumberField.tsx';
import { SelectField } from '../kit/SelectField.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useEditorText } from '../text/editor.ts';
import type { Member } from './sheet.ts';

interface Props {
  member: Member;
  members: Member[];
  onChange(change: Partial<Role>): void;
}

export function Dependencies({ member, members, onChange }: Props) {
  const text = useEditorText();
  const { needs = [], reviews } = member;
  const others = members.filter((other) => other !== member);
  const awaited = others.filter(({ key }) => needs.includes(key) || key === reviews?.role).map(({ name }) => name);

  return (
    <Fold title={text.flow} status={awaited.length > 0 ? text.after(awaited.join(', ')) : text.startsAtOnce}>
      {others.length > 0 && (
        <>
          <Group label={text.needs}>
            <div className="tc-grid">
              {others.map(({ key, name }) => (
                <Checkbox
                  key={key}
                  checked={needs.includes(key)}
                  onChange={(on) => onChange({ needs: toggled(needs, key, on) })}
                >
                  <span className="tc-clip">{name || text.unnamed}</span>
                </Checkbox>
              ))}
            </div>
          </Group>
          <Checkbox checked={member.needsAll} onChange={(on) => onChange({ needsAll: on || undefined })}>
            {text.needsAll}
          </Checkbox>
          <div className="tc-columns">
            <SelectField
              label={text.reviews}
              blank={text.nobody}
              options={others.map(({ key, name }) => [key, name])}
              value={reviews?.role}
              onChange={(role) => onChange({ reviews: role ? { ...reviews, role } : undefined })}
            />
            {reviews && (
              <NumberField
                label={text.rounds}
                value={reviews.maxRounds}
                onChange={(maxRounds) => onChange({ reviews: { ...reviews, maxRounds } })}
              />
            )}
          </div>
        </>
      )}
      <Checkbox checked={member.approval} onChange={(on) => onChange({ approval: on || undefined })}>
        {text.approval}
      </Checkbox>
      <TextField
        label={text.task}
        hint={text.taskHint}
        rows={2}
        value={member.task}
        onChange={(task) => onChange({ task })}
      />
    </Fold>
  );
}
