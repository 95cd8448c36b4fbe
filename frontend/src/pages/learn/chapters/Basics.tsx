import { rich, t } from "../../../lib/words";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Basics() {
  return (
    <>
      <p class="learn-lead">{t("learn-basics-1-lead")}</p>
      <h2>{t("learn-basics-2-h2")}</h2>
      <p>{t("learn-basics-3-p")}</p>
      <Diagram
        label={t("learn-basics-4-label")}
        {...sketch("ooooo ooooo oo*.* oo... oo*..")}
        highlights={{ clues: cells([1, 1]), mines: cells([2, 2]) }}
      >
        {t("learn-basics-5-caption")}
      </Diagram>
      <h2>{t("learn-basics-6-h2")}</h2>
      <p>{t("learn-basics-7-p")}</p>
      <Diagram
        label={t("learn-basics-8-label")}
        {...sketch("ooooo ooooo ooF.* oo... oo*..")}
        highlights={{ clues: cells([1, 2]), safe: cells([2, 3]) }}
      >
        {t("learn-basics-9-caption")}
      </Diagram>
      <h2>{t("learn-basics-10-h2")}</h2>
      <p>{t("learn-basics-11-p")}</p>
      <h2>{t("learn-basics-12-h2")}</h2>
      <p>{rich("learn-basics-13-p", {}, { link: "/learn/techniques" })}</p>
      <p>{t("learn-basics-14-p")}</p>
    </>
  );
}
