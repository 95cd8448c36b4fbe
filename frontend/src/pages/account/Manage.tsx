import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Player } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { playerLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { toast } from "../../ui/Toast";
import { ConfirmEmail, EmailForm, EmailState } from "./Email";
import { AccountName, CurrentPassword, Form, NewPassword, type Typed } from "./Form";
import { MyData } from "./MyData";
import { Privacy } from "./Privacy";
import { SignOut } from "./SignOut";
import { Tokens } from "./Tokens";

interface SectionProps {
  title: string;
  about: ComponentChildren;
  children: ComponentChildren;
}

function Section({ title, about, children }: SectionProps) {
  return (
    <section class="card account-section" aria-label={title}>
      <div class="account-intro">
        <h2>{title}</h2>
        <p class="muted small">{about}</p>
      </div>
      {children}
    </section>
  );
}

export function Manage({ player }: { player: Player }) {
  useTitle(t("account-title"));
  const { confirm } = useLocation().query;
  // A change revokes the tokens, so their list starts again.
  const [passwordChanges, setPasswordChanges] = useState(0);
  const changePassword = async (typed: Typed) => {
    const body = { old_password: typed("old_password"), new_password: typed("new_password") };
    await unwrap(api.POST("/api/v1/auth/password/", { body }));
    setPasswordChanges(passwordChanges + 1);
    toast(t("account-password-changed"));
  };
  return (
    <div class="page account">
      <div class="account-heading">
        <div class="account-intro">
          <h1>{t("account-title")}</h1>
          <p class="muted">
            {rich("account-signed-in-as", { name: player.username })}{" "}
            {player.bot && <span class="badge">{t("account-bot")}</span>}{" "}
            {player.barred && <span class="badge bad">{t("account-barred")}</span>}
          </p>
        </div>
        <SignOut />
      </div>
      {confirm && <ConfirmEmail token={confirm} />}
      <Section
        title={t("shell-profile")}
        about={rich("account-profile-about", {}, { link: playerLink(player.username) })}
      >
        <Privacy />
      </Section>
      <Section title={t("account-password")} about={t("account-password-about")}>
        <Form action={t("account-change-password")} kind="plain" onSubmit={changePassword}>
          <AccountName username={player.username} />
          <CurrentPassword name="old_password" label={t("account-current-password")} />
          <NewPassword name="new_password" />
        </Form>
      </Section>
      <Section title={t("account-email")} about={<EmailState player={player} />}>
        <EmailForm player={player} />
      </Section>
      <Section
        title={t("account-tokens")}
        about={rich("account-tokens-about", {}, { link: "/api/docs/" })}
      >
        <Tokens key={passwordChanges} />
      </Section>
      <Section title={t("account-data")} about={t("account-data-about")}>
        <MyData owner={player} />
      </Section>
    </div>
  );
}
