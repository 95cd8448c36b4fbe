import { t } from "../../../lib/words";
import "./controls.css";

const gestures = () => [
  [t("tools-open"), t("tools-open-mouse"), t("tools-open-touch")],
  [t("tools-flag"), t("tools-flag-mouse"), t("tools-flag-touch")],
  [t("tools-chord"), t("tools-chord-mouse"), t("tools-chord-touch")],
  [t("tools-finish"), t("tools-finish-mouse"), t("tools-finish-touch")],
  [t("tools-cancel"), t("tools-cancel-mouse"), t("tools-cancel-touch")],
  [t("tools-zoom"), t("tools-zoom-mouse"), t("tools-zoom-touch")],
];

const shortcuts = (): [keys: string[], does: string][] => [
  [["←", "↑", "↓", "→"], t("tools-key-move")],
  [["Enter", t("tools-space")], t("tools-key-open")],
  [["F"], t("tools-flag")],
  [["T"], t("tools-key-totals")],
  [["C"], t("tools-key-pencil")],
  [["P"], t("tools-pause")],
  [["N", "F2"], t("tools-new-game")],
  [["H"], t("tools-key-hint")],
  [["O"], t("tools-finish-obvious")],
  [["Z"], t("tools-key-undo")],
  [["+", "−", "0"], t("tools-key-zoom")],
  [["?"], t("tools-key-controls")],
];

export default function Controls() {
  return (
    <>
      <dl class="keys">
        {shortcuts().map(([keys, does]) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <table class="gestures">
        <thead>
          <tr>
            <th scope="col">{t("tools-to")}</th>
            <th scope="col">{t("tools-mouse")}</th>
            <th scope="col">{t("tools-touch")}</th>
          </tr>
        </thead>
        <tbody>
          {gestures().map(([does, mouse, touch]) => (
            <tr key={does}>
              <th scope="row">{does}</th>
              <td>{mouse}</td>
              <td>{touch}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
