// These share one install of `project.js`. The examples come last, since they replace its `index.html`.

import "./bundlers.js";
import "./examples.js";
