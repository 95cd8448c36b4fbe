import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import { t } from "../../lib/words";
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
      toast(t(isPrivate ? "account-now-private" : "account-now-public"));
    } catch (error) {
      setChosen(!isPrivate);
      toast(messageOf(error));
    }
  };
  return (
    <Loaded resource={saved}>
      {(privacy) => (
        <Switch
          label={t("account-private")}
          help={t("account-private-help")}
          checked={chosen ?? privacy.private}
          onChange={change}
        />
      )}
    </Loaded>
  );
}
