import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
}

type ButtonProps = Look & ComponentProps<"button">;

export function Button({ kind = "plain", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" {...rest} class={`button ${kind} ${rest.class ?? ""}`}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  const className = `icon-only ${rest.class ?? ""}`;
  return <Button kind="quiet" aria-label={label} title={label} {...rest} class={className} />;
}

export function LinkButton({
  kind = "plain",
  icon,
  children,
  ...rest
}: Look & ComponentProps<"a">) {
  return (
    <a {...rest} class={`button ${kind} ${rest.class ?? ""}`}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
