import { t } from "../../../lib/words";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Mistakes() {
  return (
    <>
      <p class="learn-lead">{t("learn-mistakes-1-lead")}</p>
      <h2>{t("learn-mistakes-2-h2")}</h2>
      <p>{t("learn-mistakes-3-p")}</p>
      <h2>{t("learn-mistakes-4-h2")}</h2>
      <p>{t("learn-mistakes-5-p")}</p>
      <Diagram
        label={t("learn-mistakes-6-label")}
        {...sketch("..... .*.*. ooooo ooFoo")}
        highlights={{ clues: cells([2, 1], [2, 2], [2, 3]), mines: cells([1, 1], [1, 3]) }}
      >
        {t("learn-mistakes-7-caption")}
      </Diagram>
      <h2>{t("learn-mistakes-8-h2")}</h2>
      <p>{t("learn-mistakes-9-p")}</p>
      <h2>{t("learn-mistakes-10-h2")}</h2>
      <p>{t("learn-mistakes-11-p")}</p>
      <h2>{t("learn-mistakes-12-h2")}</h2>
      <p>{t("learn-mistakes-13-p")}</p>
      <h2>{t("learn-mistakes-14-h2")}</h2>
      <p>{t("learn-mistakes-15-p")}</p>
    </>
  );
}
