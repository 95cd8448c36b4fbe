import { rich, t } from "../../../lib/words";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

export function Measures() {
  return (
    <>
      <p class="learn-lead">{t("learn-3bv-1-lead")}</p>
      <h2>{t("learn-3bv-2-h2")}</h2>
      <p>{t("learn-3bv-3-p")}</p>
      <Diagram
        label={t("learn-3bv-4-label")}
        {...sketch("ooooFo oooooo oooooF Fooooo ooFooo")}
        isSolved
        highlights={{ clues: cells([0, 5], [1, 5], [4, 0], [4, 1]) }}
      >
        {t("learn-3bv-5-caption")}
      </Diagram>
      <h2>{t("learn-3bv-6-h2")}</h2>
      <dl class="learn-terms">
        <dt>{t("learn-3bv-7-dt")}</dt>
        <dd>{t("learn-3bv-8-dd")}</dd>
        <dt>{t("learn-3bv-9-dt")}</dt>
        <dd>{t("learn-3bv-10-dd")}</dd>
        <dt>{t("learn-3bv-11-dt")}</dt>
        <dd>{t("learn-3bv-12-dd")}</dd>
        <dt>{t("learn-3bv-13-dt")}</dt>
        <dd>{t("learn-3bv-14-dd")}</dd>
      </dl>
      <h2>{t("learn-3bv-15-h2")}</h2>
      <p>{rich("learn-3bv-16-p", {}, { link: "/leaderboards" })}</p>
      <ul>
        <li>{t("learn-3bv-17-li")}</li>
        <li>{t("learn-3bv-18-li")}</li>
        <li>{t("learn-3bv-19-li")}</li>
        <li>{t("learn-3bv-20-li")}</li>
      </ul>
      <p>{t("learn-3bv-21-p")}</p>
    </>
  );
}
