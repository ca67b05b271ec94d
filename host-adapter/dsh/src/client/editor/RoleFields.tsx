import type { ReactNode } from 'react';
import type { Role } from '#contract';
import type { Provider } from '../harness.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Fold } from '../kit/Fold.tsx';
import { LinesField } from '../kit/LinesField.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { SelectField } from '../kit/SelectField.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { RouteField } from '../role/RouteField.tsx';
import { ToolPolicy } from '../role/ToolPolicy.tsx';
import { useCommonText } from '../text/common.ts';
import { useEditorText } from '../text/editor.ts';
import { useRoleText } from '../text/role.ts';
import { ColorField } from './ColorField.tsx';
import { Fallbacks } from './Fallbacks.tsx';
import { SkillGrid } from './SkillGrid.tsx';

interface Props {
  /** Tells one role from the next, while the same folds stay open. */
  position: number;
  role: Role;
  providers: Provider[];
  onChange(change: Partial<Role>): void;
  /** The fields that only members have. */
  children: ReactNode;
}

export function RoleFields({ position, role, providers, onChange, children }: Props) {
  const text = useEditorText();
  const shared = useRoleText();
  const common = useCommonText();
  const roster = useQuery('roster.list', {}).value?.subagents ?? [];
  const base = roster.find(({ id }) => id === role.use);
  const baseModel = [base?.provider, base?.model].filter(Boolean).join('/');
  const bind = <Key extends keyof Role>(key: Key) => ({
    value: role[key],
    onChange: (value: Role[Key]) => onChange({ [key]: value }),
  });

  return (
    <>
      <div className="tc-columns">
        <TextField label={text.name} {...bind('name')} />
        <ColorField {...bind('color')} />
      </div>
      <TextField label={text.description} placeholder={base?.description} rows={1} {...bind('description')} />
      <TextField
        label={shared.prompt}
        hint={shared.promptHint}
        placeholder={base?.persona}
        rows={3}
        {...bind('prompt')}
      />
      <RouteField
        key={position}
        label={shared.model}
        providers={providers}
        blank={baseModel ? text.entrysModel(baseModel) : text.teamsModel}
        {...bind('model')}
      />
      {children}
      <SkillGrid {...bind('skills')} />
      <ToolPolicy
        base={base?.toolFilter}
        value={{ allow: role.tools, deny: role.deny }}
        onChange={({ allow, deny }) => onChange({ tools: allow, deny })}
      />
      <Fold title={text.fallbacks} status={role.fallback?.join(', ') || common.none}>
        <Fallbacks key={position} providers={providers} {...bind('fallback')} />
      </Fold>
      <Fold title={text.advanced}>
        <div className="tc-columns">
          <SelectField
            label={text.base}
            blank={common.none}
            options={roster.map(({ id }) => [id, id])}
            {...bind('use')}
          />
          <NumberField label={shared.maxTokens} placeholder={shared.inherited} {...bind('maxTokens')} />
        </div>
        <Checkbox checked={role.writes !== undefined} onChange={(on) => onChange({ writes: on ? [] : undefined })}>
          {text.narrowWrites}
        </Checkbox>
        {role.writes && <LinesField label={text.writes} hint={text.writesHint} {...bind('writes')} />}
      </Fold>
    </>
  );
}
