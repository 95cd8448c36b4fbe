import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Player } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { playerLink } from "../../lib/links";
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
  useTitle("Account");
  const { confirm } = useLocation().query;
  // A change revokes the tokens, so their list starts again.
  const [passwordChanges, setPasswordChanges] = useState(0);
  const changePassword = async (typed: Typed) => {
    const body = { old_password: typed("old_password"), new_password: typed("new_password") };
    await unwrap(api.POST("/api/v1/auth/password/", { body }));
    setPasswordChanges(passwordChanges + 1);
    toast("Your password has been changed.");
  };
  return (
    <div class="page account">
      <div class="account-heading">
        <div class="account-intro">
          <h1>Account</h1>
          <p class="muted">
            Signed in as <bdi>{player.username}</bdi> {player.bot && <span class="badge">Bot</span>}{" "}
            {player.barred && <span class="badge bad">Barred from the rankings</span>}
          </p>
        </div>
        <SignOut />
      </div>
      {confirm && <ConfirmEmail token={confirm} />}
      <Section
        title="Profile"
        about={
          <>
            <a href={playerLink(player.username)}>Your profile</a> shows your bests, ranks and
            finished games, and never your email address.
          </>
        }
      >
        <Privacy />
      </Section>
      <Section
        title="Password"
        about="Changing it signs you out on every other device and revokes your tokens."
      >
        <Form action="Change password" kind="plain" onSubmit={changePassword}>
          <AccountName username={player.username} />
          <CurrentPassword name="old_password" label="Current password" />
          <NewPassword name="new_password" />
        </Form>
      </Section>
      <Section title="Email" about={<EmailState player={player} />}>
        <EmailForm player={player} />
      </Section>
      <Section
        title="Personal tokens"
        about={
          <>
            A token lets a program of yours use <a href="/api/docs/">the API</a> as you. A program
            that chooses the moves belongs in a bot account.
          </>
        }
      >
        <Tokens key={passwordChanges} />
      </Section>
      <Section title="Your data" about="Your account, games and moves, as one JSON file.">
        <MyData owner={player} />
      </Section>
    </div>
  );
}
