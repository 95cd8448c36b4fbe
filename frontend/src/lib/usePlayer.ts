import type { Middleware } from "openapi-fetch";
import { useLayoutEffect } from "preact/hooks";
import { api } from "../api/client";
import type { Player } from "../api/types";
import { loadPlayer, player, refreshPlayer } from "../state/player";
import { type Resource, useResource } from "./useResource";

/** A sign-in can be ended from elsewhere: by another tab, or by a new password. */
const noticeSignOut: Middleware = {
  onResponse({ response, schemaPath }) {
    if (response.status === 401 && schemaPath !== "/api/v1/auth/session/") {
      Promise.allSettled([refreshPlayer()]);
    }
  },
};

/** The current player as a resource, which follows signing in and out. */
export function usePlayer(): Resource<Player | null> {
  useLayoutEffect(() => {
    api.use(noticeSignOut);
    return () => api.eject(noticeSignOut);
  }, []);
  return { ...useResource(loadPlayer, []), data: player.value };
}
