import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import { useTitle } from "../../lib/dom";
import { rich, t } from "../../lib/words";
import { loadPlayer, player, setPlayer } from "../../state/player";
import { site } from "../../state/site";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Empty, Loaded } from "../../ui/States";
import { toast } from "../../ui/Toast";
import { AccountName, Form, Input, NewPassword, type Typed } from "./Form";
import "./account.css";

function Asked({ email, isMailed }: { email: string; isMailed: boolean }) {
  const contact = site.value?.contact_email;
  return isMailed ? (
    <Empty icon="check" title={t("reset-mailed-title")}>
      <p>{t("reset-mailed", { email })}</p>
    </Empty>
  ) : (
    <Empty icon="alert" title={t("reset-unmailed-title")}>
      <p>{t("reset-unmailed", { email })}</p>
      {contact && <a href={`mailto:${contact}`}>{contact}</a>}
    </Empty>
  );
}

function AskForLink() {
  const session = useResource(() => unwrap(api.GET("/api/v1/auth/session/")), []);
  const [askedFor, setAskedFor] = useState<string>();
  const submit = async (typed: Typed) => {
    await unwrap(api.POST("/api/v1/auth/reset/", { body: { email: typed("email") } }));
    setAskedFor(typed("email"));
  };
  return (
    <>
      <div aria-live="polite">
        <Loaded resource={session}>
          {({ sends_mail }) =>
            askedFor ? (
              <Asked email={askedFor} isMailed={sends_mail} />
            ) : (
              <Form action={sends_mail ? t("reset-send") : t("reset-ask")} onSubmit={submit}>
                {!sends_mail && <p>{t("reset-no-mail")}</p>}
                <Input
                  name="email"
                  label={t("account-email")}
                  type="email"
                  autocomplete="email"
                  help={t("reset-email-help")}
                />
              </Form>
            )
          }
        </Loaded>
      </div>
      <a class="account-aside small" href="/account">
        {t("reset-back")}
      </a>
    </>
  );
}

interface Link {
  uid: string;
  token: string;
}

function ChoosePassword({ uid, token, username }: Link & { username: string }) {
  const { route } = useLocation();
  const submit = async (typed: Typed) => {
    const body = { uid, token, password: typed("password") };
    await unwrap(api.POST("/api/v1/auth/reset/confirm/", { body }));
    // A reset ends every sign-in, perhaps this browser's too.
    if (player.value?.username === username) setPlayer(null);
    toast(t("reset-done"));
    route("/account", true);
  };
  return (
    <>
      <Form action={t("reset-set")} onSubmit={submit}>
        <p>{rich("reset-for", { name: username })}</p>
        <AccountName username={username} />
        <NewPassword />
        <p class="muted small">{t("reset-warning")}</p>
      </Form>
      <a class="account-aside small" href="/reset">
        {t("reset-ask-again")}
      </a>
    </>
  );
}

function FollowLink(body: Link) {
  const owner = useResource(async () => {
    await loadPlayer();
    return unwrap(api.POST("/api/v1/auth/reset/check/", { body }));
  }, [body]);
  if (hasCode(owner.error, "invalid")) {
    return (
      <Empty icon="alert" title={t("reset-dead-title")}>
        <p>{t("reset-dead")}</p>
        <LinkButton kind="primary" href="/reset">
          {t("reset-ask-again")}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <Loaded resource={owner}>
      {({ username }) => <ChoosePassword {...body} username={username} />}
    </Loaded>
  );
}

export default function ResetPage() {
  const { uid, token } = useLocation().query;
  useTitle(t("reset-title"));
  return (
    <div class="page narrow account-entry">
      <h1>{t("reset-title")}</h1>
      <div class="card stack">
        {uid && token ? <FollowLink uid={uid} token={token} /> : <AskForLink />}
      </div>
    </div>
  );
}
