import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import type { Player } from "../../api/types";
import { t } from "../../lib/words";
import { setPlayer } from "../../state/player";
import { useResource } from "../../state/useResource";
import { toast } from "../../ui/Toast";
import { AccountName, CurrentPassword, Form, Input, type Typed } from "./Form";

/** Follows the link from a confirmation mail, and says what came of it. */
export function ConfirmEmail({ token }: { token: string }) {
  const { data, error } = useResource(
    () => unwrap(api.POST("/api/v1/me/email/confirm/", { body: { token } })),
    [token],
  );
  useEffect(() => {
    if (data) setPlayer(data);
  }, [data]);
  if (error) {
    return (
      <p class="card account-error" role="alert">
        {(error instanceof ApiError && error.fields.token?.join(" ")) || messageOf(error)}
      </p>
    );
  }
  return (
    <p class="card" role="status">
      {data ? t("account-email-confirmed") : t("account-email-confirming")}
    </p>
  );
}

export function EmailState({ player: { email, email_confirmed } }: { player: Player }) {
  const session = useResource(() => unwrap(api.GET("/api/v1/auth/session/")), []);
  if (!email) return <>{t("account-email-none")}</>;
  if (email_confirmed) return <>{t("account-email-in-use", { email })}</>;
  const isMailed = session.data?.sends_mail !== false;
  return <>{t(isMailed ? "account-email-unconfirmed" : "account-email-unmailed", { email })}</>;
}

async function changeEmail(typed: Typed) {
  const body = { email: typed("email"), password: typed("password") };
  const player = await unwrap(api.POST("/api/v1/me/email/", { body }));
  setPlayer(player);
  if (!player.email) toast(t("account-email-removed"));
  else if (player.email_confirmed) toast(t("account-email-saved"));
  else toast(t("account-email-saved-unconfirmed"));
}

export function EmailForm({ player }: { player: Player }) {
  return (
    <Form action={t("account-email-save")} kind="plain" onSubmit={changeEmail}>
      <AccountName username={player.username} />
      <Input
        name="email"
        label={t("account-email")}
        type="email"
        autocomplete="email"
        required={false}
        defaultValue={player.email}
      />
      <CurrentPassword />
    </Form>
  );
}
