import type { RoleView, View } from '#contract';
import type { Link } from '../graph/layout.ts';

export const PLAN = '@plan';
export const SUMMARY = '@summary';

export type RoleState = RoleView['status'] | 'asking' | 'questioning';

/** Both of the captain's turns share one override. */
export function overrideKey(role: string): string {
  return role === PLAN || role === SUMMARY ? '@captain' : role;
}

export function stateOf(role: RoleView, view: View): RoleState {
  if (view.status !== 'cancelled' && view.questions.some((question) => question.role === role.name))
    return 'questioning';
  return view.approvals.includes(role.name) ? 'asking' : role.status;
}

export const lacksRoute = ({ waitsFor }: RoleView): boolean => waitsFor === 'a working route';

/** The planning first, then the members, then the summing up. */
export function rolesOf({ captain, roles }: View): RoleView[] {
  const lead = (name: string) => captain.filter((role) => role.name === name);
  return [...lead(PLAN), ...roles, ...lead(SUMMARY)];
}

/** The members' own links, with the planning before the first of them and the summing up after the last. */
export function linksOf({ roles }: View): Link[] {
  const needed = new Set(roles.flatMap((role) => role.needs));
  return roles.flatMap(({ name, needs, reviews }) => [
    ...(needs.length > 0 ? needs : [PLAN]).map((from) => ({ from, to: name, review: from === reviews })),
    ...(needed.has(name) ? [] : [{ from: name, to: SUMMARY, review: false }]),
  ]);
}

/** The role that most deserves a look, until the user picks one. */
export function focusOf(view: View): RoleView | undefined {
  const roles = rolesOf(view);
  const first = (state: RoleState) => roles.find((role) => stateOf(role, view) === state);
  const needy = first('asking') ?? first('questioning') ?? roles.find(lacksRoute) ?? first('failed');
  return needy ?? first('running') ?? roles.findLast((role) => role.output) ?? roles[0];
}
