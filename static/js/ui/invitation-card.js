/** @import { Play } from "../table/play.js" */
import { invitationOf } from "../table/invitation.js";
import { onSingleClick, part, say, write } from "./parts.js";

/** @param {HTMLInputElement} field @returns {Promise<boolean>} */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no clipboard object on plain HTTP, which is how a hall on a home network is reached.
    field.select();
    return document.execCommand("copy");
  }
}

/** The card on the table between racks. @param {Play} play @returns {() => void} its update */
export function mountInvitation(play) {
  const card = part("invitation");
  const offer = part("offer");
  onSingleClick(offer, () => {
    const action = invitationOf(play.shown)?.offer?.action;
    const { code } = play.shown;
    if (action) play.request(action, action === "sit" && code ? { code } : {});
  });
  const link = /** @type {HTMLInputElement} */ (part("join-link"));
  link.addEventListener("focus", () => link.select());
  part("copy").addEventListener("click", async () => {
    write(part("copy"), (await copy(link)) ? "Copied" : "Copy");
  });

  return () => {
    const invitation = play.closed || play.timeline.playback ? null : invitationOf(play.shown);
    card.hidden = !invitation;
    if (!invitation) return;
    card.classList.toggle("won", invitation.won);
    write(part("title", card), invitation.title);
    say(part("outcome", card), invitation.outcome);
    say(part("terms", card), invitation.terms);
    part("join").hidden = !invitation.code;
    write(part("code"), invitation.code ?? "");
    link.value = `${location.origin}/join/${invitation.code}/`;
    say(part("readiness", card), invitation.readiness.join(" · "));
    say(offer, invitation.offer?.label ?? "");
    offer.toggleAttribute("disabled", !invitation.offer?.enabled);
  };
}
