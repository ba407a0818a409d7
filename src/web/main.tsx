import { render } from "preact";
import { USUAL_LABS } from "../labs/lab.ts";
import { savedLab } from "./labs.ts";
import { Classroom } from "./model/classroom.ts";
import { spoilers } from "./spoilers.ts";
import { Page } from "./views/Page.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/candy.css";
import "./styles/beans.css";
import "./styles/panels.css";

const lab = savedLab();
if (lab && !location.hash) history.replaceState(null, "", `#/${lab.game}`);

const classroom = new Classroom({ ...USUAL_LABS, ...(lab && { [lab.game]: lab }) });
classroom.followAddress();
render(<Page classroom={classroom} spoilers={spoilers} />, document.body);
