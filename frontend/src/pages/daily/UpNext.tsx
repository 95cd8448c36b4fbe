import { hrefOf } from "../../game/address";
import { t } from "../../lib/words";
import { boardName, findVariant } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { addressDate, type Day, nextBoard, sizeOf } from "./summary";

export function UpNext({ day }: { day: Day }) {
  const daily = nextBoard(day);
  if (!daily) return null;
  const { variant, level } = daily;
  const isBegun = daily.standing.status === "in_play";
  return (
    <section class="card daily-next" aria-label={t("daily-next")}>
      <div>
        <p class="small">{isBegun ? t("daily-waiting") : t("daily-next")}</p>
        <h2>{boardName(variant, level)}</h2>
        <p class="small">
          {t("daily-next-about", {
            size: sizeOf(daily) ?? "",
            summary: findVariant(variant)?.summary ?? "",
          })}
        </p>
      </div>
      <LinkButton
        kind="primary"
        icon="play"
        href={hrefOf({ variant, level, daily: addressDate(day) })}
      >
        {isBegun ? t("daily-resume-now") : t("daily-play-now")}
      </LinkButton>
    </section>
  );
}
