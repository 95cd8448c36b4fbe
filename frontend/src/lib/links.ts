import { useLocation } from "preact-iso/router";

interface Kind {
  variant: string;
  level: string;
}

export const leaderboardLink = ({ variant, level }: Kind, query: Query = {}) =>
  withQuery("/leaderboards", { variant, level, ...query });

export const playerLink = (username: string) => `/players/${encodeURIComponent(username)}`;

/** A draft's page is the workshop. */
export const designLink = ({ id, published_at }: { id: string; published_at: string | null }) =>
  `/${published_at ? "designs" : "workshop"}/${id}`;

/** Leads back to the present page afterwards. */
export function accountLink(mode: "register" | "signin") {
  const { pathname, search } = location;
  const isSigningIn = /^\/(account|reset)\b/.test(pathname);
  const next = isSigningIn ? new URLSearchParams(search).get("next") : pathname + search;
  return withQuery("/account", { mode, next });
}

export type Query = Record<string, string | null | undefined>;

/** An address with those parts of the query that have a value. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((part): part is [string, string] => Boolean(part[1]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** A page's state, kept in its address so that it can be shared, reloaded and come back to. */
export function useQuery(): [Query, (change: Query) => void] {
  const { path, query, route } = useLocation();
  return [query, (change) => route(withQuery(path, { ...query, ...change }), true)];
}

/** The choice that an address names, if it is one of them. */
export const oneOf = <T extends string>(choices: readonly T[], given: unknown) =>
  choices.find((choice) => choice === given);
