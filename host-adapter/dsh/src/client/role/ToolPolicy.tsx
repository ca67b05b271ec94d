import { Chips } from '../kit/Chips.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useRoleText } from '../text/role.ts';
import { ToolGroup } from './ToolGroup.tsx';

export interface Policy {
  /** Absent: every tool. */
  allow?: string[] | undefined;
  deny?: string[] | undefined;
}

const same = (a: string) => (b: string) => a.toLowerCase() === b.toLowerCase();

const admits = ({ allow, deny = [] }: Policy, tool: string) =>
  (allow?.some(same(tool)) ?? true) && !deny.some(same(tool));

interface Props {
  value: Policy;
  /** That of a roster entry, which `value` can only narrow. */
  base?: Policy | undefined;
  onChange(value: Policy): void;
}

export function ToolPolicy({ value, base, onChange }: Props) {
  const text = useRoleText();
  const catalog = useQuery('tools.list', {});
  const { allow, deny = [] } = value;
  const has = (tool: string) => admits(value, tool) && admits(base ?? {}, tool);
  const listed = allow ?? base?.allow;
  const denied = new Set([...deny, ...(base?.deny ?? [])]).size;

  function set(tools: string[], on: boolean) {
    const without = (list: string[]) => list.filter((name) => !tools.some(same(name)));
    const rest = allow || on ? without(deny) : [...without(deny), ...tools];
    onChange({ allow: allow && [...without(allow), ...(on ? tools : [])], deny: rest.length ? rest : undefined });
  }

  const everything = denied > 0 ? text.allToolsBut(denied) : text.allTools;
  return (
    <Fold title={text.tools} status={listed ? text.toolCount(listed.filter(has).length) : everything}>
      <Chips
        label={text.toolPolicy}
        options={[
          ['all', base ? text.entrysTools : text.allTools],
          ['chosen', text.chosenTools],
        ]}
        value={allow ? 'chosen' : 'all'}
        onChange={(mode) => onChange({ ...value, allow: mode === 'chosen' ? [] : undefined })}
      />
      <small>{base ? text.entrysHint : allow ? text.chosenHint : text.allHint}</small>
      <Loaded query={catalog}>
        {(tools) => {
          const titled = Map.groupBy(
            tools.filter(({ name }) => admits(base ?? {}, name) || allow?.some(same(name))),
            ({ server = '', kind }) => (kind ? text.toolKinds[kind] : text.mcpTools(server)),
          );
          const others = [...new Set([...(allow ?? []), ...deny])].filter(
            (name) => name !== 'skill' && !tools.some((tool) => same(name)(tool.name)),
          );
          if (others.length > 0)
            titled.set(
              text.otherTools,
              others.map((name) => ({ name, label: name })),
            );
          return [...titled].map(([title, group]) => (
            <ToolGroup key={title} title={title} tools={group} has={has} onChange={set} />
          ));
        }}
      </Loaded>
      <small>{text.withheldHint}</small>
    </Fold>
  );
}
