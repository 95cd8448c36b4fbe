import { rich, t } from "../../../lib/words";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Strategy() {
  return (
    <>
      <p class="learn-lead">{t("learn-strategy-1-lead")}</p>
      <h2>{t("learn-strategy-2-h2")}</h2>
      <p>{t("learn-strategy-3-p")}</p>
      <h2>{t("learn-strategy-4-h2")}</h2>
      <p>{t("learn-strategy-5-p")}</p>
      <Diagram
        label={t("learn-strategy-6-label")}
        {...sketch("..*.. *..*. ooooo ooooo")}
        highlights={{
          clues: cells([2, 0], [2, 1]),
          area: cells([1, 0], [1, 1]),
          safe: cells([1, 2]),
        }}
      >
        {t("learn-strategy-7-caption")}
      </Diagram>
      <h2>{t("learn-strategy-8-h2")}</h2>
      <p>{rich("learn-strategy-9-p", {}, { link: "/learn/techniques/mine_count" })}</p>
      <h2>{t("learn-strategy-10-h2")}</h2>
      <p>{t("learn-strategy-11-p")}</p>
      <h2>{t("learn-strategy-12-h2")}</h2>
      <ul>
        <li>{t("learn-strategy-13-li")}</li>
        <li>{t("learn-strategy-14-li")}</li>
        <li>{t("learn-strategy-15-li")}</li>
      </ul>
      <h2>{t("learn-strategy-16-h2")}</h2>
      <p>{t("learn-strategy-17-p")}</p>
    </>
  );
}
