/** HTML from the component's `markup`, which holds no tag that a model chose. Nothing else may be passed. */
export function Markup({ html, label }: { html: string; label?: string }) {
  const content = { dangerouslySetInnerHTML: { __html: html } };
  return label ? (
    <section className="tc-markup tc-prose" aria-label={label} {...content} />
  ) : (
    <div className="tc-markup" {...content} />
  );
}
