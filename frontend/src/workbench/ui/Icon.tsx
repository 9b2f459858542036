const OUTLINES = {
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13.5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  send: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  frame: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.01",
  grow: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  shrink: "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1ZM12 6v14",
  keyboard: "M2 6h20v12H2ZM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8",
  check: "m5 13 4.5 4.5L19 7",
  warning: "M12 3 2 20h20ZM12 10v4M12 17h.01",
};

const SOLIDS = {
  play: "M7 5v14l12-7Z",
  pause: "M7 5h2v14H7ZM15 5h2v14h-2Z",
  resume: "M5 5v14M11 6v12l9-6Z",
  step: "M5 6v12l9-6ZM19 5v14",
  back: "M19 6v12l-9-6ZM5 5v14",
  dot: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
  stop: "M6 6h12v12H6Z",
  bolt: "M13 3 6 13h5l-1 8 8-11h-6Z",
  star: "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9Z",
};

const PATHS = { ...OUTLINES, ...SOLIDS };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="wb-icon"
      viewBox="0 0 24 24"
      width="18"
      height="18"
      fill={name in SOLIDS ? "currentColor" : "none"}
      stroke="currentColor"
      stroke-width="2.4"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
