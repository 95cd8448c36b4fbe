import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Player, Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { oneOf, useQuery } from "../../lib/links";
import { Switch } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { CurrentPassword, Form, Input, NewPassword, type Typed } from "./Form";
import { MyData } from "./MyData";

const TITLES = { signin: "Sign in", register: "Register" };
const MODES = ["signin", "register"] as const;

interface FormProps {
  onDone: (answer: Schemas["Credentials"]) => void;
}

function Name({ help }: { help?: string }) {
  return (
    <Input
      name="username"
      label="Name"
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
      <Form action="Sign in" onSubmit={submit}>
        <Name />
        <CurrentPassword />
      </Form>
      <a class="account-aside small" href="/reset">
        Forgot your password?
      </a>
    </>
  );
}

function Register({ onDone }: FormProps) {
  const [bot, setBot] = useState(false);
  const submit = async (typed: Typed) => {
    const body = { ...credentials(typed), email: typed("email"), bot };
    onDone(await unwrap(api.POST("/api/v1/auth/register/", { body })));
  };
  return (
    <Form action="Create account" onSubmit={submit}>
      <Name help="Shown in the rankings. Letters, digits, dots, dashes and underscores." />
      <NewPassword label="Password" />
      <Input
        name="email"
        label="Email (optional)"
        type="email"
        autocomplete="email"
        required={false}
        help="Used only to reset a forgotten password, once you have confirmed it."
      />
      <Switch
        label="This account is a bot"
        help="For a program that plays. Bots are ranked apart, and this cannot be changed later."
        checked={bot}
        onChange={setBot}
      />
    </Form>
  );
}

/** For a visitor or a guest. A guest has no way back in, and so is offered no way to sign out. */
export function Welcome({ guest, onDone }: FormProps & { guest: Player | null }) {
  const [query, changeQuery] = useQuery();
  const mode = oneOf(MODES, query.mode) ?? "signin";
  useTitle(TITLES[mode]);

  return (
    <div class="page narrow account-entry">
      <div class="account-intro">
        <h1>{TITLES[mode]}</h1>
        {query.confirm && <p>Sign in to confirm your email address.</p>}
        <p class="muted">
          {guest
            ? "You are playing as a guest. Your games come with you, whether you register or sign in."
            : "An account puts your name in the rankings and your games on every device. Playing needs none."}
        </p>
      </div>
      <div class="card stack">
        <Segmented
          label="Sign in or register"
          options={MODES.map((value) => ({ value, label: TITLES[value] }))}
          value={mode}
          onChange={(value) => changeQuery({ mode: value })}
        />
        {mode === "signin" ? <SignIn onDone={onDone} /> : <Register onDone={onDone} />}
      </div>
      {guest && (
        <section class="card stack">
          <h2>Your games as a guest</h2>
          <p class="muted small">
            Only this browser can reach them. Clearing its cookies before you register loses them
            for good.
          </p>
          <MyData owner={guest} />
        </section>
      )}
    </div>
  );
}
