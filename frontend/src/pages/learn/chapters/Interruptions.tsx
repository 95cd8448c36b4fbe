export function Interruptions() {
  return (
    <>
      <p class="learn-lead">
        A call, a slip or a tunnel need not end a game. None of the ways round them is ranked.
      </p>
      <h2>Pause</h2>
      <p>
        Pause, or <kbd>P</kbd>, stops the clock and hides the board. It makes the game unranked, and
        warns you of that once. A paused daily still counts for your streak. A game that is already
        unranked pauses by itself when you leave the page. A race cannot be paused.
      </p>
      <h2>Carry on</h2>
      <p>
        After a loss, Carry on starts a new game from the position just before the losing move. The
        loss stays in your history, and the new game is unranked. A daily that is still open cannot
        be carried on until you have won it.
      </p>
      <h2>When the signal drops</h2>
      <p>
        Keep playing. Your moves are kept, even if you close the page, and are sent when the
        connection is back. Cells that simple steps already prove safe still open at once; any other
        waits, as does every cell in Tessera. The clock runs on.
      </p>
      <h2>Practice</h2>
      <p>
        After one visit, the site opens without a connection.{" "}
        <a href="/practice/tametsi/beginner">Practice</a> is played in your browser alone, on proved
        boards that it stocks up on while you play online. It is offered whenever a game cannot be
        started. Its best times stay on the device, and it has no hints, which need a connection.
      </p>
    </>
  );
}
