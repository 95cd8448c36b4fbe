import { useTitle } from "../lib/dom";
import { LinkButton } from "../ui/Button";
import { Empty } from "../ui/States";

export function NotFound() {
  useTitle("Not found");
  return (
    <Empty icon="alert" title="Off the edge of the board">
      <p>There is no page at this address.</p>
      <LinkButton kind="primary" href="/">
        Play a game
      </LinkButton>
    </Empty>
  );
}
