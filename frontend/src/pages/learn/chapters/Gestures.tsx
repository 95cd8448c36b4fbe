import Controls from "../../play/tools/Controls";

export function Gestures() {
  return (
    <>
      <p class="learn-lead">Mouse, touch and keyboard can each play a whole game.</p>
      <div class="card stack">
        <Controls />
      </div>
      <h2>Mouse</h2>
      <p>
        A cell opens when you let go, so you can change your mind: drag off it first and nothing
        happens. A flag goes down as soon as you press the right button. To flag and chord in one
        motion, keep that button held, move onto the number and click the left one. Ctrl with a
        click counts as a right click.
      </p>
      <h2>Touch</h2>
      <p>
        During a long press a ring fills around your finger, and the flag is placed when it closes.
        A press that ends just short of that does nothing, rather than open a cell you meant to
        flag. Flag mode swaps the two gestures, so that a tap flags and a long press opens. Panning
        and pinching never make a move. A pen’s barrel button flags.
      </p>
      <h2>Keyboard</h2>
      <p>
        An arrow key brings up the cursor, which stops at the edges. <kbd>Home</kbd>, <kbd>End</kbd>
        , <kbd>Page Up</kbd> and <kbd>Page Down</kbd> send it straight to one. A screen reader gives
        each cell’s row, column and state, and how a hint has lit it.
      </p>
      <h2>In Tametsi and Tessera</h2>
      <p>
        Once a line or a colour has all its flags, click its total to open the rest; <kbd>T</kbd>{" "}
        takes the keyboard there. Pencil, or <kbd>C</kbd>, gives you four colours for notes. While
        you hold one, a click colours a cell and nothing opens.
      </p>
      <h2>In Tentaizu</h2>
      <p>
        There is nothing to open, so a click or tap steps a cell from flag to safe mark to blank. A
        long press goes straight to the safe mark. Undo takes marks back.
      </p>
      <h2>Settings</h2>
      <p>
        You can change how long a long press takes, turn question marks on or off, dim finished
        numbers and lines, show counts that have become impossible, and highlight the row and column
        under the pointer. You can also have the keys act at the pointer, and choose a classic look
        and quiet sounds. None of these makes a game unranked.
      </p>
    </>
  );
}
