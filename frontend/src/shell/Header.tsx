import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { player } from "../state/player";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { SettingsDialog } from "./SettingsDialog";

const SECTIONS: [href: string, label: string, icon: IconName][] = [
  ["/", "Play", "grid"],
  ["/daily", "Daily", "calendar"],
  ["/leaderboards", "Leaderboards", "trophy"],
  ["/learn", "Learn", "learn"],
  ["/profile", "Profile", "chart"],
];

function Links({ onFollow }: { onFollow?: () => void }) {
  const section = `/${useLocation().path.split("/")[1]}`.replace("/play", "/");
  const name = player.value && !player.value.guest ? player.value.username : "Sign in";
  const links = [...SECTIONS, ["/account", name, "user"] as const];
  return links.map(([href, label, icon]) => (
    <a
      key={href}
      href={href}
      aria-current={href === section ? "page" : undefined}
      onClick={onFollow}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  ));
}

export function Header() {
  const [open, setOpen] = useState<"menu" | "settings">();
  const close = () => setOpen(undefined);
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width={28} height={28} />
        Surefoot
      </a>
      <nav class="sections" aria-label="Main">
        <Links />
      </nav>
      <IconButton
        class="wide-only"
        icon="settings"
        label="Settings"
        onClick={() => setOpen("settings")}
      />
      <IconButton class="compact-only" icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && (
        <Dialog title="Surefoot" onClose={close}>
          <nav class="menu" aria-label="Menu">
            <Links onFollow={close} />
          </nav>
          <Button icon="settings" onClick={() => setOpen("settings")}>
            Settings
          </Button>
        </Dialog>
      )}
    </header>
  );
}
