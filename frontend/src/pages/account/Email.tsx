import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import type { Player } from "../../api/types";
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
      {data ? "Your email address is confirmed." : "Confirming your email address…"}
    </p>
  );
}

export function EmailState({ player: { email, email_confirmed } }: { player: Player }) {
  const session = useResource(() => unwrap(api.GET("/api/v1/auth/session/")), []);
  if (!email) return <>You have given none, so a forgotten password cannot be reset.</>;
  if (email_confirmed)
    return <>Password resets go to {email}. Save an empty address to remove it.</>;
  return session.data?.sends_mail === false ? (
    <>
      {email} is not confirmed, so it cannot reset your password. This site sends no mail: ask
      whoever runs it to confirm the address.
    </>
  ) : (
    <>
      {email} is not confirmed, so it cannot reset your password. Follow the link in the mail, or
      save the address again for a new link.
    </>
  );
}

async function changeEmail(typed: Typed) {
  const body = { email: typed("email"), password: typed("password") };
  const player = await unwrap(api.POST("/api/v1/me/email/", { body }));
  setPlayer(player);
  if (!player.email) toast("Your email has been removed.");
  else if (player.email_confirmed) toast("Your email has been saved.");
  else toast("Your email has been saved, and now needs confirming.");
}

export function EmailForm({ player }: { player: Player }) {
  return (
    <Form action="Save email" kind="plain" onSubmit={changeEmail}>
      <AccountName username={player.username} />
      <Input
        name="email"
        label="Email"
        type="email"
        autocomplete="email"
        required={false}
        defaultValue={player.email}
      />
      <CurrentPassword />
    </Form>
  );
}
