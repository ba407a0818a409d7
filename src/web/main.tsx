import { render } from "preact";
import { Classroom } from "./model/classroom.ts";
import { Page } from "./views/Page.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/candy.css";
import "./styles/beans.css";
import "./styles/panels.css";

const classroom = new Classroom();
classroom.followAddress();
render(<Page classroom={classroom} />, document.body);
