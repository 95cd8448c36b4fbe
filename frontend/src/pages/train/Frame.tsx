import type { ComponentChildren } from "preact";
import { useTitle } from "../../lib/dom";
import { t } from "../../lib/words";
import { LinkButton } from "../../ui/Button";
import "./train.css";

interface Props {
  title: string;
  /** Figures to show beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** A page behind the Train door. */
export function Frame({ title, aside, children }: Props) {
  useTitle(title);
  return (
    <div class="page train-page">
      <div class="train-head">
        <LinkButton
          kind="quiet"
          class="icon-only"
          icon="left"
          href="/train"
          aria-label={t("door-train")}
        />
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}
