import { render } from "preact";
import { Desk } from "./model/desk.ts";
import { App } from "./views/App.tsx";
import "../styles/page.css";
import "../styles/controls.css";
import "./desk.css";
import "./files.css";

const desk = new Desk();
desk.followAddress();
render(<App desk={desk} />, document.body);
