import { useState } from "preact/hooks";
import { api, unwrap, withDeadline } from "../api/client";
import { messageOf } from "../api/errors";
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

const THEMES = ["system", "light", "dark"] as const;
const LOOKS = ["modern", "classic"] as const;
const CELL_SIZES = [0, 16, 24, 32, 40];
const QUESTION_MARKS = ["variant", "on", "off"] as const;

function Setting({ name, label, help }: { name: Toggle; label: string; help?: string }) {
  const change = (checked: boolean) => changeSettings({ [name]: checked });
  return <Switch label={label} help={help} checked={settings.value[name]} onChange={change} />;
}

/** Each in its own language, for a reader who cannot read this one. */
const nameOf = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;

/** Loads the page again, since the server's words change too. */
async function switchTo(tag: string) {
  // Without the server, the page would come back with no words.
  await unwrap(api.GET("/api/v1/ping/", withDeadline()));
  deviceStore.write("language", tag);
  const address = new URL(location.href);
  // Where storage is blocked, only the address can carry the choice.
  if (deviceStore.read("language") === tag) address.searchParams.delete("lang");
  else address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}

function Language() {
  const [failure, setFailure] = useState<{ error: unknown }>();
  const choose = (tag: string) => switchTo(tag).catch((error) => setFailure({ error }));
  const options = LANGUAGES.map((tag) => ({ value: tag, label: capitalise(nameOf(tag)) }));
  return (
    <div>
      <Select label={t("language-label")} options={options} value={language} onChange={choose} />
      {failure && (
        <p class="field-error small" role="alert">
          {messageOf(failure.error)}
        </p>
      )}
      <p class="muted small">{t("language-translated")}</p>
    </div>
  );
}

export default function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { theme, look, cellSize, questionMarks, holdMs } = settings.value;
  return (
    <Dialog title={t("shell-settings")} onClose={onClose}>
      <Language />
      <div class="setting">
        {t("settings-theme")}
        <Segmented
          label={t("settings-theme")}
          options={THEMES.map((value) => ({ value, label: t(`settings-theme-${value}`) }))}
          value={theme}
          onChange={(value) => changeSettings({ theme: value })}
        />
      </div>
      <div class="setting">
        {t("settings-look")}
        <Segmented
          label={t("settings-look")}
          options={LOOKS.map((value) => ({ value, label: t(`settings-look-${value}`) }))}
          value={look}
          onChange={(value) => changeSettings({ look: value })}
        />
      </div>
      <div class="setting">
        <span>
          {t("settings-size")} <small class="muted">{t("settings-size-where")}</small>
        </span>
        <Segmented
          label={t("settings-size")}
          options={CELL_SIZES.map((size) => ({
            value: String(size),
            label: String(size || t("settings-size-fit")),
          }))}
          value={String(cellSize)}
          onChange={(value) => changeSettings({ cellSize: Number(value) })}
        />
      </div>
      <Setting name="sounds" label={t("settings-sounds")} />
      <h3 class="setting-group">{t("settings-aids")}</h3>
      <Setting name="dimFinished" label={t("settings-dim")} />
      <Setting name="showImpossible" label={t("settings-impossible")} />
      <Setting name="crosshair" label={t("settings-crosshair")} />
      <Setting name="undo" label={t("settings-undo")} help={t("settings-undo-help")} />
      <div class="setting">
        {t("settings-marks")}
        <Segmented
          label={t("settings-marks")}
          options={QUESTION_MARKS.map((value) => ({ value, label: t(`settings-marks-${value}`) }))}
          value={questionMarks}
          onChange={(value) => changeSettings({ questionMarks: value })}
        />
      </div>
      <h3 class="setting-group">{t("settings-input")}</h3>
      <Setting name="pressFollows" label={t("settings-press")} help={t("settings-press-help")} />
      <Setting name="keysAtPointer" label={t("settings-keys")} help={t("settings-keys-help")} />
      <Setting name="vibrate" label={t("settings-vibrate")} />
      <Field
        label={t("settings-long-press", { ms: String(holdMs) })}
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
