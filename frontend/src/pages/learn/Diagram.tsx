import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import type { BoardContent } from "../../board/BoardView";

export function Diagram({ children, ...board }: BoardContent & { children: ComponentChildren }) {
  return (
    <figure class="card learn-diagram">
      <Board {...board} largestCell={34} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
