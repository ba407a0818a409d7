import { render } from "preact";
import { Desk } from "./model/desk.ts";
import { App } from "./views/App.tsx";
import { typeAhead } from "./views/focus.ts";
import "../styles/page.css";
import "../styles/controls.css";
import "../../components/components.css";
import "./styles/frame.css";
import "./styles/list.css";
import "./styles/grades.css";
import "./styles/rubric.css";
import "./styles/files.css";

const desk = new Desk();
typeAhead(desk);
desk.followAddress();
render(<App desk={desk} />, document.body);
