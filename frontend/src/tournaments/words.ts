import type { GameView, StageView, SumView, TournamentBoard } from "../api/generated/versus";
import { formatNumber, formatScore, t, tn } from "../i18n";

export function nameOf(board: TournamentBoard, player: number): string {
  return board.entrants.find((entrant) => entrant.id === player)?.nickname || t("Deleted player");
}

export function formatName(board: TournamentBoard): string {
  return {
    knockout: t("Knockout"),
    swiss: t("Swiss"),
    league: t("League"),
    "round-robin": t("Round robin"),
  }[board.format];
}

export function stageName(board: TournamentBoard, number: number): string {
  const names = [t("Final"), t("Semi-finals"), t("Quarter-finals")];
  const special = board.format === "knockout" ? names[board.stagesPlanned - number] : undefined;
  return special ?? t("Stage {number} of {total}", { number, total: board.stagesPlanned });
}

export function rulesOf(board: TournamentBoard): string {
  const better =
    board.ranking === "completion"
      ? t("The better program has the higher completion, then the higher final score.")
      : t("The better program has the higher final score.");
  const format = {
    knockout: t("The winner goes through. In a tie, the program that arrived first wins."),
    swiss: t("A win or a bye is 2 points, and a draw is 1. Nobody meets twice."),
    league: t("Each stage gives 1 point for sending a program, and 1 for every player you beat."),
    "round-robin": t("A win is 2 points, and a draw is 1. Everyone meets once."),
  }[board.format];
  return `${better} ${format}`;
}

/** Why a Swiss tournament has fewer stages than its host asked for. */
export function shortening(board: TournamentBoard): string {
  const count = board.isOver ? board.stages.length : board.stagesPlanned;
  if (board.format !== "swiss" || count === 0 || count >= board.stagesAsked) return "";
  if (board.isOver) {
    return t("It ended after {count} of the {asked} stages asked for.", {
      count,
      asked: board.stagesAsked,
    });
  }
  return tn(
    "With this few players there is only {count} stage, so that nobody meets twice.",
    "With this few players there are only {count} stages, so that nobody meets twice.",
    count,
  );
}

/** Said where the scores on the card would suggest another winner. */
function wonOnCompletion({ sides, winner }: GameView): string {
  const own = sides.find((side) => side?.player === winner)?.score ?? null;
  const rival = sides.find((side) => side?.player !== winner)?.score ?? null;
  return own !== null && rival !== null && own <= rival ? t("Won on completion") : "";
}

export function reasonOf(board: TournamentBoard, game: GameView): string {
  if (game.sides.every((side) => !side)) return "";
  switch (game.reason ?? (game.sides.includes(null) ? "bye" : null)) {
    case "better":
      return board.ranking === "completion" ? wonOnCompletion(game) : "";
    case "draw":
      return t("A draw");
    case "earlier":
      return t("A tie: the earlier program wins");
    case "seed":
      return t("A tie: settled by lot");
    case "no-show":
      return t("Only one sent a program");
    case "both-absent":
      return board.format === "knockout"
        ? t("Neither sent a program: settled by lot")
        : t("Neither sent a program");
    case "withdrew":
      return t("A player withdrew");
    case "bye":
      return t("A bye: no opponent");
    default:
      return "";
  }
}

export function measureName(measure: SumView["measure"] | "seed"): string {
  return {
    points: t("Points"),
    "stages-passed": t("Stages passed"),
    "head-to-head": t("Head to head"),
    opponents: t("Opponents’ points"),
    beaten: t("Beaten opponents’ points"),
    "stage-wins": t("Stages won"),
    score: t("Total score"),
    seed: t("Lot"),
  }[measure];
}

export function amount(measure: SumView["measure"], value: number): string {
  if (measure === "score") return formatScore(value);
  return formatNumber(value, Number.isInteger(value) ? 0 : 1);
}

/** Such as `4 (Ada) + ½ × 3 (Ben) = 5.5`. */
export function arithmetic(board: TournamentBoard, sum: SumView): string {
  const isByStage = board.format === "league" || sum.measure === "score";
  const terms = sum.terms.map(({ stage, value, opponent, share }) => {
    const rival = opponent === null ? t("bye") : nameOf(board, opponent);
    const source = isByStage ? t("stage {number}", { number: stage }) : rival;
    return `${share === 1 ? "" : "½ × "}${amount(sum.measure, value)} (${source})`;
  });
  const total = amount(sum.measure, sum.total);
  // Scores are added in full and shown to one decimal, so the terms shown can miss the total.
  const tenthsOf = (value: number) => Number(formatScore(value).replace(/\D/g, ""));
  const tenths = sum.terms.reduce((all, term) => all + tenthsOf(term.value * term.share), 0);
  const sign = tenths === tenthsOf(sum.total) ? "=" : "≈";
  return terms.length ? `${terms.join(" + ")} ${sign} ${total}` : total;
}

export function gameOf(stage: StageView, player: number | null): GameView | undefined {
  return stage.games.find((game) => game.sides.some((side) => side?.player === player));
}

/** What a player needs to know about one stage: whom they face, or how it went. */
export function newsFor(board: TournamentBoard, stage: StageView, you: number): string {
  const game = gameOf(stage, you);
  if (!game && board.format === "knockout") {
    return stage.isPlayed
      ? t("You are not in the bracket, but you can play along.")
      : t("You have no game in this stage. Play along for fun!");
  }
  if (!game) return t("You came in late, so you play for points from the next stage.");
  if (board.format === "league") {
    const row = board.table.find((each) => each.player === you);
    if (stage.isPlayed && row) return t("You are number {rank} in the table.", { rank: row.rank });
    return t("Beat as many players as you can.");
  }
  const rival = game.sides.find((side) => side && side.player !== you);
  if (!rival) {
    return stage.isPlayed ? t("You had a bye.") : t("You have a bye: no opponent. Play along!");
  }
  const name = nameOf(board, rival.player);
  if (!stage.isPlayed) return t("You face {name}.", { name });
  if (game.winner === you) return t("You won against {name}!", { name });
  if (game.winner !== null) return t("{name} won this time.", { name });
  return game.reason === "draw" ? t("You drew with {name}.", { name }) : reasonOf(board, game);
}
