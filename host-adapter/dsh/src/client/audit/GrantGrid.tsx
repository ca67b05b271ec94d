import type { Grant } from '#contract';
import { CheckIcon, WarningIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { useAuditText } from '../text/audit.ts';

type Mark = 'read' | 'write' | 'granted' | 'unconfined';
type Holding = [name: string, mark: Mark];
/** What one role has of one kind of thing, by name. */
type Holdings = (role: Grant) => Holding[];

const SKILLS = '/skills/';

const SECTIONS = {
  skills: ({ mounts }) =>
    mounts.filter(({ digest }) => digest).map(({ path }) => [path.slice(SKILLS.length), 'granted']),
  mounts: ({ mounts }) => mounts.map(({ path, access }) => [path, access]),
  tools: ({ tools, unconfined = [] }) =>
    tools.filter((tool) => !unconfined.includes(tool)).map((tool) => [tool, 'granted']),
  unconfinedTools: ({ unconfined = [] }) => unconfined.map((tool) => [tool, 'unconfined']),
  reach: ({ shell, hosts = [], env = [], servers = [], toolchains }) => [
    ...(shell ? [['shell', shell.confined ? 'granted' : 'unconfined'] as Holding] : []),
    ...[...(shell?.network ? ['network'] : []), ...hosts, ...env, ...servers.map(({ name }) => name)].map(
      (name): Holding => [name, 'granted'],
    ),
    ...[...(shell?.read ?? []), ...(toolchains ?? [])].map((path): Holding => [path, 'read']),
  ],
} satisfies Record<string, Holdings>;

/** A column for each role, and a row for each skill, mount and tool that any of them has. */
export function GrantGrid({ roles }: { roles: Grant[] }) {
  const text = useAuditText();
  // A member may have the captain's name, so columns go by position.
  const columns = roles.map((role, key) => ({ role, key }));

  function cell(mark: Mark | undefined) {
    if (mark === 'read' || mark === 'write')
      return <Badge tone={mark === 'read' ? 'blue' : 'amber'}>{text.marks[mark]}</Badge>;
    const label = text.marks[mark ?? 'none'];
    return (
      <span role="img" aria-label={label} title={label} data-mark={mark}>
        {mark === 'granted' && <CheckIcon size={14} />}
        {mark === 'unconfined' && <WarningIcon size={14} />}
        {!mark && '·'}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section className="tc-matrix" aria-label={text.grid} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map(({ role, key }) => (
              <th key={key} scope="col">
                {role.name}
              </th>
            ))}
          </tr>
        </thead>
        {(Object.entries(SECTIONS) as [keyof typeof SECTIONS, Holdings][]).map(([section, holdings]) => {
          const held = roles.map((role) => new Map(holdings(role)));
          const names = [...new Set(held.flatMap((marks) => [...marks.keys()]))];
          if (names.length === 0) return null;
          return (
            <tbody key={section}>
              <tr>
                <th scope="rowgroup" colSpan={roles.length + 1}>
                  <span>{text[section]}</span>
                </th>
              </tr>
              {names.map((name) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {columns.map(({ key }) => (
                    <td key={key}>{cell(held[key]?.get(name))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          );
        })}
      </table>
    </section>
  );
}
