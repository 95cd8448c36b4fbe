import { t } from "../../lib/words";
import { LinkButton } from "../../ui/Button";
import "./gallery.css";

/** A drawing that is turning into a puzzle: `.` is a hidden cell, and a digit an open one. */
const HEART = [" .. .. ", "....21.", ".....11", " ...21 ", "  ...  ", "   .   "];

const Heart = () => (
  <svg viewBox="0 0 70 60" aria-hidden="true">
    {HEART.flatMap((symbols, row) =>
      [...symbols].map(
        (symbol, col) =>
          symbol !== " " && (
            <g key={`${row},${col}`} transform={`translate(${10 * col} ${10 * row})`}>
              <rect width="9.2" height="9.2" rx="1.5" data-open={symbol !== "."} />
              <text x="4.6" y="7.2">
                {symbol !== "." && symbol}
              </text>
            </g>
          ),
      ),
    )}
  </svg>
);

/** The way into the workshop. */
export function Invitation() {
  return (
    <section class="card puzzle-overview invitation">
      <span class="puzzle-picture">
        <Heart />
      </span>
      <div>
        <h2>{t("gallery-invitation")}</h2>
        <p class="muted small">{t("gallery-invitation-note")}</p>
      </div>
      <div class="cluster">
        <LinkButton kind="primary" icon="pencil" href="/workshop">
          {t("gallery-open-workshop")}
        </LinkButton>
        <LinkButton href="/designs">{t("gallery-title")}</LinkButton>
      </div>
    </section>
  );
}
