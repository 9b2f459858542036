// Loaded with the site bar's signed-in name.
import { clearOtherTabsOnSignOut } from "../accounts/other-tabs";

clearOtherTabsOnSignOut();
