import { capitalise } from "../lib/format";
import { deviceStore } from "../lib/storage";
import { LANGUAGES, language, t } from "../lib/words";
import { changeSettings, type Settings, settings } from "../state/settings";
import { Dialog } from "../ui/Dialog";
import { Field, Select, Switch } from "../ui/Field";
import { Segmented } from "../ui/Segmented";

type Toggle = {
  [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
}[keyof Settings];

const THEMES = [
  { value: "system", label: "System" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

const LOOKS = [
  { value: "modern", label: "Modern" },
  { value: "classic", label: "Classic" },
] as const;

const CELL_SIZES = [0, 16, 24, 32, 40].map((size) => ({
  value: String(size),
  label: String(size || "Fit"),
}));

const QUESTION_MARKS = [
  { value: "variant", label: "Auto" },
  { value: "on", label: "On" },
  { value: "off", label: "Off" },
] as const;

function Setting({ name, label, help }: { name: Toggle; label: string; help?: string }) {
  const change = (checked: boolean) => changeSettings({ [name]: checked });
  return <Switch label={label} help={help} checked={settings.value[name]} onChange={change} />;
}

/** Each in its own language, for a reader who cannot read this one. */
const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

function Language() {
  const choose = (tag: string) => {
    deviceStore.write("language", tag);
    // The server's words change too. The address also serves where storage is blocked.
    const address = new URL(location.href);
    address.searchParams.set("lang", tag);
    location.replace(address);
  };
  const options = LANGUAGES.map((tag) => ({ value: tag, label: capitalise(nameOf(tag)) }));
  return (
    <div>
      <Select label={t("language-label")} options={options} value={language} onChange={choose} />
      <p class="muted small">{t("language-translated")}</p>
    </div>
  );
}

export default function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { theme, look, cellSize, questionMarks, holdMs } = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Language />
      <div class="setting">
        Theme
        <Segmented
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(value) => changeSettings({ theme: value })}
        />
      </div>
      <div class="setting">
        Board
        <Segmented
          label="Board"
          options={LOOKS}
          value={look}
          onChange={(value) => changeSettings({ look: value })}
        />
      </div>
      <div class="setting">
        <span>
          Cell size <small class="muted">in games for speed</small>
        </span>
        <Segmented
          label="Cell size"
          options={CELL_SIZES}
          value={String(cellSize)}
          onChange={(value) => changeSettings({ cellSize: Number(value) })}
        />
      </div>
      <Setting name="sounds" label="Sounds" />
      <h3 class="setting-group">Aids</h3>
      <Setting name="dimFinished" label="Dim finished numbers and lines" />
      <Setting name="showImpossible" label="Show impossible counts" />
      <Setting name="crosshair" label="Highlight the row and column" />
      <Setting name="undo" label="Undo" help="Where a game is only marks, as in Tentaizu." />
      <div class="setting">
        Question marks
        <Segmented
          label="Question marks"
          options={QUESTION_MARKS}
          value={questionMarks}
          onChange={(value) => changeSettings({ questionMarks: value })}
        />
      </div>
      <h3 class="setting-group">Mouse, touch and keys</h3>
      <Setting
        name="pressFollows"
        label="A press follows the mouse"
        help="Release opens the cell you have moved to, instead of cancelling."
      />
      <Setting
        name="keysAtPointer"
        label="Keys act at the pointer"
        help="Space, Enter and F play the cell under the mouse."
      />
      <Setting name="vibrate" label="Vibrate on a long press" />
      <Field
        label={`Long press: ${holdMs} ms`}
        type="range"
        min={150}
        max={1000}
        step={50}
        value={holdMs}
        onInput={(event) => changeSettings({ holdMs: event.currentTarget.valueAsNumber })}
      />
    </Dialog>
  );
}
