import { type Query, withQuery } from "./useQuery";

interface Kind {
  variant: string;
  level: string;
}

export const leaderboardLink = ({ variant, level }: Kind, query: Query = {}) =>
  withQuery("/leaderboards", { variant, level, ...query });

export const playerLink = (username: string) => `/players/${encodeURIComponent(username)}`;

/** Leads back to the present page afterwards. */
export const accountLink = (mode: "register" | "signin") =>
  withQuery("/account", { mode, next: location.pathname + location.search });
