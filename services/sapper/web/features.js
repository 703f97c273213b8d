/** Everything that plugs into the game. Views are listed in the menu in this order. */
import "./verdict/verdict.js";
import "./coach/coach.js";
import "./share/share.js";
import "./files/drop.js";
import "./leaderboard/leaderboard.js";
import { addView } from "./ui/router.js";

addView({
  name: "records",
  title: "Records",
  icon: "chart",
  load: () => import("./records/view.js"),
});
addView({
  name: "leaderboard",
  title: "Leaderboard",
  icon: "trophy",
  load: () => import("./leaderboard/view.js"),
});
addView({ name: "help", title: "How to play", icon: "help", load: () => import("./help/view.js") });
addView({
  name: "open",
  title: "Open a board",
  icon: "file",
  load: () => import("./files/view.js"),
});
addView({
  name: "numbers",
  title: "Our numbers",
  icon: "check",
  load: () => import("./numbers/view.js"),
});
