import { render } from "preact";
import { DEFAULT_LABS } from "../labs/lab.ts";
import { followAddressBar } from "./address-bar.ts";
import { isSavedAlone, savedLab } from "./labs.ts";
import { Classroom } from "./model/classroom.ts";
import { Memory } from "./model/memory.ts";
import { Page } from "./views/Page.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "../components/components.css";
import "./styles/game.css";
import "./styles/candy.css";
import "./styles/beans.css";
import "./styles/small-cans.css";
import "./styles/panels.css";
import "./styles/print.css";

const lab = savedLab();
const only = isSavedAlone() ? lab?.game : undefined;
if (lab && !only && !location.hash) history.replaceState(null, "", `#/${lab.game}`);

const classroom = new Classroom(
  { ...DEFAULT_LABS, ...(lab && { [lab.game]: lab }), only },
  new Memory(() => sessionStorage, lab),
  (address) => history.pushState(null, "", address),
);
followAddressBar(classroom);
render(<Page classroom={classroom} />, document.body);
