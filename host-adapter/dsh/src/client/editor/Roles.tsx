import { useState } from 'react';
import type { Checked, Role } from '#contract';
import { RoleGraph } from '../graph/RoleGraph.tsx';
import type { Provider } from '../harness.ts';
import { Button, ChevronDownIcon, ChevronUpIcon, PlusIcon, TrashIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Empty } from '../kit/Empty.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { moved } from '../kit/lists.ts';
import { Swatch } from '../kit/Swatch.tsx';
import { useCommonText } from '../text/common.ts';
import { useEditorText } from '../text/editor.ts';
import { Dependencies } from './Dependencies.tsx';
import { Override } from './Override.tsx';
import { Proof } from './Proof.tsx';
import { RoleFields } from './RoleFields.tsx';
import { CAPTAIN, linksOf, newMember, type Sheet, withoutMember } from './sheet.ts';
import { Values } from './Values.tsx';

interface Props {
  /** Absent for a new team. */
  id: string | undefined;
  sheet: Sheet;
  providers: Provider[];
  faults: Checked['faults'];
  onChange(change: Partial<Sheet>): void;
}

const NODE = { width: 150, minWidth: 104, height: 44 };
/** The captain's place, before the first member's. */
const LEAD = -1;

/** The team's graph, and below it the role that is selected there. */
export function Roles({ id, sheet, providers, faults, onChange }: Props) {
  const text = useEditorText();
  const common = useCommonText();
  const { captain, members } = sheet;
  const [wanted, select] = useState(LEAD);
  const position = Math.max(Math.min(wanted, members.length - 1), captain ? LEAD : 0);
  const member = members[position];
  const role = member ?? captain;
  const name = role?.name || text.unnamed;

  const node = (id: string, { name, color }: Role, ...path: string[]) => ({
    id,
    state: faults.some((fault) => path.every((key, depth) => fault.path[depth] === key)) ? 'failed' : undefined,
    content: (
      <span className="tc-row tc-name" title={name}>
        <Swatch color={color} />
        <strong className="tc-clamp">{name || text.unnamed}</strong>
      </span>
    ),
  });
  const nodes = [
    ...(captain ? [node(CAPTAIN, captain, 'captain')] : []),
    ...members.map((member, index) => node(member.key, member, 'members', String(index))),
  ];

  function change(change: Partial<Sheet>, thenSelect: number) {
    onChange(change);
    select(thenSelect);
  }
  const move = (to: number) => change({ members: moved(members, position, to) }, to);
  const edit = (fields: Partial<Role>) =>
    onChange(
      member
        ? { members: members.with(position, { ...member, ...fields }) }
        : { captain: captain && { ...captain, ...fields } },
    );

  return (
    <>
      <div className="tc-row">
        <h4 className="tc-grow">{text.roles}</h4>
        {!captain && (
          <Button
            size="sm"
            icon={<PlusIcon size={14} />}
            onClick={() => change({ captain: { name: 'captain' } }, LEAD)}
          >
            {text.addCaptain}
          </Button>
        )}
        <Button
          variant="outline"
          size="sm"
          icon={<PlusIcon size={14} />}
          onClick={() => change({ members: [...members, newMember(sheet)] }, members.length)}
        >
          {text.addMember}
        </Button>
      </div>
      {role ? (
        <>
          <RoleGraph
            label={text.graph}
            size={NODE}
            nodes={nodes}
            links={linksOf(sheet)}
            selected={member?.key ?? CAPTAIN}
            onSelect={(key) => select(members.findIndex((member) => member.key === key))}
          />
          <section className="tc-panel tc-stack" aria-label={name}>
            <header className="tc-row">
              <Swatch color={role.color} />
              <h4 className="tc-clip">{name}</h4>
              {!member && <Badge>{text.captain}</Badge>}
              <span className="tc-end" />
              {member && (
                <>
                  <IconButton
                    icon={ChevronUpIcon}
                    label={common.moveUp(name)}
                    disabled={position === 0}
                    onClick={() => move(position - 1)}
                  />
                  <IconButton
                    icon={ChevronDownIcon}
                    label={common.moveDown(name)}
                    disabled={position === members.length - 1}
                    onClick={() => move(position + 1)}
                  />
                </>
              )}
              <IconButton
                icon={TrashIcon}
                label={common.remove(name)}
                onClick={() =>
                  onChange(member ? { members: withoutMember(members, member.key) } : { captain: undefined })
                }
              />
            </header>
            {!member && <small>{text.captainHint}</small>}
            <RoleFields position={position} role={role} providers={providers} onChange={edit}>
              <Override team={id} role={member?.key ?? CAPTAIN} />
              {member && (
                <>
                  <Dependencies member={member} members={members} onChange={edit} />
                  <Proof member={member} onChange={edit} />
                  <Values member={member} members={members} onChange={edit} />
                </>
              )}
            </RoleFields>
          </section>
        </>
      ) : (
        <Empty title={text.noRoles} />
      )}
    </>
  );
}
