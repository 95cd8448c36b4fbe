import { t } from "../../lib/words";
import { LinkButton } from "../../ui/Button";
import "./gallery.css";

/** The way into the workshop. */
export function Invitation() {
  return (
    <section class="card invitation">
      <div>
        <h2>{t("gallery-invitation")}</h2>
        <p class="muted small">{t("gallery-invitation-note")}</p>
      </div>
      <LinkButton kind="primary" icon="pencil" href="/workshop">
        {t("gallery-open-workshop")}
      </LinkButton>
    </section>
  );
}
