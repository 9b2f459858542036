import type { Workbench } from "../workbench";

export default function plugin(bench: Workbench): void {
  const role = bench.setup.person?.role;
  if (role !== "teacher" && role !== "admin") return;
  void import("./RealMachine").then(({ addRealMachine }) => addRealMachine(bench));
}
