/** Strokes on a 24-unit square. */
const PATHS = {
  alert: "M12 4 2.8 19.5h18.4zM12 10v4.5m0 2.4v.1",
  calendar:
    "M4 7a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zm0 3h16M8 3v4m8-4v4",
  chart: "M5 20v-7m7 7V4m7 16V9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16zm0-12v4l2.5 1.5M10 2h4",
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 11a2 2 0 0 1 2-2h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2zM5 14.7A2 2 0 0 1 4 13V6a2 2 0 0 1 2-2h7a2 2 0 0 1 1.7 1",
  down: "m6.5 9.5 5.5 5.5 5.5-5.5",
  download: "M12 3.5V15m-4-4 4 4 4-4M5 16v2a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-2",
  flag: "M7 21V3.5L19 8.5 7 13.5",
  grid: "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z",
  hint: "M9 17c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zm1 3.5h4",
  keyboard:
    "M2.5 8a2 2 0 0 1 2-2h15a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2zM8 14.5h8M6.5 10h.1m3.5 0h.1m3.6 0h.1m3.5 0h.1",
  learn: "M12 7C10 5 6.5 4.7 3 5v13c3.5-.3 7 0 9 2 2-2 5.5-2.3 9-2V5c-3.5-.3-7 0-9 2zm0 0v13",
  left: "M14.5 6.5 9 12l5.5 5.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M8.5 5.5v13m7-13v13",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M7.5 5v14L19 12z",
  restart: "M19.5 13A7.6 7.6 0 1 1 18 7.5M19 3.5V8h-4.5",
  right: "M9.5 6.5 15 12l-5.5 5.5",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 10a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5zm-5 9a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
  share: "M12 15V3.5m-4 4 4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  trophy:
    "M7 4h10v5a5 5 0 0 1-10 0zm0 2H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 4.5-4 5M12 14v6m-4 0h8",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  upload:
    "M13.5 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8.5zM12 17v-6m-2.5 2.5L12 11l2.5 2.5",
  user: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zm-7.5 8.5c1-6.5 14-6.5 15 0",
  zoomIn: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zm5-1.5 5 5M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zm5-1.5 5 5M8 10.5h5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
