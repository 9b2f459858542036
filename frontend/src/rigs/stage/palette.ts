/** The design tokens' light colours. A scene is a lit room, so it keeps them in the dark theme. */
export const PALETTE = {
  paper: "#fbf6ec",
  sand: "#e2d8c3",
  white: "#ffffff",
  ink: "#1f2a44",
  slate: "#525c75",
  steel: "#c3ccdc",
  teal: "#0b7a75",
  tealBright: "#4fd1c5",
  tealWash: "#dcf2ef",
  coral: "#ff7a59",
  coralDeep: "#c9502f",
  gold: "#ffc145",
  sensor: "#1557c9",
  alarm: "#f0223c",
} as const;
