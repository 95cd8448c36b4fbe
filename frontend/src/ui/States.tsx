import type { ComponentChildren } from "preact";
import { canRetry, messageOf } from "../api/errors";
import { t } from "../lib/words";
import type { Resource } from "../state/useResource";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

export function Loading({ label = t("common-loading") }: { label?: string }) {
  return (
    <div class="state loading" role="status">
      <span class="steps">
        <i />
        <i />
        <i />
      </span>
      <p>{label}</p>
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, children }: EmptyProps) {
  return (
    <div class="state">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface FailureProps {
  error: unknown;
  title?: string;
  /** Offered only where trying again can succeed. */
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function Failure({
  error,
  title = t("common-not-loaded"),
  onRetry,
  children,
}: FailureProps) {
  return (
    <div class="state" role="alert">
      <Icon name="alert" />
      <h2>{title}</h2>
      <p>{messageOf(error)}</p>
      {onRetry && canRetry(error) && (
        <Button icon="restart" onClick={onRetry}>
          {t("common-try-again")}
        </Button>
      )}
      {children}
    </div>
  );
}

interface LoadedProps<T> {
  resource: Resource<T>;
  children: (data: T) => ComponentChildren;
}

/** Shows a resource's data, or its loading or error state. */
export function Loaded<T>({ resource, children }: LoadedProps<T>) {
  if (resource.error) return <Failure error={resource.error} onRetry={resource.reload} />;
  return resource.data === undefined ? <Loading /> : children(resource.data);
}
