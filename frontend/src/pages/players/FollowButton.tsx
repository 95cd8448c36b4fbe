import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import { accountLink } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { Button, LinkButton } from "../../ui/Button";
import { attend, toast } from "../../ui/Toast";

interface Props {
  username: string;
  following: boolean;
  onChange: () => void;
}

export function FollowButton({ username, following, onChange }: Props) {
  const [busy, setBusy] = useState(false);
  const me = player.value;
  if (me?.username === username) return null;
  if (!me || me.guest) {
    return (
      <LinkButton href={accountLink(me ? "register" : "signin")}>
        {t(me ? "players-register" : "players-sign-in")}
      </LinkButton>
    );
  }
  const toggle = async () => {
    if (busy) return;
    setBusy(true);
    const route = "/api/v1/me/following/{username}/";
    const request = { params: { path: { username } } };
    try {
      await attend(unwrap(following ? api.DELETE(route, request) : api.PUT(route, request)));
      onChange();
    } catch (error) {
      toast(messageOf(error));
    }
    setBusy(false);
  };

  return (
    <Button
      kind={following ? "plain" : "primary"}
      aria-label={t(following ? "players-unfollow-named" : "players-follow-named", {
        name: username,
      })}
      aria-busy={busy}
      onClick={toggle}
    >
      {t(following ? "players-unfollow" : "players-follow")}
    </Button>
  );
}
