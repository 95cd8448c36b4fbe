import { rich, t } from "../../../lib/words";
import Controls from "../../play/tools/Controls";

export function Gestures() {
  return (
    <>
      <p class="learn-lead">{t("learn-controls-1-lead")}</p>
      <div class="card stack">
        <Controls />
      </div>
      <h2>{t("learn-controls-2-h2")}</h2>
      <p>{t("learn-controls-3-p")}</p>
      <h2>{t("learn-controls-4-h2")}</h2>
      <p>{t("learn-controls-5-p")}</p>
      <h2>{t("learn-controls-6-h2")}</h2>
      <p>{rich("learn-controls-7-p")}</p>
      <h2>{t("learn-controls-8-h2")}</h2>
      <p>{rich("learn-controls-9-p")}</p>
      <h2>{t("learn-controls-10-h2")}</h2>
      <p>{t("learn-controls-11-p")}</p>
      <h2>{t("learn-controls-12-h2")}</h2>
      <p>{t("learn-controls-13-p")}</p>
    </>
  );
}
