import "./controls.css";

const GESTURES = [
  ["Open", "Click", "Tap"],
  ["Flag", "Right-click", "Long press, or tap in Flag mode"],
  ["Chord", "Click a number; or both buttons, or the middle one", "Tap a number"],
  ["Finish a line or colour", "Click its total", "Tap its total to see it, and again"],
  ["Cancel", "Drag away", "Slide away"],
  ["Zoom", "Ctrl and the wheel", "Pinch"],
];

const KEYS: [keys: string[], does: string][] = [
  [["←", "↑", "↓", "→"], "Move"],
  [["Enter", "Space"], "Open or chord"],
  [["F"], "Flag"],
  [["T"], "Go to a cell's totals"],
  [["C"], "Next pencil colour"],
  [["P"], "Pause"],
  [["N", "F2"], "New game"],
  [["H"], "Hint, or its next step"],
  [["O"], "Finish the obvious"],
  [["Z"], "Undo a mark"],
  [["+", "−", "0"], "Zoom, or fit"],
  [["?"], "List the controls"],
];

export default function Controls() {
  return (
    <>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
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
            <th scope="col">To</th>
            <th scope="col">Mouse</th>
            <th scope="col">Touch</th>
          </tr>
        </thead>
        <tbody>
          {GESTURES.map(([does, mouse, touch]) => (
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
