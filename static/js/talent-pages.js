import { bindActions } from "./actions.js";
import { attempt } from "./api.js";
import { redraw } from "./redraw.js";

bindActions(() => attempt(() => redraw("view")));
