import { LinkButton } from "../../ui/Button";
import "./gallery.css";

/** The way into the workshop. */
export function Invitation() {
  return (
    <section class="card invitation">
      <div>
        <h2>Draw a picture, and we make it a puzzle</h2>
        <p class="muted small">We place the mines and clues, so that it needs no guess.</p>
      </div>
      <LinkButton kind="primary" icon="pencil" href="/workshop">
        Open the workshop
      </LinkButton>
    </section>
  );
}
