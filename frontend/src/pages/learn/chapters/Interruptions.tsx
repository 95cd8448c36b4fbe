import { rich, t } from "../../../lib/words";

export function Interruptions() {
  return (
    <>
      <p class="learn-lead">{t("learn-practice-1-lead")}</p>
      <h2>{t("learn-practice-2-h2")}</h2>
      <p>{rich("learn-practice-3-p")}</p>
      <h2>{t("learn-practice-4-h2")}</h2>
      <p>{t("learn-practice-5-p")}</p>
      <h2>{t("learn-practice-6-h2")}</h2>
      <p>{t("learn-practice-7-p")}</p>
      <h2>{t("learn-practice-8-h2")}</h2>
      <p>{rich("learn-practice-9-p", {}, { link: "/practice/tametsi/beginner" })}</p>
    </>
  );
}
