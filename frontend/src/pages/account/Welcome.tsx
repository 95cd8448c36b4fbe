import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Player, Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { oneOf, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { site } from "../../state/site";
import { Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { CurrentPassword, Form, Input, NewPassword, type Typed } from "./Form";
import { MyData } from "./MyData";

const TITLES = { signin: "common-sign-in", register: "common-register" };
const MODES = ["signin", "register"] as const;

interface FormProps {
  onDone: (answer: Schemas["Credentials"]) => void;
}

function Name({ help }: { help?: string }) {
  return (
    <Input
      name="username"
      label={t("account-name")}
      help={help}
      autocomplete="username"
      autocapitalize="none"
      spellcheck={false}
    />
  );
}

const credentials = (typed: Typed) => ({
  username: typed("username"),
  password: typed("password"),
  cookie: true,
});

function SignIn({ onDone }: FormProps) {
  const submit = async (typed: Typed) =>
    onDone(await unwrap(api.POST("/api/v1/auth/login/", { body: credentials(typed) })));
  return (
    <>
      <Form action={t("common-sign-in")} onSubmit={submit}>
        <Name />
        <CurrentPassword />
      </Form>
      <a class="account-aside small" href="/reset">
        {t("account-forgot")}
      </a>
    </>
  );
}

/** They open in a new tab, so that what has been typed stays. */
function Terms() {
  const pages = site.value?.pages.filter((page) => page.at_registration) ?? [];
  if (!pages.length) return null;
  return (
    <p class="cluster small">
      {t("account-read-first")}
      {pages.map(({ slug, title }) => (
        <a href={`/pages/${slug}`} target="_blank" rel="noopener">
          {title}
        </a>
      ))}
    </p>
  );
}

function Register({ onDone }: FormProps) {
  const [bot, setBot] = useState(false);
  const submit = async (typed: Typed) => {
    const body = { ...credentials(typed), email: typed("email"), bot };
    onDone(await unwrap(api.POST("/api/v1/auth/register/", { body })));
  };
  return (
    <Form action={t("account-create")} onSubmit={submit}>
      <Name help={t("account-name-help")} />
      <NewPassword label={t("account-password")} />
      <Input
        name="email"
        label={t("account-email-optional")}
        type="email"
        autocomplete="email"
        required={false}
        help={t("account-email-help")}
      />
      <Switch
        label={t("account-is-bot")}
        help={t("account-is-bot-help")}
        checked={bot}
        onChange={setBot}
      />
      <Terms />
    </Form>
  );
}

/** For a visitor or a guest. A guest has no way back in, and so is offered no way to sign out. */
export function Welcome({ guest, onDone }: FormProps & { guest: Player | null }) {
  const [query, changeQuery] = useQuery();
  const mode = oneOf(MODES, query.mode) ?? "signin";
  useTitle(t(TITLES[mode]));

  return (
    <div class="page narrow account-entry">
      <div class="account-intro">
        <h1>{t(TITLES[mode])}</h1>
        {query.confirm && <p>{t("account-to-confirm")}</p>}
        <p class="muted">{guest ? t("account-as-guest") : t("account-why")}</p>
      </div>
      <div class="card stack">
        <Segmented
          label={t("account-mode")}
          options={MODES.map((value) => ({ value, label: t(TITLES[value]) }))}
          value={mode}
          onChange={(value) => changeQuery({ mode: value })}
        />
        {mode === "signin" ? <SignIn onDone={onDone} /> : <Register onDone={onDone} />}
      </div>
      {guest && (
        <section class="card stack">
          <h2>{t("account-guest-games")}</h2>
          <p class="muted small">{t("account-guest-games-about")}</p>
          <MyData owner={guest} />
        </section>
      )}
    </div>
  );
}
