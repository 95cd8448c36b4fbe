import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import { accountLink } from "../../lib/links";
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
        {me ? "Register" : "Sign in"} to follow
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
  const action = following ? "Unfollow" : "Follow";
  return (
    <Button
      kind={following ? "plain" : "primary"}
      aria-label={`${action} ${username}`}
      aria-busy={busy}
      onClick={toggle}
    >
      {action}
    </Button>
  );
}
