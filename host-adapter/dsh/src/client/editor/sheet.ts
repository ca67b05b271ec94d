// A team while it is being edited. Members refer to each other by key, so a half-typed name breaks no link.

import type { Role, Team } from '#contract';
import type { Link } from '../graph/layout.ts';

export interface Member extends Role {
  /** Its name when the team was opened. `needs` and `reviews` hold keys. */
  key: string;
}

export interface Sheet extends Team {
  members: Member[];
  category: string | undefined;
}

/** No member's name starts with `@`. */
export const CAPTAIN = '@captain';

export const PALETTE = ['#4c8dff', '#2fbf71', '#e0a43c', '#e05c6b', '#8d6bff', '#25b0c4', '#c46bd0', '#8a94a6'];

export function sheetOf(team: Team, category: string | undefined): Sheet {
  return { ...team, category, members: team.members.map((member) => ({ ...member, key: member.name })) };
}

/** The team, and the renames from which the component mends its links and overrides. */
export function teamOf({ category: _, members, ...team }: Sheet): { team: Team; renamed: Record<string, string> } {
  const renames = members.filter(({ key, name }) => key !== name).map(({ key, name }) => [key, name]);
  return {
    team: { ...team, members: members.map(({ key: _, ...role }) => role) },
    renamed: Object.fromEntries(renames),
  };
}

export function newMember({ members }: Sheet): Member {
  let number = members.length + 1;
  while (members.some(({ key, name }) => key === `@${number}` || name === `member-${number}`)) number++;
  return { key: `@${number}`, name: `member-${number}`, color: PALETTE[members.length % PALETTE.length] };
}

/** The key of the member whose value a `forEach` or a `when` names. A name may hold a dot, so the longest is meant. */
export function sourceOf(path: string | undefined, members: Member[]): string | undefined {
  const fits = members.map(({ key }) => key).filter((key) => `${path}.`.startsWith(`${key}.`));
  return path && fits.sort((a, b) => b.length - a.length)[0];
}

export function withoutMember(members: Member[], gone: string): Member[] {
  const unlink = ({ needs, reviews, ...member }: Member): Member => ({
    ...member,
    needs: needs?.filter((key) => key !== gone),
    reviews: reviews?.role === gone ? undefined : reviews,
    forEach: sourceOf(member.forEach, members) === gone ? undefined : member.forEach,
    when: sourceOf(member.when, members) === gone ? undefined : member.when,
  });
  return members.filter(({ key }) => key !== gone).map(unlink);
}

/** The members' links, with the captain before those that wait for nobody. */
export function linksOf({ members }: Sheet): Link[] {
  return members.flatMap(({ key, needs = [], reviews, forEach, when }) => {
    const before = new Set(
      [...needs, reviews?.role, sourceOf(forEach, members), sourceOf(when, members)].filter(
        (from) => from !== undefined,
      ),
    );
    return [...(before.size > 0 ? before : [CAPTAIN])].map((from) => ({
      from,
      to: key,
      review: from === reviews?.role,
    }));
  });
}
