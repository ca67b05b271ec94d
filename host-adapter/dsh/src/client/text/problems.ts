import type { Problem } from '../../pages/protocol.ts';
import { bilingual } from './bilingual.ts';

/** The component also speaks to the command line. What it says of commands and flags is no use on a page. */
export function forPage(message: string): string {
  const [what = '', ...fixes] = message.split('; ');
  return [what, ...fixes.filter((fix) => !/`teamcell |(^|\s)--[a-z]/.test(fix))].join('; ');
}

/** Codes, and what they mean. */
const CHINESE: [codes: string, meaning: string][] = [
  ['unanswered', '没有收到 Harness 的回应。可以放心重试，同一操作不会执行两次。'],
  ['stale-revision', '此内容已在别处被修改，请重新查看后再试。'],
  ['run-changed not-waiting not-asking not-running not-working not-finished', '运行的状态已经变化，本次操作没有执行。'],
  ['run-busy at-work', '它仍在工作，请稍后再试。'],
  ['conflict', '这些文件之后又有改动，因此没有修改任何文件。'],
  ['other-workspace other-host no-conversation', '请在发起此运行的位置继续。'],
  ['not-granted read-only project-team', '没有执行此操作的权限。'],
  ['invalid-route', '模型的写法不对。请选择一个模型，或按“提供方/模型”填写。'],
  ['unknown-provider unusable-route no-model', 'Harness 中没有这个提供方、模型或推理强度。'],
  [
    'team-exists subagent-exists category-exists file-exists duplicate duplicate-role builtin-name-conflict',
    '这个名称已被占用，请换一个。',
  ],
  ['ambiguous-team duplicate-team', '有多个同名的团队。'],
  ['invalid-id invalid-name invalid-category invalid-role drive-letter name-changed', '名称或设置不符合要求。'],
  [
    'invalid-yaml invalid-json invalid-format invalid-team invalid-subagent invalid-metadata invalid-frontmatter unsupported-fields',
    '文件的内容有误。',
  ],
  ['unsupported-version', '无法读取这个版本的文件。'],
  ['not-utf8', '文件不是 UTF-8 文本，请另存为 UTF-8 后再试。'],
  ['cycle invalid-review', '角色之间的依赖或评审关系有误。'],
  ['unknown-tool wider-than-entry invalid-writes', '角色的工具或写入范围有误。'],
  [
    'unknown-team unknown-role unknown-skill unknown-subagent unknown-category unknown-file unknown-run',
    '找不到指定的内容，它可能已被删除。',
  ],
  ['dependency-missing', '技能所需的依赖不存在。'],
  ['missing-skill-file empty-folder', '其中没有 SKILL.md。'],
  ['symlink-escape not-a-file', '不会跟随符号链接，请改放文件本身。'],
  ['invalid-zip encrypted-zip', '无法读取这个 ZIP 文件。'],
  [
    'too-large file-too-large folder-too-large too-many-files too-many-members too-long zip-bomb',
    '内容超出了大小或数量上限。',
  ],
  [
    'skill-damaged library-unreadable corrupt-journal invalid-state broken-home invalid-config',
    '保存的数据已损坏或无法读取。',
  ],
  ['io unreadable-file', '无法读写文件。'],
];

/** A problem in the page's language. Names and line numbers are in the component's own words, which follow. */
export const useProblemText = bilingual(
  ({ code, message }: Problem) =>
    code === 'unanswered' ? `Harness did not answer (${message}). Trying again does nothing twice.` : forPage(message),
  ({ code, message }) => {
    const [, meaning = '操作没有完成。'] = CHINESE.find(([codes]) => codes.split(' ').includes(code)) ?? [];
    return `${meaning}\n${forPage(message)}`;
  },
);
