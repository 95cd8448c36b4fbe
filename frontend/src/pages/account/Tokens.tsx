import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { formatDate } from "../../lib/days";
import { rich, t } from "../../lib/words";
import { usePages } from "../../state/usePages";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Field, Switch } from "../../ui/Field";
import { Loaded } from "../../ui/States";
import { ShowMore } from "../../ui/Table";
import { attend, toast } from "../../ui/Toast";
import { CurrentPassword, Form, Input, type Typed } from "./Form";

type Token = Schemas["PersonalToken"];

function Secret({ made }: { made: Schemas["NewPersonalToken"] }) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(made.token);
      toast(t("account-token-copied"));
    } catch {
      // Plain HTTP has no clipboard API.
      toast(t("account-token-select"));
    }
  };
  return (
    <div class="account-secret" role="status">
      <Field
        label={t("account-token-new")}
        help={t("account-token-new-help")}
        value={made.token}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button kind="primary" icon="copy" onClick={copy}>
        {t("account-token-copy")}
      </Button>
    </div>
  );
}

function TokenList({ tokens, onRevoke }: { tokens: Token[]; onRevoke: (token: Token) => void }) {
  if (!tokens.length) return <p class="muted small">{t("account-tokens-none")}</p>;
  return (
    <ul class="account-tokens">
      {tokens.map((token) => (
        <li key={token.id}>
          <div>
            <bdi>{token.name}</bdi>{" "}
            {token.scope === "read" && <span class="badge">{t("account-token-read-only")}</span>}
            <p class="muted small">
              <code>{token.prefix}…</code> ·{" "}
              {t("account-token-made", { date: formatDate(token.created_at) })}
            </p>
          </div>
          <Button
            kind="danger"
            aria-label={t("account-revoke-named", { name: token.name })}
            onClick={() => onRevoke(token)}
          >
            {t("account-revoke")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Tokens() {
  const tokens = usePages(
    (query) => unwrap(api.GET("/api/v1/me/tokens/", { params: { query } })),
    {},
  );
  const [made, setMade] = useState<Schemas["NewPersonalToken"]>();
  const [readOnly, setReadOnly] = useState(false);
  const [doomed, setDoomed] = useState<Token>();

  const make = async (typed: Typed) => {
    const scope = readOnly ? "read" : "full";
    const body = { name: typed("name"), scope, password: typed("password") } as const;
    setMade(await unwrap(api.POST("/api/v1/me/tokens/", { body })));
    setReadOnly(false);
    tokens.reload();
  };

  const revoke = async ({ id }: Token) => {
    try {
      await attend(unwrap(api.DELETE("/api/v1/me/tokens/{id}/", { params: { path: { id } } })));
      if (made?.id === id) setMade(undefined);
      toast(t("account-revoked"));
    } catch (error) {
      toast(messageOf(error));
    }
    tokens.reload();
  };

  return (
    <div class="stack">
      <Form action={t("account-token-make")} kind="plain" onSubmit={make}>
        <Input name="name" label={t("account-token-name")} maxLength={60} autocomplete="off" />
        <CurrentPassword />
        <Switch
          label={t("account-token-read-only")}
          help={t("account-token-read-only-help")}
          checked={readOnly}
          onChange={setReadOnly}
        />
      </Form>
      {made && <Secret made={made} />}
      <Loaded resource={tokens}>
        {({ results }) => <TokenList tokens={results} onRevoke={setDoomed} />}
      </Loaded>
      <ShowMore more={tokens.more} />
      {doomed && (
        <Confirm
          title={t("account-revoke-ask")}
          action={t("account-revoke")}
          onConfirm={() => revoke(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {rich("account-revoke-warning", { name: doomed.name })}
        </Confirm>
      )}
    </div>
  );
}
