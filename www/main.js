// The page's entry.

import { openPage } from "./hosts/page.js";

openPage(new URL("publishers/", import.meta.url));
