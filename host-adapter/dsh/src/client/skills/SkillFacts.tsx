import type { ListedSkill } from '#contract';
import { CloseIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Failure } from '../kit/Failure.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { useAction } from '../kit/useAction.ts';
import { useCommonText } from '../text/common.ts';
import { useSkillsText } from '../text/skills.ts';

/** What a skill needs, and who has it. */
export function SkillFacts({ skill, onChange }: { skill: ListedSkill; onChange(): void }) {
  const text = useSkillsText();
  const common = useCommonText();
  const action = useAction();
  const { name, dependencies, missing, assignments } = skill;
  const statuses = (key: keyof typeof missing, describe: (name: string, found: boolean) => string) =>
    dependencies[key].map((needed) => {
      const found = !missing[key].includes(needed);
      return { label: describe(needed, found), tone: found ? 'green' : 'red' } as const;
    });
  const needs = [
    ...statuses('executables', text.program),
    ...statuses('otherSkills', text.otherSkill),
    ...dependencies.mcpServers.map(({ serverName }) => ({ label: text.server(serverName), tone: 'plain' }) as const),
  ];

  return (
    <>
      <dl className="tc-facts">
        <dt>{text.dependencies}</dt>
        <dd className="tc-row tc-wrap tc-tight">
          {needs.length === 0 && common.none}
          {needs.map(({ label, tone }) => (
            <Badge key={label} tone={tone}>
              {label}
            </Badge>
          ))}
        </dd>
        <dt>{text.assigned}</dt>
        <dd className="tc-row tc-wrap tc-tight">
          {assignments.length === 0 && common.none}
          {assignments.map(({ team, teamName, role }) => {
            const holder = `${teamName} › ${role === '@captain' ? text.captain : role}`;
            return (
              <span key={`${team} ${role}`} className="tc-holder">
                <span className="tc-clip">{holder}</span>
                <IconButton
                  icon={CloseIcon}
                  label={text.unassign(holder)}
                  onClick={() => action.run((call) => call('skill.unassign', { name, team, role }).finally(onChange))}
                />
              </span>
            );
          })}
        </dd>
      </dl>
      <Failure problem={action.problem} />
    </>
  );
}
