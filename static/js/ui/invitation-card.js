/** @import { Play } from "../table/play.js" */
import { invitationOf } from "../table/invitation.js";
import { onSingleClick, part, say, write } from "./parts.js";

/** The card on the table between racks. @param {Play} play @returns {() => void} its update */
export function mountInvitation(play) {
  const card = part("invitation");
  const offer = part("offer");
  onSingleClick(offer, () => {
    const action = invitationOf(play.shown)?.offer?.action;
    if (action) play.request(action);
  });

  return () => {
    const invitation = play.closed || play.timeline.playback ? null : invitationOf(play.shown);
    card.hidden = !invitation;
    if (!invitation) return;
    card.classList.toggle("won", invitation.won);
    write(part("title", card), invitation.title);
    say(part("outcome", card), invitation.outcome);
    write(part("terms", card), invitation.terms);
    say(part("readiness", card), invitation.readiness.join(" · "));
    say(offer, invitation.offer?.label ?? "");
    offer.toggleAttribute("disabled", !invitation.offer?.enabled);
  };
}
