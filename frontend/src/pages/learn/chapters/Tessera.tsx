import { rich, t } from "../../../lib/words";
import { Diagram } from "../Diagram";
import { hexagons } from "../hexagons";
import { cells } from "../sketch";

const COLOURS = "#bbb# bbbb# yyyyy yyyy# #yyy#"; // not prose: a drawing

export function Tessera() {
  return (
    <>
      <p class="learn-lead">{rich("learn-tessera-1-lead", {}, { link: "/campaign" })}</p>
      <h2>{t("learn-tessera-2-h2")}</h2>
      <p>{t("learn-tessera-3-p")}</p>
      <h2>{t("learn-tessera-4-h2")}</h2>
      <p>{t("learn-tessera-5-p")}</p>
      <Diagram
        label={t("learn-tessera-6-label")}
        {...hexagons("#...# .*.*# ..*o. *...# #.*.#", COLOURS, 1)}
        highlights={{
          groups: [0],
          second: { groups: [1] },
          safe: cells([0, 1], [0, 2], [0, 3]),
        }}
      >
        {t("learn-tessera-7-caption")}
      </Diagram>
      <h2>{t("learn-tessera-8-h2")}</h2>
      <p>{t("learn-tessera-9-p")}</p>
      <Diagram
        label={t("learn-tessera-10-label")}
        {...hexagons("#ooo# oF-F# ..*o. *...# #.*.#", COLOURS, 1)}
        highlights={{ pointer: { row: 1, col: 2 } }}
      >
        {t("learn-tessera-11-caption")}
      </Diagram>
      <h2>{t("learn-tessera-12-h2")}</h2>
      <p>{t("learn-tessera-13-p")}</p>
      <h2>{t("learn-tessera-14-h2")}</h2>
      <ul>
        <li>{rich("learn-tessera-15-li", {}, { link: "/learn/techniques/total_pair" })}</li>
        <li>{t("learn-tessera-16-li")}</li>
        <li>{t("learn-tessera-17-li")}</li>
      </ul>
    </>
  );
}
