import { useTitle } from "../lib/dom";
import { t } from "../lib/words";
import { LinkButton } from "../ui/Button";
import { Empty } from "../ui/States";

export function NotFound() {
  useTitle(t("shell-not-found"));
  return (
    <Empty icon="alert" title={t("shell-off-the-edge")}>
      <p>{t("shell-no-page")}</p>
      <LinkButton kind="primary" href="/">
        {t("common-play-a-game")}
      </LinkButton>
    </Empty>
  );
}
