import "./features.js";
import { startStage } from "./board/stage.js";
import { startHand } from "./input/hand.js";
import { startKeyboard } from "./input/keyboard.js";
import { startMouse } from "./input/mouse.js";
import { startTouch } from "./input/touch.js";
import { prepareForOffline } from "./net/offline.js";
import { watchMidnight } from "./play/midnight.js";
import { catchUp, on } from "./play/table.js";
import { onTrouble } from "./storage/local.js";
import { saves } from "./storage/saves.js";
import { drawDailyLink, startHeader } from "./ui/header.js";
import { startHud } from "./ui/hud.js";
import { notify } from "./ui/notices.js";
import { startResults } from "./ui/result.js";
import { startRouter, syncAddress } from "./ui/router.js";
import { startSpeech } from "./ui/speech.js";
import { startTheme } from "./ui/theme.js";

const STORAGE_TROUBLES = {
  blocked: "Storage is blocked. You can play, but nothing is kept once this page closes.",
  full: "Storage is full. You can play, but new results are lost once this page closes.",
  damaged: "Some stored data was damaged. All that could be read is kept.",
};

onTrouble((trouble) => notify(STORAGE_TROUBLES[trouble], { sticky: true }));
saves.watch(catchUp);
// Safari clears what has not been asked to persist. Firefox prompts, so wait for a win to keep.
let askedToPersist = false;
on("end", ({ game, practice }) => {
  if (askedToPersist || practice || game.status !== "won") return;
  askedToPersist = true;
  navigator.storage?.persist?.();
});

startTheme();
startStage();
startHud();
startHeader();
startResults();
startSpeech();
startHand();
startMouse();
startTouch();
startKeyboard();
watchMidnight(() => {
  syncAddress();
  drawDailyLink();
});
await startRouter();
prepareForOffline();
