import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { accountLink, playerLink, useQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { useResource } from "../../state/useResource";
import { Field } from "../../ui/Field";
import { Loaded } from "../../ui/States";
import { FollowButton } from "./FollowButton";
import "./players.css";

const TYPING_PAUSE_MS = 250;

type Listed = Schemas["ListedPlayer"];

interface ListProps {
  label: string;
  players: Listed[];
  /** Undefined where there is nobody to do the following. */
  followed?: Listed[];
  onChange: () => void;
}

function PlayerList({ label, players, followed, onChange }: ListProps) {
  return (
    <ul class="players-list" aria-label={label}>
      {players.map(({ username, bot, private: isPrivate }) => (
        <li key={username}>
          <span>
            {isPrivate ? (
              <bdi>{username}</bdi>
            ) : (
              <a href={playerLink(username)}>
                <bdi>{username}</bdi>
              </a>
            )}{" "}
            {bot && <span class="badge">{t("account-bot")}</span>}{" "}
            {isPrivate && <span class="badge">{t("players-private")}</span>}
          </span>
          {followed && (
            <FollowButton
              username={username}
              following={followed.some((each) => each.username === username)}
              onChange={onChange}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

function Search(list: Pick<ListProps, "followed" | "onChange">) {
  const [{ search = "" }, changeQuery] = useQuery();
  const [typed, setTyped] = useState(search ?? "");
  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => changeQuery({ search: typed.trim() }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const matches = useResource(async () => {
    if (!search) return null;
    return unwrap(api.GET("/api/v1/players/", { params: { query: { search } } }));
  }, [search]);
  return (
    <section class="card stack" aria-label={t("players-search")}>
      <Field
        label={t("players-search-label")}
        type="search"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        maxLength={32}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div aria-live="polite" hidden={!search}>
        <Loaded resource={matches}>
          {(found) =>
            found?.results.length ? (
              <PlayerList label={t("players-matches")} players={found.results} {...list} />
            ) : (
              <p class="muted">{t("players-no-match")}</p>
            )
          }
        </Loaded>
      </div>
    </section>
  );
}

export default function PlayersPage() {
  const hasAccount = player.value?.guest === false;
  const following = useResource(
    async () => (hasAccount ? (await unwrap(api.GET("/api/v1/me/following/"))).results : null),
    [hasAccount],
  );
  const list = { followed: following.data ?? undefined, onChange: following.reload };
  useTitle(t("shell-players"));
  return (
    <div class="page narrow">
      <h1>{t("shell-players")}</h1>
      <Search {...list} />
      <section class="card stack" aria-label={t("stats-following")}>
        <h2>{t("stats-following")}</h2>
        <Loaded resource={following}>
          {(players) =>
            players?.length ? (
              <>
                <PlayerList label={t("players-followed")} players={players} {...list} />
                <a href="/leaderboards?following=true">{t("players-followed-ranking")}</a>
              </>
            ) : (
              <p class="muted">
                {t("players-why-follow")}{" "}
                {!players && <a href={accountLink("register")}>{t("players-needs-account")}</a>}
              </p>
            )
          }
        </Loaded>
      </section>
    </div>
  );
}
