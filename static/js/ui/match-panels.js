/** The panels of a match, which a table with a goal does not load. */
import { mountAfterwards } from "./afterwards.js";
import { mountBanner } from "./banner.js";
import { mountChoicePanel } from "./choice-panel.js";
import { mountCoach } from "./coach-dialog.js";
import { mountGivingUp } from "./giving-up.js";
import { mountInvitation } from "./invitation-card.js";
import { mountPracticePanel } from "./practice-panel.js";
import { mountScoreboard } from "./scoreboard.js";
import { mountSeeking } from "./seeking.js";
import { mountSharing } from "./share-dialog.js";
import { mountStatusLine } from "./status-line.js";

export { Deadlines } from "./deadlines.js";

export const MOUNTS = [
  mountScoreboard,
  mountInvitation,
  mountStatusLine,
  mountChoicePanel,
  mountPracticePanel,
  mountBanner,
  mountGivingUp,
  mountCoach,
  mountAfterwards,
  mountSharing,
  mountSeeking,
];
