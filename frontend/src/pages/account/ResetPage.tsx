import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import { useTitle } from "../../lib/dom";
import { loadPlayer, player, setPlayer } from "../../state/player";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Empty, Loaded } from "../../ui/States";
import { toast } from "../../ui/Toast";
import { AccountName, Form, Input, NewPassword, type Typed } from "./Form";
import "./account.css";

function Asked({ email, isMailed }: { email: string; isMailed: boolean }) {
  return isMailed ? (
    <Empty icon="check" title="Check your mail">
      <p>If an account has confirmed the address {email}, a link is on its way there.</p>
    </Empty>
  ) : (
    <Empty icon="alert" title="Ask whoever runs this site">
      <p>
        No mail was sent. If an account has confirmed the address {email}, they now hold a link for
        it.
      </p>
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
              <Form action={sends_mail ? "Send a reset link" : "Ask for a link"} onSubmit={submit}>
                {!sends_mail && (
                  <p>This site sends no mail. Whoever runs it can pass you a link.</p>
                )}
                <Input
                  name="email"
                  label="Email"
                  type="email"
                  autocomplete="email"
                  help="The address that you confirmed for your account."
                />
              </Form>
            )
          }
        </Loaded>
      </div>
      <a class="account-aside small" href="/account">
        Back to signing in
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
    toast("Your password has been changed. Sign in with it.");
    route("/account", true);
  };
  return (
    <>
      <Form action="Set the password" onSubmit={submit}>
        <p>
          For <bdi>{username}</bdi>.
        </p>
        <AccountName username={username} />
        <NewPassword />
        <p class="muted small">This signs you out everywhere and revokes your personal tokens.</p>
      </Form>
      <a class="account-aside small" href="/reset">
        Ask for a new link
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
      <Empty icon="alert" title="This link no longer works">
        <p>It has been used, has expired, or was cut short.</p>
        <LinkButton kind="primary" href="/reset">
          Ask for a new link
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
  useTitle("Reset your password");
  return (
    <div class="page narrow account-entry">
      <h1>Reset your password</h1>
      <div class="card stack">
        {uid && token ? <FollowLink uid={uid} token={token} /> : <AskForLink />}
      </div>
    </div>
  );
}
