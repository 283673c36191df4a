/** On any page that a player opens while they have a trophy to be told of. */
import { announceTrophies } from "../league/trophy-notice.js";

announceTrophies();
