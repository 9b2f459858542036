// What every page of a site needs from its browser, supplied where the browser lacks it.
import "./stand-ins";
import { enableMenu } from "./menu";

if (!CSS.supports("selector(:has(a))")) void import("./has");
enableMenu();
