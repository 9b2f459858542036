// Loaded with the site bar's signed-in name.
import { renewFormKeysOnReturn } from "../accounts/form-keys";
import { clearOtherTabsOnSignOut } from "../accounts/other-tabs";

clearOtherTabsOnSignOut();
renewFormKeysOnReturn();
