import { pytestProject, withTestPaths } from "../oracle/projects.js";
import { cheatSuite } from "./cheat-suite.js";

cheatSuite(withTestPaths(pytestProject));
