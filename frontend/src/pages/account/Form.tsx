import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { ApiError, messageOf } from "../../api/errors";
import { t } from "../../lib/words";
import { loadPlayer } from "../../state/player";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { attend } from "../../ui/Toast";

const FieldErrors = createContext<ApiError["fields"]>({});

/** Reads what was typed into the input of that name. */
export type Typed = (name: string) => string;

interface Props {
  action: string;
  kind?: "plain" | "primary" | "danger";
  onSubmit: (typed: Typed) => Promise<unknown>;
  children: ComponentChildren;
}

/**
 * Shows the server's complaints beside the inputs that they name, and any other above the button.
 * The inputs keep their own values, so that whatever a password manager fills in is sent.
 */
export function Form({ action, kind = "primary", onSubmit, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  const fields = error instanceof ApiError ? error.fields : {};
  const isPlaced = Object.keys(fields).some((name) => form.current?.elements.namedItem(name));

  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy || !form.current) return;
    const data = new FormData(form.current);
    setBusy(true);
    setError(undefined);
    try {
      await attend(loadPlayer().then(() => onSubmit((name) => String(data.get(name) ?? ""))));
      form.current?.reset();
    } catch (failure) {
      setError(failure);
    }
    setBusy(false);
  };

  return (
    <form ref={form} class="stack account-form" method="post" onSubmit={submit}>
      <FieldErrors.Provider value={fields}>{children}</FieldErrors.Provider>
      {error !== undefined && !isPlaced && (
        <p class="account-error small" role="alert">
          {Object.values(fields).flat().join(" ") || messageOf(error)}
        </p>
      )}
      <Button type="submit" kind={kind} aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}

type InputProps = ComponentProps<typeof Field> & { name: string };

export function Input(props: InputProps) {
  return <Field required {...props} error={useContext(FieldErrors)[props.name]?.join(" ")} />;
}

export function CurrentPassword({ name = "password", label = t("account-password") }) {
  return <Input name={name} label={label} type="password" autocomplete="current-password" />;
}

export function NewPassword({ name = "password", label = t("account-new-password") }) {
  return (
    <Input
      name={name}
      label={label}
      type="password"
      autocomplete="new-password"
      help={t("account-password-help")}
    />
  );
}

/** Tells a password manager which of its entries the form is about. */
export function AccountName({ username }: { username: string }) {
  return <input name="account" autocomplete="username" defaultValue={username} readOnly hidden />;
}
