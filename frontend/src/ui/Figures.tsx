import type { ComponentChildren } from "preact";

/** A row of labelled numbers. One without a value is left out. */
export function Figures({ items }: { items: Record<string, ComponentChildren> }) {
  const shown = Object.entries(items).filter(([, value]) => value != null && value !== false);
  return (
    <dl class="figures">
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
