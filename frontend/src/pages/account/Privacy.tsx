import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import { useResource } from "../../state/useResource";
import { Switch } from "../../ui/Field";
import { Loaded } from "../../ui/States";
import { attend, toast } from "../../ui/Toast";

export function Privacy() {
  const saved = useResource(() => unwrap(api.GET("/api/v1/me/privacy/")), []);
  const [chosen, setChosen] = useState<boolean>();
  const change = async (isPrivate: boolean) => {
    setChosen(isPrivate);
    try {
      await attend(unwrap(api.POST("/api/v1/me/privacy/", { body: { private: isPrivate } })));
      toast(`Your profile is now ${isPrivate ? "private" : "public"}.`);
    } catch (error) {
      setChosen(!isPrivate);
      toast(messageOf(error));
    }
  };
  return (
    <Loaded resource={saved}>
      {(privacy) => (
        <Switch
          label="Keep my profile private"
          help="Nobody can look it up or begin to follow you. Your ranked wins stay in the rankings."
          checked={chosen ?? privacy.private}
          onChange={change}
        />
      )}
    </Loaded>
  );
}
