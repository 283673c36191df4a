/** Shows the notice of a new trophy, on any page that the player opens. */
import { announceTrophies } from "../league/trophy-notice.js";

announceTrophies();
